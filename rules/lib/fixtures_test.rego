# METADATA
# description: Facts for the rules' tests to vary, and a short form of findings to compare.
package upgradelint.lib.fixtures_test

ref(kind, name) := {"id": $"{kind}/{name}", "api_version": "v1", "kind": kind, "namespace": "shop", "name": name}

member(kind, nature) := {
	"object": ref(kind, "web"), "counted_by": ref(kind, "web"),
	"nature": nature, "count": 2, "count_field": "spec.replicas",
}

web := member("Deployment", "replicated")

# METADATA
# description: A budget that allows one of two pods to go, with some facts changed.
budget(changes) := object.union(
	{
		"object": ref("PodDisruptionBudget", "web"), "bound": "minAvailable", "value": "1", "selector": "labels",
		"members": [web], "evicted": 2, "status": {"allowed": 1, "desired": 1, "expected": 2, "healthy": 2},
	},
	changes,
)

# METADATA
# description: An add-on that has just been upgraded and calls one action.
addon(way, action) := {
	"name": "cluster-autoscaler", "version": "1.24.0", "previous": {"version": "1.21.1"},
	"object": ref("Deployment", "autoscaler"), "field": "image",
	"aws": {
		"identity": {"way": way, "namespace": "shop", "service_account": "autoscaler", "policies": []},
		"actions": [object.union({"name": "ec2:DescribeInstanceTypes", "verdict": "unknown"}, action)],
	},
}

# METADATA
# description: Leaves out a finding with a hole in its text, so that a test which expects it fails.
severities(findings) := sort([finding.severity |
	some finding in findings
	not contains(json.marshal(finding), "undefined")
])

says(findings, text) if {
	some finding in findings
	contains(concat(" ", array.flatten([finding.message, finding.fix.summary])), text)
}

# METADATA
# description: A declared node group on 1.32, with some facts changed.
group(changes) := object.union(
	{"object": ref("aws_eks_node_group", "workers"), "name": "workers", "version": 32, "ami_type": "", "flags": []},
	changes,
)
