// Package pipeline runs the stages in order: read the inputs, group them into clusters, gather
// facts, and let the rules judge them.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/upgradelint/upgradelint/analyzers"
	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/parallel"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
	"github.com/upgradelint/upgradelint/parsers/helm"
	"github.com/upgradelint/upgradelint/parsers/logs"
	"github.com/upgradelint/upgradelint/parsers/terraform/source"
)

// Options is what the command line asks for.
type Options struct {
	Paths, Before []string
	Stdin         io.Reader
	// Flags override Config.
	Flags  config.Settings
	Config *config.Config
	Helm   HelmOptions
	Limits limits.Limits
	// Today is the day for support calendars, as an ISO date.
	Today string
	// Locate is the least severity whose findings are shown, and so need their lines found.
	Locate finding.Severity
	// Signatures are the user's own. One with the id of a built-in one replaces it.
	Signatures []*knowledge.Signature
	// Progress, if set, counts the bytes read.
	Progress *atomic.Int64

	postMortem bool
}

// HelmOptions are Helm's own flags. They apply to every chart.
type HelmOptions struct {
	Release, Namespace string
	Values             []helm.Layer
	APIVersions        []string
}

// run is the state of one command.
type run struct {
	Options
	pool *worker.Pool
	// charts holds a loader for each chartKey.
	charts sync.Map
	// The table of signatures is parsed only if there is something to match.
	signatures func() []*knowledge.Signature
	matcher    func() *logs.Matcher
}

// Jobs lists what a worker must serve.
func Jobs() []worker.Handler { return slices.Concat(helm.Jobs(), source.Jobs()) }

// Check reads the inputs and runs every rule on them.
func Check(ctx context.Context, options Options) (*finding.Report, error) {
	return execute(options, func(r *run, cluster *snapshot.Cluster, g *group) verdicts {
		return r.judge(ctx, cluster, g, analyzers.Analyze(cluster, r.signatures))
	})
}

// execute is what all commands share around their own way of judging a cluster.
func execute(options Options, judge func(*run, *snapshot.Cluster, *group) verdicts) (*finding.Report, error) {
	r := &run{Options: options, pool: worker.NewPool(options.Limits)}
	defer r.pool.Close()
	r.prepareSignatures()

	units := r.read()
	r.render(units)
	report := &finding.Report{Schema: finding.Schema, DataAsOf: knowledge.AsOf}
	r.account(report, units)

	var failure error
	for _, result := range parallel.Map(pair(units), func(g *group) verdicts {
		cluster := r.assemble(g)
		result := judge(r, cluster, g)
		result.cluster = describe(cluster, g)
		return result
	}) {
		result.addTo(report)
		failure = errors.Join(failure, result.err)
	}
	report.Findings = distinct(report.Findings)
	parallel.Map(report.Findings, func(f *finding.Finding) bool {
		if f.Severity >= r.Locate {
			f.Locate()
		}
		return true
	})
	return report, failure
}

func (v verdicts) addTo(report *finding.Report) {
	report.Clusters, report.Findings = append(report.Clusters, v.cluster), append(report.Findings, v.findings...)
	for _, gap := range v.gaps {
		if !slices.Contains(report.Gaps, gap) {
			report.Gaps = append(report.Gaps, gap)
		}
	}
	if report.Drain == nil {
		report.Drain = v.drain
	} else {
		report.Drain.Nodes, report.Drain.Pods = append(report.Drain.Nodes, v.drain.Nodes...), append(report.Drain.Pods, v.drain.Pods...)
		if update := v.drain.Update; update != nil && (report.Drain.Update == nil || update.Result != "Successful") {
			report.Drain.Update = update
		}
	}
}

// account lists the gaps, so that nothing that was skipped goes unsaid.
func (r *run) account(report *finding.Report, units []*unit) {
	recognised := false
	for _, u := range units {
		report.Gaps = append(report.Gaps, u.Gaps...)
		if u.Kind == snapshot.Other && len(u.Gaps) == 0 {
			report.OtherFiles++
		}
		recognised = recognised || u.Kind != snapshot.Other && !u.before
	}
	if !recognised && !report.Incomplete() {
		report.Gaps = append(report.Gaps, snapshot.Gap{Code: "no-input", Blocking: true,
			Reason: "nothing to check in " + strings.Join(r.Paths, ", ") + ": no manifest, chart, kubectl output, Terraform or log was found"})
	}
}

func describe(cluster *snapshot.Cluster, g *group) finding.Cluster {
	described := finding.Cluster{
		Name: cluster.Name, From: cluster.From, To: cluster.To, ToGuessed: cluster.ToGuessed, Platform: cluster.Platform,
	}
	for _, u := range slices.Concat(g.own, g.shared, g.before) {
		count := len(u.Objects)
		if u.chart != nil {
			count-- // the release itself
		}
		described.Inputs = append(described.Inputs, finding.Input{Path: u.Path, Kind: u.Kind, Objects: max(count, 0), Before: u.before})
	}
	return described
}

// distinct keeps one of the findings that files shared by several clusters gave in each, worst
// first, and then in the order of the inputs.
func distinct(findings []*finding.Finding) []*finding.Finding {
	origin := func(f *finding.Finding) snapshot.Origin {
		if f.Subject == nil {
			return snapshot.Origin{}
		}
		return f.Subject.Origin
	}
	slices.SortStableFunc(findings, func(a, b *finding.Finding) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), strings.Compare(origin(a).File, origin(b).File),
			cmp.Compare(origin(a).Line, origin(b).Line), strings.Compare(a.Rule, b.Rule))
	})
	type identity struct {
		rule, message, file string
		line                int
	}
	seen := map[identity]bool{}
	return slices.DeleteFunc(findings, func(f *finding.Finding) bool {
		this := identity{f.Rule, f.Message, origin(f).File, origin(f).Line}
		repeated := seen[this]
		seen[this] = true
		return repeated
	})
}
