# METADATA
# description: Wording that rules share.
package upgradelint.lib.words

# METADATA
# description: An object as namespace/name, or its name alone.
path(thing) := thing.name if thing.namespace == ""

else := $"{thing.namespace}/{thing.name}"

# METADATA
# description: An object with its kind, which a Terraform address holds already.
name(thing) := thing.name if contains(thing.name, $"{thing.kind}.")

else := $"{thing.kind} {path(thing)}"

# METADATA
# description: A number with its noun, as in "1 pod" and "2 pods".
counted(number, noun) := $"1 {noun}" if number == 1

else := $"{number} {noun}s"

# METADATA
# description: A list in prose, cut short after six items.
list(items) := concat("", items) if count(items) < 2

else := $"{concat(", ", array.slice(items, 0, 5))} and {count(items) - 5} more" if count(items) > 6

else := $"{concat(", ", array.slice(items, 0, count(items) - 1))} and {items[count(items) - 1]}"

# METADATA
# description: Text from the inputs as one word of a shell command.
shell(text) := text if regex.match(`^[\w@%+=:,./-]+$`, text)

else := $"'{replace(text, "'", `'\''`)}'"

# METADATA
# description: What a drain that is refused leads to on this platform.
drain_failure := "the node group update fails with PodEvictionFailure after 15 minutes" if input.cluster.platform == "eks"

else := "the node upgrade stalls (on EKS it fails with PodEvictionFailure)"

# METADATA
# description: A kubectl command on one object.
kubectl(verb, thing) := concat(" ", array.concat(
	["kubectl", verb, shell($"{_resource(thing)}/{thing.name}")],
	[$"-n {shell(thing.namespace)}" | thing.namespace != ""],
))

_resource(thing) := "pdb" if thing.kind == "PodDisruptionBudget"

else := $"{lower(thing.kind)}.{split(thing.api_version, "/")[0]}" if regex.match(`\.[^/]*/`, thing.api_version)

else := lower(thing.kind)
