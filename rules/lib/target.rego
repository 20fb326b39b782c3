# METADATA
# description: What the rules on Kubernetes versions share.
package upgradelint.lib.target

import data.upgradelint.lib.words

past(minor) if minor <= input.cluster.from

# METADATA
# description: True if a change that came with this minor is not a guess, as the target is given or it is past.
# scope: document
certain(minor) if past(minor)

certain(_) if not input.cluster.to_guessed

# METADATA
# description: The severity of something that breaks from this minor on.
severity(fact, minor) := "error" if {
	certain(minor)
	not fact.doubtful
} else := "warning"

caveat(minor) := "" if certain(minor)

else := $"The target 1.{input.cluster.to} is a guess; --to would settle it."

# METADATA
# description: A fact's object, and how many more share its cause.
subject(fact) := words.name(fact.object) if fact.count == 1

else := $"{words.name(fact.object)} (and {fact.count - 1} more)"

others(fact) := [{"object": other, "note": "is affected too"} | some other in fact.others]
