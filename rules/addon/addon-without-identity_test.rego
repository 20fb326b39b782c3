package upgradelint.rules.addon_without_identity_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_without_identity as rule

_judge(way, action) := found if {
	found := rule.findings with input as {"addons": [given.addon(way, action)]}
}

test_no_role_is_a_warning if {
	found := _judge("none", {"fatal": true})
	given.severities(found) == ["warning"]
	given.says(found, "exits if that lacks")
}

test_role_passes if _judge("irsa", {}) == set()

test_named_account_made_elsewhere_passes if _judge("elsewhere", {}) == set()

test_known_jump_is_left_to_its_rule if _judge("none", {"new": true, "fatal": true}) == set()

test_allowed_action_passes if _judge("none", {"verdict": "allowed"}) == set()

test_default_account_is_a_warning if {
	addon := object.union(given.addon("elsewhere", {}), {"aws": {"identity": {"service_account": "default"}}})
	given.severities(rule.findings) == ["warning"] with input as {"addons": [addon]}
}
