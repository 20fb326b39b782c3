package upgradelint.rules.ebs_csi_driver_required_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.ebs_csi_driver_required as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"volumes": true,
	}
	found := rule.findings with input as {
		"cluster": object.union({"from": 22, "to": 23}, cluster),
		"in_tree_ebs": [object.union(fact, changes)],
	}
}

test_absent_from_dump if {
	found := _judge({"surveyed": true}, {})
	found == ["error"]
}

test_unknown if {
	found := _judge({}, {})
	found == ["warning"]
}

test_long_past if {
	found := _judge({}, {"from": 30, "to": 31})
	found == ["note"]
}
