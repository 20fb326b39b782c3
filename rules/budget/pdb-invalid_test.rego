package upgradelint.rules.pdb_invalid_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_invalid as rule

_judge(changes) := found if {
	found := rule.findings with input as {"budgets": [given.budget(changes)]}
}

test_fault_is_an_error if {
	found := _judge({"fault": {"field": "spec.selector", "reason": "bad operator"}})
	given.severities(found) == ["error"]
	given.says(found, "Correct spec.selector")
}

test_valid_budget_passes if _judge({}) == set()

test_both_bounds_in_a_manifest if given.says(_judge({"fault": {"field": "spec", "reason": "both are set"}}), "Keep only one")

test_both_bounds_in_a_chart if {
	found := _judge({"fault": {"field": "spec", "reason": "both are set"}, "object": {"charted": true}})
	given.severities(found) == ["error"]
	given.says(found, "null in your values")
}
