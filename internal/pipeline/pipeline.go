// Package pipeline runs the stages in order: read the inputs, group them into clusters, gather
// facts, and let the rules judge them.
package pipeline

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/upgradelint/upgradelint/analyzers"
	"github.com/upgradelint/upgradelint/analyzers/eks"
	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/parallel"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
	"github.com/upgradelint/upgradelint/parsers/helm"
	"github.com/upgradelint/upgradelint/parsers/kustomize"
	"github.com/upgradelint/upgradelint/parsers/logs"
	"github.com/upgradelint/upgradelint/parsers/terraform/source"
	"github.com/upgradelint/upgradelint/rules"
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
	// Verify is the least severity whose fixes are verified. Zero verifies none.
	Verify finding.Severity
	// Base is the git ref that a change is compared with.
	Base string
	// Rules is a folder of the user's own Rego, and Signatures are files of their own signatures.
	Rules      string
	Signatures []string
	// Progress, if set, counts the bytes read.
	Progress *atomic.Int64

	postMortem, exhaustive bool
}

// run is one pass over the inputs: as they are, or as they were at the base of a change.
type run struct {
	Options
	*shared
	// charts holds a loader for each chartKey.
	charts sync.Map
	used   usedIgnores

	// change is set under --base. sparing leaves out the charts that it cannot affect.
	change          *change
	atBase, sparing bool
	spared          int

	// units is what the last pass read, and rehearsal is set for a pass that verifies fixes.
	units     []*unit
	rehearsal *rehearsal
}

// shared is what all the passes of a command use.
type shared struct {
	ctx    context.Context
	pool   *worker.Pool
	custom rules.Custom
	// parsed holds the units of files by their paths.
	parsed sync.Map
	// The table of signatures is parsed only if there is something to match.
	signatures func() []*knowledge.Signature
	matcher    func() *logs.Matcher
}

// Jobs lists what a worker must serve.
func Jobs() []worker.Handler {
	return slices.Concat(rules.Jobs(), helm.Jobs(), kustomize.Jobs(), source.Jobs())
}

// Check reads the inputs and runs every rule on them.
func Check(ctx context.Context, options Options) (*finding.Report, error) {
	return execute(ctx, options, check)
}

// judgeFunc is a command's own way of judging a cluster.
type judgeFunc func(*run, *snapshot.Cluster, *group) verdicts

func check(r *run, cluster *snapshot.Cluster, g *group) verdicts {
	return r.judge(cluster, g, analyzers.Analyze(cluster, r.signatures))
}

func execute(ctx context.Context, options Options, judge judgeFunc) (report *finding.Report, err error) {
	r := &run{Options: options, shared: &shared{ctx: ctx, pool: worker.NewPool(options.Limits)}}
	defer r.pool.Close()
	if err := r.extend(); err != nil {
		return nil, err
	}
	if r.Base != "" {
		report, err = r.sinceBase(judge)
	} else {
		report, err = r.analyse(judge, nil)
	}
	if err == nil && r.Verify != 0 {
		err = r.verify(report)
	}
	if err != nil {
		return nil, err
	}
	parallel.Map(report.Findings, func(f *finding.Finding) bool {
		if f.Severity >= r.Locate {
			f.Locate()
		}
		return true
	})
	return report, nil
}

// analyse makes one pass. deployed are the units of an earlier pass over the base.
func (r *run) analyse(judge judgeFunc, deployed []*unit) (*finding.Report, error) {
	if err := r.readValues(); err != nil {
		return nil, err
	}
	units := r.read()
	for _, u := range deployed {
		if u.Kind != snapshot.Dump && u.Kind != snapshot.Plan { // Those are not a state of the repository.
			units = append(units, &unit{Input: u.Input, named: u.named, before: true, root: u.root, alone: u.alone, cloud: u.cloud, cluster: u.cluster, fromBase: true})
		}
	}
	r.render(units)
	r.units = units
	report := &finding.Report{Schema: finding.Schema, DataAsOf: knowledge.AsOf, Unchanged: r.spared}
	r.account(report, units)
	for _, result := range parallel.Map(r.pair(units), func(g *group) verdicts {
		cluster := r.assemble(g)
		if r.rehearsal.narrow(cluster); r.rehearsal != nil && !r.rehearsal.clusters[cluster.Name] {
			return verdicts{}
		}
		result := judge(r, cluster, g)
		result.cluster = describe(cluster, g)
		return result
	}) {
		if result.addTo(report); result.err != nil {
			return nil, result.err
		}
	}
	r.acknowledge(report)
	stale, err := r.staleIgnores(r.spared == 0 && !r.postMortem && r.Config.Tree != nil && r.checks("."))
	report.Findings = distinct(append(report.Findings, stale...))
	return report, err
}

func (v verdicts) addTo(report *finding.Report) {
	report.Clusters, report.Findings = append(report.Clusters, v.cluster), append(report.Findings, v.findings...)
	report.Roadmap = append(report.Roadmap, v.roadmap...)
	for _, ignored := range v.ignored {
		if !slices.Contains(report.Ignored, ignored) {
			report.Ignored = append(report.Ignored, ignored)
		}
	}
	if v.input != nil {
		report.Inputs = append(report.Inputs, v.input)
	}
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
	recognised := r.spared > 0
	report.Gaps = r.missingPaths()
	for _, u := range units {
		if u.fromBase {
			continue // What was wrong at the base is no gap of this run.
		}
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
		Rolls: eks.Rolls(cluster),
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
	slices.SortStableFunc(findings, func(a, b *finding.Finding) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), strings.Compare(originOf(a).File, originOf(b).File),
			cmp.Compare(originOf(a).Line, originOf(b).Line), strings.Compare(a.Rule, b.Rule))
	})
	type identity struct {
		rule, message, file string
		line                int
	}
	seen := map[identity]bool{}
	return slices.DeleteFunc(findings, func(f *finding.Finding) bool {
		this := identity{f.Rule, f.Message, originOf(f).File, originOf(f).Line}
		repeated := seen[this]
		seen[this] = true
		return repeated
	})
}

func originOf(f *finding.Finding) snapshot.Origin {
	if f.Subject == nil {
		return snapshot.Origin{}
	}
	return f.Subject.Origin
}

// Inputs gives, for each cluster, the document that the user's own rules see as their input.
func Inputs(ctx context.Context, options Options) (*finding.Report, error) {
	options.exhaustive = true
	return execute(ctx, options, func(r *run, cluster *snapshot.Cluster, _ *group) (result verdicts) {
		result.input, result.err = rules.NewInput(cluster.Name, analyzers.Analyze(cluster, r.signatures)).MarshalJSON()
		return result
	})
}
