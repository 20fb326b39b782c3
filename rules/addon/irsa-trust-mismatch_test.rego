package upgradelint.rules.irsa_trust_mismatch_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.irsa_trust_mismatch as rule

_judge(changes) := found if {
	id := object.union_n([
		{"namespace": "shop", "service_account": "web", "account": given.ref("ServiceAccount", "web"), "role": given.ref("aws_iam_role", "web")},
		{"distrust": {"subjects": ["shop:api"]}},
		changes,
	])
	found := rule.findings with input as {"distrusted": [id]}
}

test_another_subject_is_an_error if {
	given.severities(_judge({"sure": true})) == ["error"]
	given.says(_judge({"sure": true}), "shop:api")
}

test_a_role_from_elsewhere_is_a_warning if given.severities(_judge({})) == ["warning"]

test_a_default_name_is_a_warning if given.severities(_judge({"sure": true, "name_assumed": true})) == ["warning"]

test_a_trusted_addon_passes if rule.findings == set() with input as {"addons": [given.addon("irsa", {})]}
