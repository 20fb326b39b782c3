package upgradelint.rules.iam_action_missing_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.iam_action_missing as rule

_judge(way, action) := found if {
	found := rule.findings with input as {"addons": [given.addon(way, action)]}
}

test_fatal_action_is_an_error if {
	found := _judge("declared", {"verdict": "missing", "fatal": true})
	given.severities(found) == ["error"]
	given.says(found, "crash-loops")
}

test_survivable_action_is_a_warning if given.severities(_judge("declared", {"verdict": "missing"})) == ["warning"]

test_unseen_policy_passes if _judge("irsa", {"fatal": true}) == set()

test_allowed_action_passes if _judge("declared", {"verdict": "allowed", "fatal": true}) == set()
