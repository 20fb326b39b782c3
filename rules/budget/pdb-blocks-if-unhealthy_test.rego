package upgradelint.rules.pdb_blocks_if_unhealthy_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.pdb_blocks_if_unhealthy as rule

_judge(changes, crashing, to) := found if {
	crashes := [{"object": workload, "rule": "cause"} | some workload in crashing]
	found := rule.findings with input as {"budgets": [given.budget(changes)], "crashes": crashes, "cluster": {"to": to}}
}

_holds := {"holds_one_sick": true, "holds_if_crashing": [given.web.object]}

test_healthy_pod_is_a_note if {
	found := _judge(_holds, [], 27)
	given.severities(found) == ["note"]
	given.says(found, "Set unhealthyPodEvictionPolicy")
}

test_old_cluster_lacks_the_policy if given.says(_judge(_holds, [], 26), "needs Kubernetes 1.27")

test_predicted_crash_is_an_error_with_its_cause if {
	found := _judge(_holds, [given.web.object], 27)
	given.severities(found) == ["error"]
	{finding.causes[0].rule | some finding in found} == {"cause"}
}

test_crash_of_another_workload_stays_a_note if given.severities(_judge(_holds, [given.ref("Deployment", "other")], 27)) == ["note"]

test_budget_that_lets_sick_pods_go_passes if _judge({}, [given.web.object], 27) == set()
