package upgradelint.rules.finalizer_without_controller_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.finalizer_without_controller as rule

_fact := {"object": given.ref("Widget", "a"), "name": "acme.io/clean", "count": 1}

_judge(changes) := found if {
	fact := object.union(_fact, changes)
	found := rule.findings with input as {"finalizers": [fact], "cluster": {"to": 34, "platform": "eks"}}
}

test_finalizer_is_a_warning if {
	found := _judge({})
	given.severities(found) == ["warning"]
	given.says(found, "finalizer acme.io/clean")
}

test_objects_are_counted if {
	found := _judge({"count": 3})
	given.severities(found) == ["warning"]
	given.says(found, "3 objects")
}
