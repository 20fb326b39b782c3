package terraform

import (
	"testing"
	"testing/fstest"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

type attributes = map[string]any

const allowAll = `{"Statement":{"Effect":"Allow","Action":"*"}}`

func declare(resourceType, name string, values attributes) resource.Resource {
	return resource.Resource{Address: resourceType + "." + name, Type: resourceType, Values: values}
}

func TestRoleIsCompleteOnlyWhenEveryPolicyIsSeen(t *testing.T) {
	for _, c := range []struct{ role, arn, want string }{
		{"app", resource.Reference("aws_iam_policy.a"), "true 1 []"},
		{resource.Reference("aws_iam_role.a"), "arn:aws:iam::${unknown}:policy/own", "true 1 []"},
		{"app", "arn:${unknown}:iam::aws:policy/service-role/Managed", "true 0 [Managed]"},
		{"other", resource.Unknown, "true 0 []"},
		{"app", "arn:aws:iam::1:policy/elsewhere", "false 0 []"},
		{"app", resource.Reference("aws_iam_policy.unknown"), "false 0 []"},
		{"app", resource.Unknown, "false 0 []"},
		{resource.Unknown, resource.Reference("aws_iam_policy.a"), "false 0 []"},
	} {
		role := Model([]resource.Resource{
			declare(roleType, "a", attributes{"name": "app"}),
			declare(policyType, "a", attributes{"name": "own", "policy": allowAll}),
			declare(policyType, "unknown", attributes{"policy": resource.Unknown}),
			declare(attachmentType, "a", attributes{"role": c.role, "policy_arn": c.arn}),
		}, nil).Objects[0].Cloud.Role
		expect(t, c.want, role.Complete, len(role.Policies), role.Managed)
	}
}

func TestReleaseValuesAndLocalChart(t *testing.T) {
	release := declare(releaseType, "a", attributes{
		"name": "app", "chart": "../charts/app",
		"values":   []any{"a: " + resource.Reference("aws_iam_role.a") + "\nb: " + resource.Reference("aws_iam_role.ab") + "\nc: 1"},
		"set":      []any{attributes{"name": "c", "value": resource.Unknown}, attributes{"name": "d", "value": "x,y", "type": "literal"}},
		"set_list": []any{attributes{"name": "e", "value": []any{"p", "q"}}},
	})
	release.Folder = "infra"
	tree := files.NewTree(fstest.MapFS{"charts/app/Chart.yaml": {}}, ".", ".")
	resources := []resource.Resource{release, declare(roleType, "a", attributes{"name": "app"}), declare(roleType, "ab", nil)}
	declared := Model(resources, tree).Releases[0]
	expect(t, "app charts/app default false", declared.Chart, declared.Folder, declared.Namespace, declared.Partial)
	expect(t, "map[a:arn:aws:iam::unknown:role/app b:arn:aws:iam::unknown:role/aws_iam_role.ab c:${unknown} d:x,y e.0:p e.1:q]", declared.Unrendered().Release.Values)

	for name, value := range (attributes{"set": resource.Unknown, "values": []any{"a: ["}, "reuse_values": true, "set_wo_revision": 1.0}) {
		declared := Model([]resource.Resource{declare(releaseType, "a", attributes{"chart": "https://example.com/app-1.2.3.tgz", name: value})}, tree).Releases[0]
		expect(t, "app 1.2.3 true", declared.Chart, declared.Version, declared.Partial)
	}
}

func TestLaunchTemplates(t *testing.T) {
	template := func(tokens, userData string) resource.Resource {
		return declare(templateType, "a", attributes{"id": "lt", "latest_version": 3.0, "user_data": userData,
			"metadata_options": []any{attributes{"http_put_response_hop_limit": 1.0, "http_tokens": tokens}}})
	}
	group := func(resourceType, version string) resource.Resource {
		return declare(resourceType, "a", attributes{"ami_type": "AL2023_x86_64_STANDARD", "launch_template": []any{attributes{"id": "lt", "version": version}}})
	}
	hopLimit := func(resources ...resource.Resource) int {
		return Model(resources, nil).Objects[0].Cloud.NodeGroup.HopLimit
	}
	expect(t, "1", hopLimit(group(nodeGroupType, "3"), template("required", "")))
	expect(t, "0", hopLimit(group(nodeGroupType, "2"), template("required", "")))
	expect(t, "0", hopLimit(group(nodeGroupType, "3"), template("optional", "")))
	expect(t, "0", hopLimit(group(nodeGroupType, "3")))
	expect(t, "1", hopLimit(group(scalingGroupType, "$Latest"), template("required", "/etc/eks/bootstrap.sh prod")))
	expect(t, "[]", Model([]resource.Resource{group(scalingGroupType, "$Latest"), template("required", "yum update")}, nil).Objects)
}

func TestServiceAccount(t *testing.T) {
	account := Model([]resource.Resource{
		declare(accountV1Type, "a", attributes{"metadata": []any{attributes{"name": "app", "annotations": attributes{roleAnnotation: resource.Reference("aws_iam_role.a")}}}}),
		declare(roleType, "a", attributes{"name": "app"}),
	}, nil).Objects[0]
	expect(t, "ServiceAccount/default/app arn:aws:iam::unknown:role/app", account.Key(), account.Annotations[roleAnnotation])
}
