package terraform

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/limits"
)

func TestPlanHasBothSides(t *testing.T) {
	input, releases := read(t, fixture(t, "hop-limit-1-pod-identity.json"))
	before, after := named(t, input.Before, "aws_eks_node_group.general").Cloud.NodeGroup, named(t, input.Objects, "aws_eks_node_group.general").Cloud.NodeGroup
	expect(t, "plan []", input.Kind, input.Gaps)
	expect(t, "1.34 2 false", before.Version, before.HopLimit, before.Rolls)
	expect(t, "1.35 1 true prod-nodes", after.Version, after.HopLimit, after.Rolls, after.Role)
	expect(t, "&{kube-system cluster-autoscaler prod-autoscaler true}", named(t, input.Objects, "aws_eks_pod_identity_association.autoscaler").Cloud.Association)
	expect(t, "false true", releases[0].Before, releases[1].Before)

	input, _ = read(t, fixture(t, "al2-replaced-by-al2023.json"))
	after = named(t, input.Objects, "aws_eks_node_group.general").Cloud.NodeGroup
	expect(t, "AL2023_x86_64_STANDARD 1 true", after.AMIType, after.HopLimit, after.Rolls)

	input, _ = read(t, fixture(t, "kubelet-flag-dropped.json"))
	expect(t, "[container-runtime container-runtime-endpoint max-pods]", named(t, input.Before, "aws_eks_node_group.general").Cloud.NodeGroup.KubeletFlags)
	expect(t, "[container-runtime-endpoint max-pods]", named(t, input.Objects, "aws_eks_node_group.general").Cloud.NodeGroup.KubeletFlags)
}

func TestNewPolicyIsLinkedThroughConfiguration(t *testing.T) {
	input, releases := read(t, fixture(t, "autoscaler-role-unknown-until-apply.json"))
	role := named(t, input.Objects, "aws_iam_role.autoscaler").Cloud.Role
	expect(t, "true aws_iam_policy.autoscaling true false", role.Complete, role.Policies[0].Source.Name, releases[0].Partial, releases[1].Partial)
}

func TestLinksCrossModulesOnlyToOneCandidate(t *testing.T) {
	const plan = `{"resource_changes":[
{"address":"module.irsa[0].aws_iam_role.this[\"a\"]","type":"aws_iam_role","change":{"after":{},"after_unknown":{"name":true}}},
{"address":"module.irsa[0].aws_iam_role.this[\"b\"]","type":"aws_iam_role","change":{"after":{"name":"b"}}},
{"address":"module.app.helm_release.this","type":"helm_release","change":{
  "after":{"chart":"app","set":[{"name":"role-arn"}]},"after_unknown":{"set":[{"value":true}]}}}],
"configuration":{"root_module":{"module_calls":{
"irsa":{"module":{"outputs":{"arn":{"expression":{"references":[MENTIONS"aws_iam_role.this"]}}}}},
"app":{"expressions":{"role":{"references":["module.irsa[0].arn","module.irsa[0]"]}},"module":{"resources":[
  {"address":"helm_release.this","type":"helm_release","expressions":{"set":{"references":["var.role"]}}}]}}}}}}`
	for mentions, want := range map[string]string{
		`"aws_iam_role.this[\"a\"].arn",`:           "arn:aws:iam::unknown:role/module.irsa.0.aws_iam_role.this.a",
		`"aws_iam_role.this[\"b\"].arn",`:           "arn:aws:iam::unknown:role/b",
		`"aws_iam_role.this[\"b\"].arn","local.x",`: "${unknown}",
		``: "${unknown}",
	} {
		_, releases := read(t, strings.Replace(plan, "MENTIONS", mentions, 1))
		expect(t, want, releases[0].Unrendered().Release.Values["role-arn"])
	}
}

