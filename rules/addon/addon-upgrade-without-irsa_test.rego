package upgradelint.rules.addon_upgrade_without_irsa_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_upgrade_without_irsa as rule

_judge(way, action) := found if {
	found := rule.findings with input as {"addons": [given.addon(way, action)]}
}

test_fatal_new_action_without_a_role_is_an_error if {
	found := _judge("none", {"new": true, "fatal": true})
	given.severities(found) == ["error"]
	given.says(found, "exits without ec2:DescribeInstanceTypes")
}

test_predicts_the_crash if {finding.crashes.name | some finding in _judge("none", {"new": true, "fatal": true})} == {"autoscaler"}

test_role_passes if _judge("irsa", {"new": true, "fatal": true}) == set()

test_account_made_elsewhere_passes if _judge("elsewhere", {"new": true, "fatal": true}) == set()

test_survivable_action_passes if _judge("none", {"new": true}) == set()

test_old_need_passes if _judge("none", {"fatal": true}) == set()

test_allowed_action_passes if _judge("none", {"new": true, "fatal": true, "verdict": "allowed"}) == set()
