package upgradelint.rules.replacement_unschedulable_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.replacement_unschedulable as rule

_fact := {"object": given.web.object, "pod": given.ref("Pod", "web-1"), "node": "a", "cause": "no-node", "reason": "no node fits"}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"stranded": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_missing_pod_is_a_warning if {
	found := _judge({})
	given.severities(found) == ["warning"]
	given.says(found, "a pod short")
}

test_shut_budget_is_an_error if {
	found := _judge({"shuts": given.ref("PodDisruptionBudget", "web")})
	given.severities(found) == ["error"]
	given.says(found, "holds budget web shut")
}

test_doubt_is_a_warning if {
	found := _judge({"shuts": given.ref("PodDisruptionBudget", "web"), "doubt": "It may fit."})
	given.severities(found) == ["warning"]
	given.says(found, "It may fit.")
}

test_spread_has_its_own_fix if {
	found := _judge({"passing": true})
	given.severities(found) == ["warning"]
	given.says(found, "nodeTaintsPolicy")
}

test_quota_has_its_own_fix if {
	found := _judge({"quota": given.ref("ResourceQuota", "pods")})
	given.severities(found) == ["warning"]
	given.says(found, "Raise the quota")
}
