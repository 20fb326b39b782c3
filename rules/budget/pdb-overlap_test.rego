package upgradelint.rules.pdb_overlap_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_overlap as rule

_judge(member) := found if {
	budgets := [given.ref("PodDisruptionBudget", name) | some name in ["a", "b"]]
	found := rule.findings with input as {"overlaps": [{"budgets": budgets, "members": [member]}]}
}

test_shared_deployment_is_an_error if {
	found := _judge(given.web)
	given.severities(found) == ["error"]
	given.says(found, "a and b")
}

test_daemon_set_passes if _judge(given.member("DaemonSet", "per-node")) == set()

test_cron_job_is_a_warning if given.severities(_judge(given.member("CronJob", "batch"))) == ["warning"]

test_fleeting_pods_are_a_warning if given.severities(_judge(object.union(given.web, {"fleeting": true}))) == ["warning"]
