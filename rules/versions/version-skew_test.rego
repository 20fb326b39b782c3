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
