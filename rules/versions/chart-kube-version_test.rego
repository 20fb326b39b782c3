package upgradelint.rules.chart_kube_version_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.chart_kube_version as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"chart": "web",
		"constraint": "<1.30.0-0",
		"server": "v1.34.0",
	}
	found := rule.findings with input as {
		"cluster": object.union({"to": 34}, cluster),
		"chart_ranges": [object.union(fact, changes)],
	}
}

test_refused if {
	found := _judge({}, {})
	found == ["error"]
}

test_guessed_target if {
	found := _judge({}, {"to_guessed": true})
	found == ["warning"]
}

test_suffix_needs_no_target if {
	found := _judge({"suffix": true}, {"to_guessed": true})
	found == ["error"]
}

test_deployed if {
	found := _judge({"object": {"live": true}}, {})
	found == ["warning"]
}

test_deployed_despite_suffix if {
	found := _judge({"object": {"live": true}, "suffix": true}, {})
	found == []
}
