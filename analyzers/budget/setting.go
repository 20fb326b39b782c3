package budget

import (
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/owners"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Setting is what a budget says, for messages.
type Setting struct {
	// Bound is "minAvailable", "maxUnavailable" or empty, and Value is what it is set to.
	Bound       string `json:"bound"`
	Value       string `json:"value"`
	AlwaysAllow bool   `json:"always_allow,omitempty"`
	// Operator names an operator that holds the budget shut on purpose and opens it for a drain.
	Operator string `json:"operator,omitempty"`
}

// Setting describes the budget.
func (b *Budget) Setting() Setting {
	setting := Setting{AlwaysAllow: b.AlwaysAllows(), Operator: operatorOf(b.Object)}
	if name, value := b.Bound(); value != nil {
		setting.Bound, setting.Value = name, value.String()
	}
	return setting
}

// drainAware lists such operators by a label on their budgets or in their selectors, the kind
// that owns the budgets, or the start of their names.
var drainAware = []struct{ name, label, owner, prefix string }{
	{name: "CloudNativePG", label: "cnpg.io/cluster"},
	{name: "Zalando's Postgres operator", label: "spilo-role"},
	{name: "Longhorn", label: "longhorn.io/component", prefix: "instance-manager-"},
	{name: "Rook", owner: "CephCluster", prefix: "rook-ceph-osd"},
	{name: "KubeVirt", label: "kubevirt.io/created-by", prefix: "kubevirt-disruption-budget-"},
	{name: "Strimzi's Drain Cleaner", label: "strimzi.io/cluster"},
}

func operatorOf(object *snapshot.Object) string {
	selector := object.Budget.Spec.Selector
	for _, known := range drainAware {
		if object.Labels[known.label] != "" || selector != nil && selector.MatchLabels[known.label] != "" ||
			known.owner != "" && owners.Direct(object).Kind == known.owner || known.prefix != "" && strings.HasPrefix(object.Name, known.prefix) {
			return known.name
		}
	}
	return ""
}
