package terraform

import (
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/limits"
)

func TestColouredPlan(t *testing.T) {
	input, _ := read(t, fixture(t, "colour.txt"))
	cluster, group := named(t, input.Objects, "aws_eks_cluster.this"), named(t, input.Objects, "aws_eks_node_group.general").Cloud.NodeGroup
	expect(t, "plan [] &{prod 1.33} &{prod 1.35}", input.Kind, input.Gaps, input.Before[0].Cloud.Cluster, cluster.Cloud.Cluster)
	expect(t, `{plan 13 version = "1.33" -> "1.35"}`, cluster.Locate("version").Position)
	expect(t, "prod general true 0", group.Cluster, group.Name, group.Rolls, group.HopLimit)
}

func TestHiddenValuesComeFromMetadata(t *testing.T) {
	_, releases := read(t, fixture(t, "release.txt"))
	for i, version := range []string{"9.27.0", "9.9.2"} {
		object := releases[i].Unrendered()
		release := object.Release
		expect(t, "cluster-autoscaler kube-system true eu-west-1 "+version, release.Chart, object.Namespace, release.Partial, release.Values["awsRegion"], release.Version)
	}
}

func TestEveryShapeOfDiffInEveryLog(t *testing.T) {
	plan := fixture(t, "changes.txt")
	var stamped strings.Builder
	for i, line := range strings.Split(plan, "\n") {
		fmt.Fprintf(&stamped, "plan\tRun\t2026-01-02T03:04:05.%dZ %s\r\n", i*7, line)
	}
	for _, text := range []string{plan, plan + plan, stamped.String()} {
		input, releases := read(t, text)
		expect(t, "[] 2 2", input.Gaps, len(input.Objects), len(releases))
		const address = `module.eks.aws_eks_node_group.this["a b"]`
		group := named(t, input.Objects, address)
		expect(t, "2 1 true 29", named(t, input.Before, address).Cloud.NodeGroup.HopLimit, group.Cloud.NodeGroup.HopLimit, group.Cloud.NodeGroup.Rolls, group.Locate("hop_limit").Line)
		role := named(t, input.Objects, "aws_iam_role_policy.scale").Cloud.Role
		expect(t, "scaler false [ec2:Describe*]", role.Name, role.Complete, role.Policies[0].Statements[0].Actions)
		expect(t, "&{coredns v1.8.7-eksbuild.1  false false}", named(t, input.Before, "aws_eks_addon.old").Cloud.Addon)
		expect(t, "external-dns true", releases[0].Chart, releases[0].Origin.Doubtful)
		expect(t, "map[args.0:--once region:a -> b token:planted-new]", releases[0].Unrendered().Release.Values)
		expect(t, "map[args.0:--once token:planted-old]", releases[1].Unrendered().Release.Values)
	}
}

func TestCutOffTextBlocks(t *testing.T) {
	plan := fixture(t, "changes.txt")
	for end := strings.Index(plan, "# module.eks"); end < strings.Index(plan, "Plan:"); end += 13 {
		if input, _ := read(t, plan[:end]); len(input.Gaps) == 0 || !input.Gaps[0].Blocking {
			t.Fatalf("no gap when cut at byte %d", end)
		}
	}
}

func TestTextWithoutChanges(t *testing.T) {
	for text, kind := range map[string]string{
		"aws_vpc.a: Refreshing state... [id=a]\nError: no credentials\n": "",
		"# aws_vpc.a will be created\nresource \"aws_vpc\" \"a\" {\n}\n": "",
		"No changes. Your infrastructure matches the configuration.\n":   "plan",
	} {
		input, _ := ReadText(strings.NewReader(text), "plan", limits.Default())
		expect(t, kind+" []", input.Kind, input.Gaps)
	}
}

func TestReplacementKeepsItsNames(t *testing.T) {
	input, _ := read(t, `  # aws_eks_node_group.a must be replaced
-/+ resource "aws_eks_node_group" "a" {
      ~ ami_type = "AL2_x86_64" -> "AL2023_x86_64_STANDARD" # forces replacement
      ~ id       = "prod:general" -> (known after apply)
        # (7 unchanged attributes hidden)
    }
Plan: 1 to add, 0 to change, 1 to destroy.`)
	group := input.Objects[0].Cloud.NodeGroup
	expect(t, "prod general AL2023_x86_64_STANDARD true 0", group.Cluster, group.Name, group.AMIType, group.Rolls, group.HopLimit)
}
