package upgradelint.rules.pdb_selects_nothing_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_selects_nothing as rule

_judge(changes) := found if {
	found := rule.findings with input as {"budgets": [given.budget(changes)]}
}

test_selector_that_misses_is_a_warning if {
	found := _judge({"members": [], "miss": {"selector": "app=wbe", "neighbours": true}})
	given.severities(found) == ["warning"]
	given.says(found, "matches app=wbe")
}

test_other_namespace_is_named if given.says(_judge({"members": [], "miss": {"elsewhere": given.web.object}}), "its own namespace")

test_absent_selector if given.says(_judge({"members": [], "selector": "absent"}), "no selector")

test_empty_selector_in_v1beta1 if {
	found := _judge({"members": [], "selector": "empty", "object": {"api_version": "policy/v1beta1"}})
	given.severities(found) == ["warning"]
	given.says(found, "v1beta1")
}

test_budget_with_pods_passes if _judge({}) == set()

test_idle_workload_passes if _judge({"members": [], "miss": {"idle": true}}) == set()

test_operator_that_may_make_the_pods_passes if _judge({"members": [], "miss": {}, "unseen": given.ref("Kafka", "main")}) == set()
