package drain

import (
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Facts is what rules need to know about replacing a cluster's nodes.
type Facts struct {
	Held       []Held       `json:"held,omitempty"`
	Stranded   []*Stranded  `json:"stranded,omitempty"`
	Webhooks   []Intercept  `json:"webhooks,omitempty"`
	Workloads  []*Workload  `json:"workloads,omitempty"`
	NodeGroups []*NodeGroup `json:"node_groups,omitempty"`
	// Drains is filled by the drain command only.
	Drains []*Failure `json:"drains,omitempty"`
}

// Cluster is a cluster that is ready to be drained.
type Cluster struct{ w *world }

// New prepares the simulation.
func New(cluster *snapshot.Cluster) Cluster { return Cluster{newWorld(cluster)} }

// Play runs the drains that a request asks for.
func (c Cluster) Play(request Request) *Result { return c.w.play(request) }

// Facts replaces each node in turn by one like it, and reports what stands in the way.
func (c Cluster) Facts() Facts {
	w := c.w
	return Facts{Held: w.held(), Stranded: w.stranded(), Webhooks: w.intercepting(), Workloads: w.noteworthy(), NodeGroups: w.nodeGroups()}
}

// Stranded is a workload whose evicted pods have nowhere to go, even on a node like their old one.
type Stranded struct {
	Object *snapshot.Object `json:"object"`
	Pod    *snapshot.Object `json:"pod"`
	Node   string           `json:"node"`
	Cause  Cause            `json:"cause"`
	Reason string           `json:"reason"`
	// Quota is the ResourceQuota, if that is the cause.
	Quota *snapshot.Object `json:"quota,omitempty"`
	// Passing reports that the obstacle goes with the old node.
	Passing bool `json:"passing,omitempty"`
	// Shuts is the budget that the missing pod then holds shut against others.
	Shuts *snapshot.Object `json:"shuts,omitempty"`
	// Doubt says why the real replacement may run all the same.
	Doubt string `json:"doubt,omitempty"`
}

func (w *world) stranded() (found []*Stranded) {
	byOwner := map[*owner]*Stranded{}
	for _, n := range w.nodes {
		if !slices.ContainsFunc(n.pods, w.mayStrand) {
			continue
		}
		for range surgePerZone {
			w.addTwin(n)
		}
		outcome, _ := w.drain(n, nil)
		troubled := map[*Stranded]*pod{}
		for _, trouble := range outcome.Stranded {
			p := trouble.pod
			if trouble.Cause == Webhook || byOwner[p.owner] != nil && byOwner[p.owner].Shuts != nil && byOwner[p.owner].Doubt == "" {
				continue
			}
			fact := Stranded{Object: w.workloads.Subject(p.object), Pod: p.object, Node: n.object.Name, Cause: trouble.Cause, Reason: trouble.Reason}
			if trouble.Cause == OverQuota {
				fact.Quota = trouble.Culprits[0]
			}
			fact.Passing = trouble.obstacles[spreading]+trouble.obstacles[affinity]+trouble.obstacles[antiAffinity] > 0
			fact.Shuts = p.shuts(outcome, fact.Passing)
			if byOwner[p.owner] == nil {
				byOwner[p.owner] = new(Stranded)
				found = append(found, byOwner[p.owner])
			}
			*byOwner[p.owner], troubled[byOwner[p.owner]] = fact, p
		}
		w.restore()
		for fact, p := range troubled {
			if fact.Cause == NoNode {
				fact.Doubt = p.placementDoubt()
			}
		}
	}
	return found
}

// mayStrand spares the simulation of a node whose pods plainly fit on another like it.
func (w *world) mayStrand(p *pod) bool {
	if p.stays() || p.finished() {
		return false
	}
	return len(p.spec.NodeSelector)+len(p.spec.Spread)+len(p.quotas)+len(p.tallies)+len(p.node.taints) > 0 || p.spec.Affinity != nil ||
		len(w.volumeReach(p)) > 0
}

// shuts finds the budget that a stranded replacement holds shut: in this drain, or for good.
func (p *pod) shuts(outcome *Outcome, passing bool) *snapshot.Object {
	if len(p.guards) != 1 || !p.object.Pod.Status.Ready {
		return nil
	}
	g := p.guards[0]
	if slices.ContainsFunc(outcome.Blockers, func(t *Trouble) bool { return slices.Contains(t.Culprits, g.Object) }) || !passing && g.holdsAny() {
		return g.Object
	}
	return nil
}

// Failure is the drains that one cause blocks, or strands replacements in.
type Failure struct {
	// Blocked is false where only replacements are stranded.
	Blocked bool  `json:"blocked,omitempty"`
	Cause   Cause `json:"cause"`
	// Object is the budget, webhook or quota at fault, or else the pod's workload.
	Object *snapshot.Object `json:"object"`
	// Pod and Reason are those of the first of Pods pods.
	Pod    *snapshot.Object `json:"pod"`
	Reason string           `json:"reason"`
	Pods   int              `json:"pods"`
	Nodes  []string         `json:"nodes"`
	// Workload is that of Pod.
	Workload *snapshot.Object `json:"workload"`
	// Group is set when an EKS managed update was played.
	Group string `json:"group,omitempty"`
	// Doubt says why the real drain may finish all the same. It is set only if every pod has one.
	Doubt string `json:"doubt,omitempty"`
}

// Failures groups the troubles of some drains by their cause.
func (c Cluster) Failures(result *Result, request Request) (failures []*Failure) {
	type origin struct {
		blocked bool
		cause   Cause
		object  *snapshot.Object
	}
	byOrigin, doubts := map[origin]*Failure{}, c.w.newDoubts(request)
	for _, outcome := range result.Outcomes {
		for i, trouble := range slices.Concat(outcome.Blockers, outcome.Stranded) {
			workload := c.w.workloads.Subject(trouble.Pod)
			key := origin{i < len(outcome.Blockers), trouble.Cause, workload}
			if len(trouble.Culprits) > 0 {
				key.object = slices.MinFunc(trouble.Culprits, func(a, b *snapshot.Object) int { return strings.Compare(a.Name, b.Name) })
			}
			failure, doubt := byOrigin[key], doubts.about(trouble, outcome)
			if failure == nil {
				failure = &Failure{Blocked: key.blocked, Cause: key.cause, Object: key.object, Pod: trouble.Pod, Reason: trouble.Reason,
					Workload: workload, Group: request.Group, Doubt: doubt}
				byOrigin[key], failures = failure, append(failures, failure)
			}
			if doubt == "" {
				failure.Doubt = ""
			}
			if failure.Pods++; len(failure.Nodes) == 0 || failure.Nodes[len(failure.Nodes)-1] != outcome.Node.Name {
				failure.Nodes = append(failure.Nodes, outcome.Node.Name)
			}
		}
	}
	return failures
}
