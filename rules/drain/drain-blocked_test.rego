package upgradelint.rules.drain_blocked_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.drain_blocked as rule

_fact := {
	"object": given.ref("PodDisruptionBudget", "web"), "workload": given.web.object, "pod": given.ref("Pod", "web-1"),
	"cause": "budget", "reason": "of this", "pods": 1, "nodes": ["a"], "blocked": true,
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"drains": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_pod_that_stays_is_an_error if {
	found := _judge({})
	given.severities(found) == ["error"]
	given.says(found, "stays on a because of this")
}

test_managed_update_names_its_failure if {
	found := _judge({"group": "workers"})
	given.severities(found) == ["error"]
	given.says(found, "PodEvictionFailure")
}

test_doubt_is_a_warning if {
	found := _judge({"doubt": "It may go."})
	given.severities(found) == ["warning"]
	given.says(found, "It may go.")
}

test_finished_drain_passes if _judge({"blocked": false}) == set()
