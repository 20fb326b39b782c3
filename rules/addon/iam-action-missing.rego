# METADATA
# title: An add-on's role lacks an action that it calls
# description: |
#   The role's permissions are in the inputs, and they do not allow an action that this version of
#   the add-on calls. The finding prints the statement to add.
# related_resources:
#   - https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_evaluation-logic.html
# custom:
#   facts: [addons]
#   severity: error when the add-on exits without the action, else warning
package upgradelint.rules.iam_action_missing

import data.upgradelint.lib.addons
import data.upgradelint.lib.words

findings contains finding if {
	some addon in input.addons
	missing := [action | some action in addon.aws.actions; action.verdict == "missing"]
	missing != []

	names := addons.names(missing)
	fatal := addons.names(addons.fatal(missing))
	finding := object.union(_outcome(addon, fatal), {
		"object": addon.object,
		"field": addon.field,
		"message": [
			$"The role of {addons.title(addon)} does not allow {words.list(names)}.",
			{true: "It runs, but what needs those calls fails.", false: $"Without {words.list(fatal)} it exits and crash-loops."}[fatal == []],
		],
		"facts": {"addon": addon.name, "iam_action": array.concat(fatal, names)[0], "iam_actions": names},
		"fix": {"summary": "Add this statement to the role's policy.", "snippet": [_statement(names)]},
	})
}

_outcome(addon, fatal) := {"severity": "warning"} if fatal == []

else := {"severity": "error", "crashes": addon.object}

_statement(names) := $`\{"Effect": "Allow", "Action": {json.marshal(names)}, "Resource": "*"}`
