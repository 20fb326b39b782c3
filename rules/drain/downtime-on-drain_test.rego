package upgradelint.rules.downtime_on_drain_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.downtime_on_drain as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_one_replica_is_a_note if {
	found := _judge({"replicas": 1})
	given.severities(found) == ["note"]
	given.says(found, "one replica")
}

test_one_node_is_a_note if {
	found := _judge({"only_node": "a"})
	given.severities(found) == ["note"]
	given.says(found, "run on a")
}

test_one_node_under_a_budget_passes if _judge({"only_node": "a", "guarded": true}) == set()

test_job_passes if _judge({"replicas": 1, "nature": "batch"}) == set()
