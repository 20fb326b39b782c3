# METADATA
# title: A pod is in CrashLoopBackOff
# description: |
#   A crash-looping pod is Running and not Ready, so it uses up its budget and may be unevictable
#   itself.
# related_resources:
#   - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/
# custom:
#   facts: [crashing]
#   severity: error when it holds a budget shut, else warning
package upgradelint.rules.pod_crashloop

import data.upgradelint.lib.words

findings contains finding if {
	some sick in input.crashing

	finding := {
		"severity": {true: "error", false: "warning"}[object.get(sick, "held", false)],
		"object": sick.workload,
		"message": [$"Pod {words.path(sick.pod)} is in CrashLoopBackOff."],
		"facts": {"pod": sick.pod.name},
		"fix": {"summary": "Fix what the last lines of its log name.", "commands": [$"{words.kubectl("logs", sick.pod)} --previous"]},
	}
}
