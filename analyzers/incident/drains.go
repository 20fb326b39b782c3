package incident

import (
	"slices"

	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

const evictionDenied = "eviction-denied-by-pdb"

// refusals are the signatures that the Eviction API's answers would leave in a log.
var refusals = map[drain.Cause]string{drain.HeldByBudget: evictionDenied, drain.SeveralBudgets: "eviction-multiple-pdbs"}

// replayDrains asks the dump for what a failed drain's log leaves out: the pod and its budget.
func (g *gatherer) replayDrains(simulation drain.Cluster) {
	if len(g.pods) == 0 {
		return
	}
	for _, failed := range slices.Clone(g.symptoms) {
		if failed.Signature.ID != evictionDenied && !slices.Contains(failed.Signature.Causes, evictionDenied) {
			continue
		}
		var blockers []*snapshot.Failure
		for _, request := range []drain.Request{{Nodes: failed.Fields["node"]}, {Group: failed.field("node_group")}} {
			if len(blockers) == 0 && (len(request.Nodes) > 0 || request.Group != "") {
				blockers = refused(simulation.Play(request))
			}
		}
		for _, blocker := range blockers {
			s := g.symptom(blocker, fromDrain)
			s.Budget = blocker.Object
			// Tables pasted beside the log are too thin a basis for a link that the log does not have.
			if pod := g.pod(blocker.Fields); g.twin(s) != nil || pod.Origin.Detail == snapshot.Whole || pod.Origin.File != failed.evidence.File {
				g.add(s)
			}
		}
	}
}

func refused(played *drain.Result) (failures []*snapshot.Failure) {
	for _, outcome := range played.Outcomes {
		for _, blocker := range outcome.Blockers {
			if refusals[blocker.Cause] == "" {
				continue
			}
			budget := blocker.Culprits[0]
			failures = append(failures, &snapshot.Failure{
				Signature: refusals[blocker.Cause], Object: budget, Count: 1,
				Fields: map[string]string{
					"pod": blocker.Pod.Name, "namespace": blocker.Pod.Namespace, "pdb": budget.Name, "node_group": drain.GroupOf(outcome.Node),
				},
				Position: snapshot.Position{File: budget.Origin.File, Line: budget.Origin.Line, Excerpt: blocker.Reason},
			})
		}
	}
	return failures
}
