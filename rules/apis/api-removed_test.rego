package upgradelint.rules.api_removed_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.api_removed as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"api_version": "batch/v1beta1",
		"kind": "CronJob",
		"seen": "source",
		"successor": "batch/v1",
		"deprecated": 21,
		"removed": 25,
	}
	found := rule.findings with input as {
		"cluster": object.union({"from": 24, "to": 25}, cluster),
		"api_uses": [object.union(fact, changes)],
	}
}

test_source if {
	found := _judge({}, {})
	found == ["error"]
}

test_still_served if {
	found := _judge({}, {"to": 24})
	found == []
}

test_guessed_target if {
	found := _judge({}, {"to_guessed": true})
	found == ["warning"]
}

test_already_gone if {
	found := _judge({}, {"from": 25, "to_guessed": true})
	found == ["error"]
}

test_planned if {
	found := _judge({"planned": true}, {})
	found == ["warning"]
}

test_last_applied if {
	found := _judge({"seen": "last-applied"}, {})
	found == ["warning"]
}

test_dump if {
	found := _judge({"seen": "dump"}, {})
	found == ["note"]
}

test_stored if {
	found := _judge({"seen": "release", "release": given.ref("Release", "web")}, {})
	found == ["error"]
}

test_stored_and_replaced if {
	found := _judge({"seen": "release", "release": given.ref("Release", "web"), "replaced": true}, {})
	found == ["warning"]
}

test_replaced_too_late if {
	found := _judge({"seen": "release", "release": given.ref("Release", "web"), "replaced": true}, {"from": 25})
	found == ["error"]
}
