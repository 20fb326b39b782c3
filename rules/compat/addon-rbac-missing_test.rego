package upgradelint.rules.addon_rbac_missing_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_rbac_missing as rule

_judge(fatal, changes) := given.severities(found) if {
	addon := {
		"name": "external-dns", "version": "0.18.0", "object": given.ref("Release", "dns"), "field": "image.tag",
		"chart": {"version": "1.17.0"},
		"missing": [{"group": "g", "resources": ["slices"], "fatal": fatal, "effect": "exits", "chart": "1.18.0"}],
	}
	found := rule.findings with input as {"addon_denials": [object.union(addon, changes)]}
}

test_fatal_gap_is_an_error if _judge(true, {"role": given.ref("ClusterRole", "dns")}) == ["error"]

test_other_gap_is_a_warning if _judge(false, {}) == ["warning"]

test_assumed_version_is_a_warning if _judge(true, {"assumed": true}) == ["warning"]
