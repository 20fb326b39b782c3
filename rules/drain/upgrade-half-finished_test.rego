package upgradelint.rules.upgrade_half_finished_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.upgrade_half_finished as rule

_fact := {
	"name": "workers", "object": given.ref("Node", "a"), "nodes": 2,
	"versions": [33], "oldest": ["a"], "cordoned": [], "not_ready": [],
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"node_groups": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_even_group_passes if _judge({}) == set()

test_two_minors_are_a_warning if {
	found := _judge({"versions": [33, 34]})
	given.severities(found) == ["warning"]
	given.says(found, "1.33 and 1.34")
}

test_cordoned_node_is_a_warning if {
	found := _judge({"cordoned": ["a"]})
	given.severities(found) == ["warning"]
	given.says(found, "Cordoned: a")
}

test_unready_node_is_a_warning if {
	found := _judge({"not_ready": ["a"]})
	given.severities(found) == ["warning"]
	given.says(found, "Not Ready: a")
}
