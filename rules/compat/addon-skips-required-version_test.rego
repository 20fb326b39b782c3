package upgradelint.rules.addon_skips_required_version_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.addon_skips_required_version as rule

_judge(advised, previous) := given.severities(found) if {
	found := rule.findings with input as {"addon_jumps": [{
		"name": "karpenter", "version": "0.34.1", "object": given.ref("Deployment", "karpenter"), "field": "image",
		"previous": object.union({"version": "0.31.4"}, previous),
		"stops": [{"at": "0.32", "why": "It migrates.", "advised": advised, "source": "upstream"}],
	}]}
}

test_required_stop_is_an_error if _judge(false, {}) == ["error"]

test_advised_stop_is_a_warning if _judge(true, {}) == ["warning"]

test_assumed_version_is_a_warning if _judge(false, {"assumed": true}) == ["warning"]
