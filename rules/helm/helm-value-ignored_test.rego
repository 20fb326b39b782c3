package upgradelint.rules.helm_value_ignored_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.helm_value_ignored as rule

_judge(values) := found if {
	chart := {"release": given.ref("Release", "web"), "chart": "web", "version": "1.0.0"}
	found := rule.findings with input as {"unread_values": [object.union(chart, value) | some value in values]}
}

test_unread_value_is_a_warning if {
	found := _judge([{"key": "replicas"}])
	given.severities(found) == ["warning"]
	given.says(found, "no effect")
}

test_read_values_pass if _judge([]) == set()

test_suggestion_is_the_fix if given.says(_judge([{"key": "replicas", "suggestion": "replicaCount"}]), "Move it to replicaCount")

test_lost_role_is_explained if given.says(_judge([{"key": "account", "leaves": ["eks.amazonaws.com/role-arn"]}]), "no IAM role")
