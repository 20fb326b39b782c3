package upgradelint.rules.webhook_blocks_pods_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.webhook_blocks_pods as rule

_fact := {
	"object": given.ref("ValidatingWebhookConfiguration", "policy"), "name": "pods.acme.io", "field": "webhooks.0",
	"requests": ["create"], "service": "shop/policy", "pods": 0,
}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"webhooks": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_dead_webhook_is_an_error if {
	found := _judge({"down": "does not exist", "pods": 3})
	given.severities(found) == ["error"]
	given.says(found, "no replacement can be created")
}

test_dead_webhook_over_no_pod_passes if _judge({"down": "does not exist"}) == set()

test_own_only_pod_is_a_warning if {
	found := _judge({"own": given.web.object, "replicas": 1})
	given.severities(found) == ["warning"]
	given.says(found, "its own only pod")
}

test_two_replicas_pass if _judge({"own": given.web.object, "replicas": 2}) == set()
