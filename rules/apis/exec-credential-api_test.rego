package upgradelint.rules.exec_credential_api_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.exec_credential_api as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"api_version": "v1alpha1",
	}
	found := rule.findings with input as {
		"cluster": object.union({"to": 24}, cluster),
		"exec_plugins": [object.union(fact, changes)],
	}
}

test_kubeconfig if {
	found := _judge({}, {})
	found == ["error"]
}

test_provider if {
	found := _judge({"terraform": true}, {})
	found == ["warning"]
}

test_older_target if {
	found := _judge({}, {"to": 23})
	found == []
}
