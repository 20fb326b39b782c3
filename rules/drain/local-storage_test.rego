package upgradelint.rules.local_storage_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.local_storage as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_empty_dir_is_a_note if {
	found := _judge({"empty_dirs": ["cache"]})
	given.severities(found) == ["note"]
	given.says(found, "cache (emptyDir)")
}

test_other_workloads_pass if _judge({}) == set()
