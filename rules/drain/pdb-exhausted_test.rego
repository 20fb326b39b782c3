package upgradelint.rules.pdb_exhausted_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_exhausted as rule

_fact := {
	"object": given.ref("PodDisruptionBudget", "web"), "bound": "minAvailable", "value": "1", "status": {"healthy": 1, "expected": 2},
	"refused": {"pod": given.ref("Pod", "web-1"), "workload": given.web.object, "node": "a", "state": "Ready"},
	"sick": {"pod": given.ref("Pod", "web-2"), "workload": given.web.object, "node": "b", "state": "CrashLoopBackOff"},
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"held": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_crashing_pod_is_an_error if {
	found := _judge({})
	given.severities(found) == ["error"]
	given.says(found, "web-2 is CrashLoopBackOff")
}

test_starting_pod_is_a_warning if {
	found := _judge({"sick": {"state": "Starting"}})
	given.severities(found) == ["warning"]
	given.says(found, "once the new pod is Ready")
}

test_rollout_is_a_warning if {
	found := _judge({"rolling": given.web.object, "sick": {"state": "NotReady"}})
	given.severities(found) == ["warning"]
	given.says(found, "rolling out")
}

test_rollout_that_crashes_is_an_error if {
	found := _judge({"rolling": given.web.object})
	given.severities(found) == ["error"]
	given.says(found, "held shut")
}

test_operator_is_a_warning if {
	found := _judge({"operator": "Rook"})
	given.severities(found) == ["warning"]
	given.says(found, "Rook opens")
}

test_budget_without_its_pods_is_a_warning if {
	found := _judge({"refused": false})
	given.severities(found) == ["warning"]
	given.says(found, "do not show its pods")
}

test_only_an_unready_pod_is_offered_always_allow if {
	contains(json.marshal(_judge({"refused": {"state": "NotReady"}})), "AlwaysAllow")
	not contains(json.marshal(_judge({})), "AlwaysAllow")
}
