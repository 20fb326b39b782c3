# METADATA
# description: What the rules on removed and deprecated APIs share.
package upgradelint.lib.apis

import data.upgradelint.lib.target
import data.upgradelint.lib.words

# METADATA
# description: True unless the API is known to be served at the target.
# scope: document
gone(use) if use.removed <= input.cluster.to

gone(use) if {
	use.custom
	not use.custom.served
}

# METADATA
# description: The start of a sentence that says where the API version was seen.
sighting(use) := $"{target.subject(use)} uses {use.api_version}" if use.seen == "source"

else := concat(" ", [
	$"The deployed revision of Helm release {words.path(use.release)} holds",
	$"{target.subject(use)} as {use.api_version}",
]) if use.seen == "release"

else := $"{target.subject(use)} was last applied as {use.api_version}" if use.seen == "last-applied"

else := $"A dump shows {target.subject(use)} as {use.api_version}"

key(use) := $"{use.seen} {use.api_version}"

facts(use) := object.filter(use, ["api_version", "seen", "successor", "count"])

related(use) := array.concat(target.others(use), [place |
	witness := use.custom.witness
	place := {"object": witness, "field": use.custom.witness_field, "note": "decides which versions are served"}
])

# METADATA
# description: What to write in its place.
move(use) := "Nothing replaces it: enforce Pod Security Admission or a policy engine, then delete it." if {
	use.kind == "PodSecurityPolicy"
	use.successor == ""
} else := "Nothing replaces it yet." if {
	use.successor == ""
} else := trim_space($"Move it to {use.successor}. {use.custom.convert}") if {
	use.custom
} else := $"Move it to {use.successor} once the cluster is on 1.{use.successor_since}, which first serves that." if {
	use.successor_since > input.cluster.from
} else := trim_space($"Move it to {use.successor}. {object.get(_differences, [use.kind, use.successor], "")}")

_selector := {"apps/v1": "There spec.selector is required."}

_differences := {
	"Deployment": _selector, "DaemonSet": _selector, "StatefulSet": _selector, "ReplicaSet": _selector,
	"Ingress": {"networking.k8s.io/v1": "There each path needs a pathType, and backends are service.name and service.port."},
	"CustomResourceDefinition": {"apiextensions.k8s.io/v1": "There each entry of spec.versions needs a structural schema."},
	"Endpoints": {"discovery.k8s.io/v1": "There the kind is EndpointSlice."},
}

# METADATA
# description: The successor has the same fields and is served now, so only apiVersion has to change.
renamed(use) if {
	use.seen == "source"
	use.field == "apiVersion"
	use.api_version in _same_schema
	use.kind != "PodSecurityPolicy"
	use.successor != ""
	not use.count > 1
	not use.successor_since > input.cluster.from
}

_same_schema := {
	"autoscaling/v2beta2", "batch/v1beta1", "coordination.k8s.io/v1beta1", "node.k8s.io/v1beta1", "policy/v1beta1",
	"rbac.authorization.k8s.io/v1beta1", "scheduling.k8s.io/v1beta1", "storage.k8s.io/v1beta1",
}
