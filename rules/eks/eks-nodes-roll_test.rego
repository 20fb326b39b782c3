package upgradelint.rules.eks_nodes_roll_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.eks_nodes_roll as rule

_judge(changes, cluster) := given.severities(found) if {
	found := rule.findings with input as {"cluster": cluster, "cloud_groups": [given.group(changes)]}
}

test_a_roll_is_a_note if _judge({"rolls": true}, {}) == ["note"]

test_a_standing_group_passes if _judge({}, {}) == []
