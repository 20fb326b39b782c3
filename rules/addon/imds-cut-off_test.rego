package upgradelint.rules.imds_cut_off_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.imds_cut_off as rule

_judge(addon, limit) := given.severities(found) if {
	whole := object.union({"object": given.ref("aws_eks_node_group", "workers"), "group": "workers"}, limit)
	found := rule.findings with input as {"addons": [addon], "metadata_limit": whole}
}

_on_node_role := given.addon("none", {"verdict": "allowed"})

test_a_policy_on_the_node_role_is_an_error if _judge(_on_node_role, {"everywhere": true}) == ["error"]

test_another_group_may_take_the_pod if _judge(_on_node_role, {}) == ["warning"]

test_an_unseen_policy_is_a_warning if _judge(given.addon("none", {}), {"everywhere": true}) == ["warning"]

test_a_role_of_its_own_passes if _judge(given.addon("irsa", {}), {"everywhere": true}) == []

test_the_host_network_passes if _judge(object.union(_on_node_role, {"aws": {"host_network": true}}), {"everywhere": true}) == []
