package upgradelint.rules.do_not_disrupt_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.do_not_disrupt as rule

_fact := {"object": given.web.object, "nature": "replicated", "template": "spec.template.", "replicas": 2}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"workloads": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_annotation_is_a_warning if {
	found := _judge({"undisruptable": "karpenter.sh/do-not-disrupt"})
	given.severities(found) == ["warning"]
	given.says(found, "old version")
}

test_job_is_a_note if {
	found := _judge({"undisruptable": "karpenter.sh/do-not-disrupt", "nature": "batch"})
	given.severities(found) == ["note"]
	given.says(found, "old version")
}

test_other_workloads_pass if _judge({}) == set()
