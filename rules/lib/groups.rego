# METADATA
# description: Judgements that the rules on declared node groups share.
package upgradelint.lib.groups

# METADATA
# description: How sure it is that a group's nodes will run a release. Undefined if the upgrade does not go that far.
reaches(group, minor) := {"severity": "error", "doubt": ""} if group.version >= minor

else := {"severity": "error", "doubt": ""} if {
	group.follows
	input.cluster.to >= minor
	not input.cluster.to_guessed
}

else := {"severity": "warning", "doubt": $"This holds once the group moves to 1.{minor}."} if input.cluster.to >= minor