func TestRemovedAttachmentLeavesTheRole(t *testing.T) {
	var plan map[string]any
	if err := json.Unmarshal([]byte(fixture(t, "autoscaler-policy-denies.json")), &plan); err != nil {
		t.Fatal(err)
	}
	for _, entry := range block(plan).blocks("resource_changes") {
		if entry["address"] == "aws_iam_role_policy_attachment.guardrail" {
			entry.first("change")["after"] = nil
		}
	}
	sorted, _ := json.MarshalIndent(plan, "", " ")
	input, _ := read(t, string(sorted))
	before, after := named(t, input.Before, "aws_iam_role.autoscaler").Cloud.Role, named(t, input.Objects, "aws_iam_role.autoscaler").Cloud.Role
	expect(t, "2 1 true", len(before.Policies), len(after.Policies), after.Complete)

	line := named(t, input.Objects, "aws_eks_cluster.this").Locate("version").Line
	expect(t, `"version": "1.24",`, string(bytes.TrimSpace(bytes.Split(sorted, []byte("\n"))[line-1])))
}

func TestStates(t *testing.T) {
	for _, state := range []string{
		`{"format_version":"1.0","terraform_version":"1.9.0","values":{"root_module":{"child_modules":[{"resources":[
{"address":"data.aws_eks_cluster.x","mode":"data","type":"aws_eks_cluster","values":{}},
{"address":"module.eks.aws_eks_cluster.this[0]","type":"aws_eks_cluster","sensitive_values":{"name":true},"values":{"name":"planted",
"version":"1.30"}}]}]}}}`,
		`{"version":4,"terraform_version":"1.9.0","serial":1,"resources":[
{"module":"module.eks","mode":"managed","type":"aws_eks_cluster","name":"this","instances":[
{"index_key":0,"sensitive_attributes":[[{"type":"get_attr","value":"name"}]],"attributes":{"name":"planted",
"version":"1.30"}}]}]}`,
	} {
		input, _ := read(t, state)
		cluster := named(t, input.Objects, "module.eks.aws_eks_cluster.this[0]")
		expect(t, "terraform 1 0 &{ 1.30} 4", input.Kind, len(input.Objects), len(input.Before), cluster.Cloud.Cluster, cluster.Locate("version").Line)
	}
}

func TestSecretsStayInReleaseValues(t *testing.T) {
	keys := fixture(t, "autoscaler-sensitive-keys.json")
	_, releases := read(t, keys)
	expect(t, "planted-key-id-4f7d21", releases[0].Unrendered().Release.Values["awsAccessKeyID"])
	for _, text := range []string{keys, fixture(t, "changes.txt"), strings.ReplaceAll(keys, `"planted-`, `planted-`), `{"resource_changes":[
{"address":"aws_eks_node_group.a","type":"aws_eks_node_group","change":{"after_sensitive":{"cluster_name":true},
  "after":{"cluster_name":"planted","launch_template":[{"id":"lt"}]}}},
{"address":"aws_launch_template.a","type":"aws_launch_template","change":{"after":{"id":"lt","user_data":"KUBELET_EXTRA_ARGS=--token=planted"}}}]}`,
		`{"resource_changes":[{"type":"helm_release","change":{"after":"planted"}}]}`,
	} {
		if input, releases := read(t, text); strings.Contains(exposed(t, input, releases), "planted") {
			t.Errorf("a secret shows in %s", exposed(t, input, releases))
		}
	}
}

func TestBrokenJSONBlocks(t *testing.T) {
	whole := fixture(t, "al2-replaced-by-al2023.json")
	for end := 100; end < len(whole)-2; end += 97 {
		input, _ := read(t, whole[:end])
		expect(t, "truncated true", input.Gaps[0].Code, input.Gaps[0].Blocking)
	}
	input, _ := read(t, "{\"resource_changes\":[\n{},\n{]}")
	expect(t, "parse-error 3", input.Gaps[0].Code, input.Gaps[0].Line)
	input, _ = read(t, `{"resource_changes":[],"errored":true}`)
	expect(t, "incomplete-plan true", input.Gaps[0].Code, input.Gaps[0].Blocking)
	input, _ = ReadJSON(strings.NewReader(whole), "plan", limits.Limits{Document: 100})
	expect(t, "limit-exceeded", input.Gaps[0].Code)
}

func TestOtherJSONIsNoPlan(t *testing.T) {
	others := []string{`{"format_version":"1.0","valid":true}`, `{"terraform_version":"1.9.0"}`, `{"data":{"resource_changes":[]}}`, `[]`, ``}
	expect(t, "-1", slices.IndexFunc(others, func(text string) bool { return IsJSON([]byte(text)) }))
}
