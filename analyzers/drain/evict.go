package drain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/upgradelint/upgradelint/analyzers/budget"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Cause is why a pod stays on its node, or why its replacement does not run.
type Cause string

// The causes of a blocked drain, then those of a stranded replacement.
const (
	HeldByBudget   Cause = "budget"
	SeveralBudgets Cause = "several-budgets"
	Webhook        Cause = "webhook"
	Finalizer      Cause = "finalizer"
	NeverStops     Cause = "never-stops"
	NoController   Cause = "no-controller"
	TooSlow        Cause = "too-slow"

	NoNode    Cause = "no-node"
	OverQuota Cause = "quota"
	inLine    Cause = "in-line"
)

// Trouble is a pod and what is wrong.
type Trouble struct {
	Pod    *snapshot.Object
	Cause  Cause
	Reason string
	// Culprits are the budgets, the webhook configuration or the quota.
	Culprits []*snapshot.Object

	pod       *pod
	obstacles map[obstacle]int
}

func (p *pod) trouble(cause Cause, reason string, culprits ...*snapshot.Object) *Trouble {
	return &Trouble{Pod: p.object, Cause: cause, Reason: reason, Culprits: culprits, pod: p}
}

// guarded reports whether the Eviction API looks at the pod's budgets at all.
func (p *pod) guarded() bool { return !p.finished() && p.phase != corev1.PodPending && !p.terminating }

func (w *world) evictable(p *pod) bool {
	return w.refuser(eviction, p) == nil && (!p.guarded() || len(p.guards) == 0 || len(p.guards) == 1 && !p.guards[0].holds(p))
}

// refusal explains why the Eviction API would not let a pod go now. It is nil if it would.
func (w *world) refusal(p *pod) *Trouble {
	if w.evictable(p) {
		return nil
	}
	if h := w.refuser(eviction, p); h != nil {
		return p.trouble(Webhook, fmt.Sprintf("webhook %s is down and fails every eviction", h.Name), h.object)
	}
	var budgets []*snapshot.Object
	var names []string
	for _, g := range p.guards {
		budgets, names = append(budgets, g.Object), append(names, g.Object.Name)
	}
	if len(budgets) > 1 {
		return p.trouble(SeveralBudgets, "more than one budget selects it: "+strings.Join(names, ", "), budgets...)
	}
	status := p.guards[0].status()
	reason := fmt.Sprintf("it needs %d healthy and has %d", status.Desired, status.Healthy)
	switch {
	case status.SyncFailed || status.Expected == 0:
		reason = "it cannot count its pods"
	case status.Healthy == 0:
		reason = "no pod under it is Ready"
	}
	return p.trouble(HeldByBudget, fmt.Sprintf("budget %s allows no disruption: %s", names[0], reason), budgets...)
}

// tendedFinalizers are removed by controllers that every cluster has.
var tendedFinalizers = []string{"batch.kubernetes.io/job-tracking", "foregroundDeletion", "orphan"}

func foreignFinalizers(finalizers []string) []string {
	return slices.DeleteFunc(slices.Clone(finalizers), func(name string) bool { return slices.Contains(tendedFinalizers, name) })
}

// patience is how long past its grace period a terminating pod counts as one that never stops.
const patience = 5 * time.Minute

func (w *world) overdue(p *pod) bool {
	return !p.object.Deleted.IsZero() && w.cluster.Clock.Sub(p.object.Deleted) > patience
}

// lingering explains why a pod would stay after its eviction. It is nil if it would go.
func (w *world) lingering(p *pod) *Trouble {
	if finalizers := foreignFinalizers(p.object.Finalizers); len(finalizers) > 0 {
		return p.trouble(Finalizer, "it stays until its controller removes the finalizer "+strings.Join(finalizers, ", "))
	}
	if h := w.refuser(deletion, p); h != nil && h.backend.Down != "" && !p.finished() {
		return p.trouble(Webhook, fmt.Sprintf("webhook %s is down, so the kubelet cannot delete it", h.Name), h.object)
	}
	switch {
	case p.finished():
	case p.node.object.Node.Ready == corev1.ConditionUnknown:
		return p.trouble(NeverStops, "its node's kubelet is silent, so it never finishes terminating")
	case w.overdue(p):
		return p.trouble(NeverStops, "it is long past its grace period and still terminating")
	}
	return nil
}

// successor is the pod that a controller would make in this one's place. It does not exist yet.
func (p *pod) successor() *pod {
	next := *p
	next.podState = podState{}
	return &next
}

// replaced reports whether a controller makes another pod when this one is evicted.
func (p *pod) replaced(lingers bool) bool {
	switch {
	case p.owner.nature == budget.Bare || p.finished() || p.terminating:
		return false
	case p.owner.key.Kind == "StatefulSet": // The new pod needs the old one's name.
		return !lingers
	}
	return p.owner.object == nil || !p.owner.object.Workload.NoRetry
}

// start creates and schedules a replacement, or explains why not yet.
func (w *world) start(p *pod) *Trouble {
	if !p.exists {
		if obstacle := w.admit(p); obstacle != nil {
			return obstacle
		}
	}
	n, obstacles := w.schedule(p)
	state := podState{exists: true, phase: corev1.PodPending, node: n}
	if n != nil {
		if state.ready = p.batch.healthy; state.ready || p.object.Pod.Status.Phase != corev1.PodPending {
			state.phase = corev1.PodRunning
		}
	}
	if state != p.podState {
		w.set(p, state)
	}
	if n != nil {
		return nil
	}
	trouble := p.trouble(NoNode, describe(obstacles))
	trouble.obstacles = obstacles
	return trouble
}

func (w *world) admit(p *pod) *Trouble {
	for ordinal, ready := range p.owner.readyAt {
		if ordinal < p.ordinal && ready == 0 {
			return p.trouble(inLine, "")
		}
	}
	if h := w.refuser(creation, p); h != nil {
		return p.trouble(Webhook, fmt.Sprintf("webhook %s is down and refuses new pods", h.Name), h.object)
	}
	for _, q := range p.quotas {
		if name := q.exceeded(p); name != "" {
			return p.trouble(OverQuota, fmt.Sprintf("quota %s has no %s left", q.object.Name, name), q.object)
		}
	}
	return nil
}
