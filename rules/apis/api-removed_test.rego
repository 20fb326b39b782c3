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

_custom := {"project": "cert-manager", "removed": "1.6.0", "convert": ""}

_judge_custom(custom) := given.severities(found) if {
	use := {
		"object": given.ref("Issuer", "web"), "field": "apiVersion", "count": 1, "others": [], "seen": "source",
		"api_version": "cert-manager.io/v1alpha2", "kind": "Issuer", "successor": "cert-manager.io/v1",
		"custom": object.union(_custom, custom),
	}
	found := rule.findings with input as {"cluster": {"to": 30, "to_guessed": true}, "api_uses": [use]}
}

_witness := {"witness": given.ref("Deployment", "cert-manager"), "witness_field": "image"}

test_custom_without_a_witness if _judge_custom({}) == ["warning"]

test_custom_shown_unserved if _judge_custom(_witness) == ["error"]

test_custom_shown_served if _judge_custom(object.union(_witness, {"served": true})) == []
