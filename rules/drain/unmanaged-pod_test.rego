package upgradelint.rules.unmanaged_pod_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.unmanaged_pod as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_bare_pod_is_a_warning if {
	found := _judge({"nature": "bare"})
	given.severities(found) == ["warning"]
	given.says(found, "--force")
}

test_deployment_passes if _judge({}) == set()
