package upgradelint.rules.eks_end_of_support_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.eks_end_of_support as rule

_judge(today) := found if {
	found := rule.findings with input as {"support": {"version": 32, "standard": "2026-03-23", "extended": "2027-03-23", "today": today}}
}

test_standard_support_passes if _judge("2026-03-23") == set()

test_extended_support_is_named if given.says(_judge("2026-03-24"), "higher price")

test_the_end_is_named if given.says(_judge("2027-03-24"), "has not supported")
