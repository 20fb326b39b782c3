package upgradelint.rules.namespace_stuck_terminating_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.namespace_stuck_terminating as rule

_fact := {
	"object": given.ref("Namespace", "shop"), "seconds": 30, "swept": true,
	"apis": [], "webhooks": [], "pods": [], "held": [], "finalizers": [], "resources": [], "spec_finalizers": [],
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"terminating": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_fresh_deletion_passes if _judge({}) == set()

test_finalizer_before_the_first_sweep_passes if _judge({"finalizers": ["acme.io/clean"], "swept": false}) == set()

test_dead_api_comes_before_other_causes if {
	found := _judge({"apis": [{"name": "v1.acme.io"}], "pods_remain": true, "recent": true})
	given.severities(found) == ["error"]
	given.says(found, "APIService v1.acme.io")
}

test_webhook_is_an_error if {
	found := _judge({"webhooks": [{"name": "keep.acme.io"}]})
	given.severities(found) == ["error"]
	given.says(found, "Webhook keep.acme.io")
}

test_pods_are_an_error if {
	found := _judge({"pods_remain": true})
	given.severities(found) == ["error"]
	given.says(found, "have not stopped")
}

test_finalizer_is_an_error if {
	found := _judge({"finalizers": ["acme.io/clean"]})
	given.severities(found) == ["error"]
	given.says(found, "acme.io/clean")
}

test_recent_finalizer_is_a_warning if {
	found := _judge({"finalizers": ["acme.io/clean"], "recent": true})
	given.severities(found) == ["warning"]
	given.says(found, "go by itself")
}

test_long_wait_without_a_cause_is_an_error if {
	found := _judge({"seconds": 601})
	given.severities(found) == ["error"]
	given.says(found, "do not show why")
}

test_table_is_a_warning if {
	found := _judge({"seconds": false, "swept": false})
	given.severities(found) == ["warning"]
	given.says(found, "do not show why")
}

test_finalize_comes_last if {
	some finding in _judge({"finalizers": ["acme.io/clean"]})
	contains(array.reverse(finding.fix.alternatives)[0].commands[0], "/api/v1/namespaces/shop/finalize")
}
