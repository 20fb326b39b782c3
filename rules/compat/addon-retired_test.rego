package upgradelint.rules.addon_retired_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_retired as rule

_judge(cluster) := given.severities(found) if {
	found := rule.findings with input as {"cluster": cluster, "addon_retirements": [{
		"name": "ingress-nginx", "object": given.ref("Deployment", "ingress"), "field": "image",
		"since": "March 2026", "instead": "another", "last": 35,
	}]}
}

test_target_beyond_its_last_is_a_warning if _judge({"to": 36}) == ["warning"]

test_target_within_reach_is_a_note if _judge({"to": 35}) == ["note"]

test_no_version_at_all_is_a_note if _judge({"to": 37, "to_guessed": true}) == ["note"]
