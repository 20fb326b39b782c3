package upgradelint.rules.pdb_blocks_eviction_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_blocks_eviction as rule

_judge(changes) := found if {
	found := rule.findings with input as {"budgets": [given.budget(changes)]}
}

test_shut_budget_is_an_error if {
	found := _judge({"status": {"allowed": 0}})
	given.severities(found) == ["error"]
	given.says(found, "maxUnavailable: 1 in place of minAvailable")
}

test_open_budget_passes if _judge({}) == set()

test_pods_that_no_drain_evicts_pass if _judge({"status": {"allowed": 0}, "evicted": 0}) == set()

test_uncountable_pods_are_left_to_their_rule if _judge({"status": {"allowed": 0, "expected": 0}}) == set()

test_operator_that_may_add_pods_is_a_warning if {
	found := _judge({"status": {"allowed": 0}, "unseen": given.ref("Kafka", "main")})
	given.severities(found) == ["warning"]
	given.says(found, "may add pods")
}

test_more_pods_cannot_open_a_budget_that_never_opens if {
	found := _judge({"status": {"allowed": 0}, "unseen": given.ref("Kafka", "main"), "never_opens": true})
	given.severities(found) == ["error"]
}

test_autoscaler_minimum_is_an_error if {
	found := _judge({"status": {"allowed": 0}, "members": [object.union(given.web, {"scaler": {"min": 2}})]})
	given.severities(found) == ["error"]
	given.says(found, "autoscaler's minimum")
}

test_scale_to_zero_is_a_warning if {
	found := _judge({"status": {"allowed": 0}, "members": [object.union(given.web, {"scaler": {"min": 0}})]})
	given.severities(found) == ["warning"]
	given.says(found, "scales to zero")
}

test_cron_job_is_a_warning if {
	found := _judge({"status": {"allowed": 0}, "members": [given.member("CronJob", "batch")]})
	given.severities(found) == ["warning"]
	given.says(found, "only while")
}

test_budget_open_only_during_a_job_is_a_warning if given.severities(_judge({"shut_after_jobs": true})) == ["warning"]

test_unseen_pods_under_a_shut_budget_are_a_warning if {
	found := _judge({"members": [], "evicted": 0, "never_opens": true, "miss": {}, "unseen": given.ref("Kafka", "main")})
	given.severities(found) == ["warning"]
	given.says(found, "may make some")
}
