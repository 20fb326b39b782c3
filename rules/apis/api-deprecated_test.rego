package upgradelint.rules.api_deprecated_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.api_deprecated as rule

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
		"cluster": object.union({"to": 24}, cluster),
		"api_uses": [object.union(fact, changes)],
	}
}

test_source if {
	found := _judge({}, {})
	found == ["note"]
}

test_removed if {
	found := _judge({}, {"to": 25})
	found == []
}

test_dump if {
	found := _judge({"seen": "dump"}, {})
	found == []
}
