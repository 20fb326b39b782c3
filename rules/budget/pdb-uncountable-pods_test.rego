package upgradelint.rules.pdb_uncountable_pods_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_uncountable_pods as rule

_judge(members, expected) := found if {
	found := rule.findings with input as {"budgets": [given.budget({"members": members, "status": {"expected": expected}})]}
}

_job := given.member("Job", "batch")

test_job_beside_a_deployment_is_an_error if {
	found := _judge([given.web, _job], 0)
	given.severities(found) == ["error"]
	given.says(found, "none for Job shop/web")
}

test_counted_pods_pass if _judge([given.web, _job], 4) == set()

test_job_that_is_cleaned_up_is_a_warning if given.severities(_judge([given.web, object.union(_job, {"fleeting": true})], 0)) == ["warning"]

test_cron_job_alone_is_a_warning if given.severities(_judge([given.member("CronJob", "batch")], 0)) == ["warning"]

test_cron_job_beside_a_deployment_is_an_error if given.severities(_judge([given.web, given.member("CronJob", "batch")], 0)) == ["error"]
