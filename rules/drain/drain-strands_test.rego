package upgradelint.rules.drain_strands_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.drain_strands as rule

_fact := {
	"object": given.ref("PodDisruptionBudget", "web"), "workload": given.web.object, "pod": given.ref("Pod", "web-1"),
	"cause": "no-node", "reason": "of this", "pods": 1, "nodes": ["a"], "blocked": false,
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"drains": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_stranded_pod_is_a_warning if {
	found := _judge({})
	given.severities(found) == ["warning"]
	given.says(found, "Add a node")
}

test_quota_has_its_own_fix if {
	found := _judge({"cause": "quota"})
	given.severities(found) == ["warning"]
	given.says(found, "Raise the quota")
}

test_blocked_drain_is_left_to_its_rule if _judge({"blocked": true}) == set()
