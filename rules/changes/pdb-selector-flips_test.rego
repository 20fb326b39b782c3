package upgradelint.rules.pdb_selector_flips_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_selector_flips as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
	}
	found := rule.findings with input as {
		"cluster": object.union({}, cluster),
		"selector_flips": [object.union(fact, changes)],
	}
}

test_moved if {
	found := _judge({"previous": given.ref("Release", "web")}, {})
	found == ["warning"]
}

test_still_to_move if {
	found := _judge({}, {})
	found == ["warning"]
}
