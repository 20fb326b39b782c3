package budget

import "k8s.io/apimachinery/pkg/util/intstr"

// Census counts the pods that a budget selects.
type Census struct {
	Pods    int
	Healthy int
	// Scale is the sum of the replicas that the pods' owners want.
	Scale int
	// Unscalable counts pods whose owner has no scale subresource, and Ownerless those with no owner.
	Unscalable, Ownerless int
}

// Status is what the disruption controller writes to a budget.
type Status struct {
	Expected int `json:"expected"`
	Healthy  int `json:"healthy"`
	Desired  int `json:"desired"`
	Allowed  int `json:"allowed"`
	// SyncFailed means that the controller cannot count the pods, and so allows nothing.
	SyncFailed bool `json:"sync_failed,omitempty"`
}

// Status works out the budget for a census.
func (b *Budget) Status(census Census) Status {
	status := Status{Healthy: census.Healthy}
	switch name, value := b.Bound(); {
	case value == nil:
	case !b.NeedsScale():
		status.Expected, status.Desired = census.Pods, int(value.IntVal)
	case census.Unscalable > 0 || census.Ownerless > 0 && b.version < ownerlessPodsIgnored:
		status.SyncFailed = true
	case name == "maxUnavailable":
		status.Expected, status.Desired = census.Scale, max(census.Scale-scaled(value, census.Scale), 0)
	default:
		status.Expected, status.Desired = census.Scale, scaled(value, census.Scale)
	}
	if status.Expected > 0 {
		status.Allowed = max(status.Healthy-status.Desired, 0)
	}
	return status
}

// Admits reports whether the Eviction API lets a Running pod under this one budget go.
func (b *Budget) Admits(status Status, ready bool) bool {
	if !ready && (b.AlwaysAllows() || b.version >= unreadyPodsMayGo && status.Desired > 0 && status.Healthy >= status.Desired) {
		return true
	}
	return status.Allowed > 0
}

// scaled resolves a percentage, rounding up as the controller does for both fields.
func scaled(value *intstr.IntOrString, total int) int {
	number, _ := intstr.GetScaledValueFromIntOrPercent(value, total, true) // New has validated the value.
	return number
}
