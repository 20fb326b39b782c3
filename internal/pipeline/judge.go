package pipeline

import (
	"context"
	"slices"

	"github.com/upgradelint/upgradelint/analyzers"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/rules"
)

// crash is an error's prediction that a workload's pods will crash, as a fact for other rules.
type crash struct {
	Object      *snapshot.Object `json:"object"`
	Fingerprint string           `json:"fingerprint"`
}

// judge runs the rules, and once more if the first findings have consequences for other rules.
func (r *run) judge(ctx context.Context, cluster *snapshot.Cluster, g *group) ([]*finding.Finding, error) {
	input := rules.NewInput(cluster.Name, analyzers.Analyze(cluster))
	evaluate := func() ([]*finding.Finding, error) {
		findings, err := rules.Evaluate(ctx, input)
		softenGuesses(findings, g)
		return findings, err
	}
	findings, err := evaluate()
	var crashes []crash
	for _, f := range findings {
		if f.Crashes != nil && f.Severity == finding.Error {
			crashes = append(crashes, crash{f.Crashes, f.Fingerprint})
		}
	}
	if len(crashes) == 0 {
		return findings, err
	}
	input.Add("crashes", crashes)
	return evaluate()
}

// softenGuesses turns an error into a warning when it needs both an environment's own files and
// files that only may be deployed with them.
func softenGuesses(findings []*finding.Finding, g *group) {
	if len(g.shared) == 0 {
		return
	}
	shared := map[*snapshot.Object]bool{}
	for _, object := range objectsOf(g.shared) {
		shared[object] = true
	}
	for _, f := range findings {
		crosses := func(related finding.Related) bool { return shared[related.Subject] != shared[f.Subject] }
		if f.Severity == finding.Error && slices.ContainsFunc(f.Related, crosses) {
			f.Severity = finding.Warning
			f.Message += " This holds if these files are deployed together; naming just them on the command line would settle it."
		}
	}
}
