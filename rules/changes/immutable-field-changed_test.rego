package upgradelint.rules.immutable_field_changed_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.immutable_field_changed as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"previous": given.ref("Release", "web"),
		"name": "spec.selector",
		"was": "a=b",
		"becomes": "a=c",
	}
	found := rule.findings with input as {
		"cluster": object.union({}, cluster),
		"fixed_fields": [object.union(fact, changes)],
	}
}

test_changed if {
	found := _judge({}, {})
	found == ["error"]
}

test_recreated if {
	found := _judge({"recreated": true}, {})
	found == []
}

test_job_may_be_gone if {
	found := _judge({"may_be_gone": true}, {})
	found == ["warning"]
}

test_other_release if {
	found := _judge({"other_release": "prod"}, {})
	found == ["warning"]
}
