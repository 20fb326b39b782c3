package upgradelint.rules.eks_force_update_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.eks_force_update as rule

_judge(changes, cluster) := given.severities(found) if {
	found := rule.findings with input as {"cluster": cluster, "cloud_groups": [given.group(changes)]}
}

test_force_is_a_warning if _judge({"force": true}, {}) == ["warning"]

test_no_force_passes if _judge({}, {}) == []
