package upgradelint.rules.feature_removed_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.feature_removed as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"id": "git-repo",
		"since": 36,
		"effect": "stops",
		"change": "drops it",
		"fix": "Clone.",
		"trait": "volume",
		"value": "gitRepo",
	}
	found := rule.findings with input as {
		"cluster": object.union({"to": 36}, cluster),
		"feature_uses": [object.union(fact, changes)],
	}
}

test_stops if {
	found := _judge({}, {})
	found == ["error"]
}

test_guessed_target if {
	found := _judge({}, {"to_guessed": true})
	found == ["warning"]
}

test_idle if {
	found := _judge({"idle": true}, {})
	found == ["warning"]
}

test_degrades if {
	found := _judge({"effect": "degrades"}, {})
	found == ["warning"]
}

test_advice if {
	found := _judge({"effect": "advice"}, {})
	found == ["note"]
}
