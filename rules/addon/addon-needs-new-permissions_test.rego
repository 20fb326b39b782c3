package upgradelint.rules.addon_needs_new_permissions_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_needs_new_permissions as rule

_judge(way, action) := found if {
	found := rule.findings with input as {"addons": [given.addon(way, action)]}
}

test_unseen_policy_is_a_warning if {
	every way in ["elsewhere", "irsa", "pod-identity", "keys", "kube2iam", "declared"] {
		given.severities(_judge(way, {"new": true, "fatal": true})) == ["warning"]
	}
}

test_survivable_action_without_a_role_is_a_warning if given.severities(_judge("none", {"new": true})) == ["warning"]

test_certain_crash_is_left_to_its_rule if _judge("none", {"new": true, "fatal": true}) == set()

test_old_need_passes if _judge("irsa", {"fatal": true}) == set()

test_allowed_action_passes if _judge("irsa", {"new": true, "verdict": "allowed"}) == set()
