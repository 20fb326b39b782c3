# METADATA
# description: Wording that the rules on PodDisruptionBudgets share.
package upgradelint.lib.budgets

import data.upgradelint.lib.words

setting(budget) := "neither minAvailable nor maxUnavailable" if budget.bound == ""

else := $"{budget.bound}: {budget.value}"

field(budget) := trim_suffix($"spec.{budget.bound}", ".")

# METADATA
# description: Where the number of pods of each of the first few members is set.
counts(members) := [related |
	some member in array.slice(members, 0, 5)
	related := {"object": member.counted_by, "field": member.count_field, "note": _count_note(member)}
]

_count_note(member) := $"may scale {member.object.name} down to {member.scaler.min}" if member.scaler

else := "runs a pod on each node" if member.nature == "per-node"

else := "has no controller" if member.nature == "bare"

else := $"runs {words.counted(member.count, "pod")}"
