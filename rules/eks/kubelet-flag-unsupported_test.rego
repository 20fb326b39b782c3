package upgradelint.rules.kubelet_flag_unsupported_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.kubelet_flag_unsupported as rule

_judge(changes, cluster) := given.severities(found) if {
	found := rule.findings with input as {"cluster": cluster, "cloud_groups": [given.group(changes)]}
}

test_a_removed_flag_is_an_error if _judge({"flags": [{"name": "runonce", "removed": 32}]}, {"to": 32}) == ["error"]

test_a_pinned_group_is_a_warning if _judge({"flags": [{"name": "cloud-config", "removed": 34}]}, {"to": 34}) == ["warning"]

test_a_later_removal_passes if _judge({"flags": [{"name": "cloud-config", "removed": 34}]}, {"to": 33}) == []
