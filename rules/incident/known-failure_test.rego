package upgradelint.rules.known_failure_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.known_failure as rule

_symptom := {
	"signature": {
		"id": "pod-crashloop", "title": "A pod crashes", "detail": "It is not Ready.",
		"remedy": {"summary": "Read its log.", "commands": ["kubectl logs {pod} -n {namespace}"]},
	},
	"object": given.ref("Pod", "web-1"), "fields": {"pod": ["web 1"]}, "key": "", "source": "log", "seen": {"count": 1}, "candidates": [],
}

_judge(changes) := found if {
	some found in rule.findings with input as {"symptoms": [object.union(_symptom, changes)]}
}

_causes(changes) := _judge({"candidates": [object.union(candidate, changes)]}).causes if {
	candidate := {"rule": "iam-denied", "object": given.ref("Pod", "web-1"), "unseen": [], "shared": [], "differing": []}
}

test_fields_are_quoted_and_missing_ones_marked if _judge({}).fix.commands == ["kubectl logs 'web 1' -n NAMESPACE"]

test_a_log_is_an_error if _judge({}).severity == "error"

test_a_status_alone_is_a_warning if _judge({"source": "state"}).severity == "warning"

test_the_same_workload_is_a_shown_link if object.keys(_causes({"shared": ["workload"]})[0]) == {"rule", "object"}

test_nothing_in_common_is_an_inferred_link if _causes({})[0].inferred

test_another_workload_is_no_link if _causes({"differing": ["workload"]}) == []

test_a_cause_days_later_is_no_link if _causes({"later": 500000}) == []

test_a_long_leap_needs_a_tie if {
	_causes({"unseen": ["a", "b"]}) == []
	_causes({"unseen": ["a", "b"], "shared": ["node"]}) != []
}
