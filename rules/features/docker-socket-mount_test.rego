package upgradelint.rules.docker_socket_mount_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.docker_socket_mount as rule

_judge(changes, cluster) := given.severities(found) if {
	fact := {
		"object": given.ref("Deployment", "web"), "field": "spec", "count": 1, "others": [],
		"path": "/var/run/docker.sock",
		"path_type": "Socket",
	}
	found := rule.findings with input as {
		"cluster": object.union({"to": 24, "platform": "eks"}, cluster),
		"docker_sockets": [object.union(fact, changes)],
	}
}

test_required_on_eks if {
	found := _judge({}, {})
	found == ["error"]
}

test_untyped if {
	found := _judge({"path_type": ""}, {})
	found == ["warning"]
}

test_elsewhere if {
	found := _judge({}, {"platform": ""})
	found == ["warning"]
}

test_shim if {
	found := _judge({"shim": true}, {})
	found == ["warning"]
}

test_ready_without_docker if {
	found := _judge({"proven": true}, {})
	found == []
}
