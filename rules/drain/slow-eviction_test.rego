package upgradelint.rules.slow_eviction_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.slow_eviction as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_long_grace_is_a_warning if {
	found := _judge({"grace": 901})
	given.severities(found) == ["warning"]
	given.says(found, "901 seconds")
}

test_grace_at_the_limit_passes if _judge({"grace": 900}) == set()

test_finalizer_is_a_warning if {
	found := _judge({"finalizers": ["acme.io/flush"]})
	given.severities(found) == ["warning"]
	given.says(found, "acme.io/flush")
}

test_unknown_platform_is_a_note if {
	found := rule.findings with input as {"workloads": [object.union(_fact, {"grace": 901})], "cluster": {"platform": ""}}
	given.severities(found) == ["note"]
}

test_gke_passes if {
	found := rule.findings with input as {"workloads": [object.union(_fact, {"grace": 901})], "cluster": {"platform": "gke"}}
	given.severities(found) == []
}
