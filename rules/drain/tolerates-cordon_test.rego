package upgradelint.rules.tolerates_cordon_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.tolerates_cordon as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_toleration_is_a_warning if {
	found := _judge({"tolerates_cordon": true})
	given.severities(found) == ["warning"]
	given.says(found, "never empties")
}

test_job_passes if _judge({"tolerates_cordon": true, "nature": "batch"}) == set()

test_gke_passes if {
	found := rule.findings with input as {"workloads": [object.union(_fact, {"tolerates_cordon": true})], "cluster": {"platform": "gke"}}
	given.severities(found) == []
}
