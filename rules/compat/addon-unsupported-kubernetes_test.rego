package upgradelint.rules.addon_unsupported_kubernetes_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_unsupported_kubernetes as rule

_judge(changes, cluster) := given.severities(found) if {
	addon := {
		"name": "keda", "version": "2.8.1", "object": given.ref("Deployment", "keda"), "field": "image",
		"listed": {"versions": "2.8", "min": 17, "max": 25}, "last": 35, "as_of": "2027-01-02",
	}
	found := rule.findings with input as {"addon_misfits": [object.union(addon, changes)], "cluster": cluster}
}

_broken := {"breakage": {"min": 26, "max": 0, "effect": "stops", "doubt": "", "source": "upstream"}}

test_breakage_is_an_error if _judge(_broken, {"to": 26}) == ["error"]

test_doubt_is_a_warning if _judge(object.union(_broken, {"breakage": {"doubt": "Maybe."}}), {"to": 26}) == ["warning"]

test_assumed_version_is_a_warning if _judge(object.union(_broken, {"assumed": true}), {"to": 26}) == ["warning"]

test_guessed_target_is_a_warning if _judge(_broken, {"from": 25, "to": 26, "to_guessed": true}) == ["warning"]

test_already_broken_is_an_error if _judge(_broken, {"from": 26, "to": 27, "to_guessed": true}) == ["error"]

test_no_version_at_all_is_a_note if _judge(_broken, {"to": 37, "to_guessed": true}) == ["note"]

test_untested_is_a_warning if _judge({}, {"to": 36}) == ["warning"]

test_newer_addon_is_a_note if _judge({"too_new": true}, {"to": 30}) == ["note"]

test_newer_kubernetes_is_a_note if _judge({"listed": {"max": 35}}, {"to": 36}) == ["note"]
