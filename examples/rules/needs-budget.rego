package upgradelint.rules.needs_budget

guarded contains member.object.id if {
	some budget in input.budgets
	some member in budget.members
}

findings contains finding if {
	some each in input.objects
	each.labels.tier == "critical"
	each.replicas > 1
	not each.object.id in guarded

	finding := {
		"severity": "error",
		"object": each.object,
		"field": "spec.replicas",
		"message": [$"{each.object.name} is critical and has no budget.", "A drain may take all its pods at once."],
		"fix": {"summary": "Add a PodDisruptionBudget with maxUnavailable: 1."},
	}
}
