package upgradelint.rules.version_skew_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.version_skew as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"component": "kubelet",
		"version": 30,
		"newest": 33,
	}
	found := rule.findings with input as {
		"cluster": object.union({"from": 33, "to": 34}, cluster),
		"skews": [object.union(fact, changes)],
	}
}

test_behind if {
	found := _judge({}, {})
	found == ["error"]
}

test_guessed_target if {
	found := _judge({}, {"to_guessed": true})
	found == ["warning"]
}

test_ahead if {
	found := _judge({"version": 35, "newest": 38}, {})
	found == ["error"]
}

_declared(version) := given.severities(found) if {
	found := rule.findings with input as {"cloud_groups": [given.group({"version": version, "control_plane": 33})]}
}

test_a_group_ahead_of_its_control_plane_is_an_error if _declared(34) == ["error"]

test_a_group_three_behind_passes if _declared(30) == []

test_a_group_four_behind_is_an_error if _declared(29) == ["error"]
