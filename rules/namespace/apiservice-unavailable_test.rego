package upgradelint.rules.apiservice_unavailable_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.apiservice_unavailable as rule

_fact := {"object": given.ref("APIService", "v1.acme.io"), "service": "shop/api", "reason": "MissingEndpoints"}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"api_services": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_dead_api_is_a_warning if {
	found := _judge({})
	given.severities(found) == ["warning"]
	given.says(found, "MissingEndpoints")
}

test_api_that_holds_a_namespace_is_left_to_that_rule if {
	rule.findings == set() with input as {"api_services": [_fact], "terminating": [{"apis": [_fact]}]}
}
