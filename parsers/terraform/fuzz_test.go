package terraform

import (
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func wellFormed(t *testing.T, input *snapshot.Input) {
	t.Helper()
	for _, object := range append(input.Objects, input.Before...) {
		if object.Kind == "" || object.Locate("version").Line < 0 {
			t.Fatalf("%+v has no kind or no line", object)
		}
	}
	for _, gap := range input.Gaps {
		if gap.File != "plan" || gap.Reason == "" {
			t.Fatalf("%+v does not say where and why", gap)
		}
	}
}

func FuzzReadJSON(f *testing.F) {
	f.Add(`{"format_version":"1.2","resource_changes":[{"address":"aws_eks_node_group.a[0]","mode":"managed","type":"aws_eks_node_group","change":` +
		`{"actions":["update"],"before":{"version":"1.30"},"after":{"launch_template":[{"id":"a"}]},"after_unknown":{"version":true},"after_sensitive":{}}}],` +
		`"configuration":{"root_module":{"resources":[{"address":"aws_eks_node_group.a","expressions":{"version":{"references":["var.a"]}}}]}}}`)
	f.Add(`{"values":{"root_module":{"child_modules":[{"resources":[{"address":"helm_release.a","mode":"managed","type":"helm_release",` +
		`"values":{"chart":"a","values":["a: 1"],"set":[{"name":"b[0]","value":"c"}]}}]}]}}}`)
	f.Add(`{"serial":1,"resources":[{"mode":"managed","type":"aws_iam_role","name":"a","instances":[{"attributes":{"assume_role_policy":"{}"}}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		IsJSON([]byte(text))
		input, _ := ReadJSON(strings.NewReader(text), "plan", limits.Default())
		wellFormed(t, input)
	})
}

func FuzzReadText(f *testing.F) {
	f.Add("Terraform will perform the following actions:\n  # aws_eks_cluster.a must be replaced\n-/+ resource \"aws_eks_cluster\" \"a\" {\n" +
		"      ~ version = \"1.30\" -> (known after apply)\n      + vpc_config {\n          + ids = [\n              + \"a\",\n            ]\n        }\n    }\nPlan: 1 to add\n")
	f.Add("12:00 # helm_release.a will be updated in-place\n12:01 ~ resource \"helm_release\" \"a\" {\n12:02   ~ values = [\n12:03     - <<-EOT\n" +
		"12:04       a: 1\n12:05     EOT,\n12:06   ]\n12:07   ~ policy = jsonencode(\n12:08     ~ {\n12:09     }\n12:10   )\n12:11 }\n")
	f.Fuzz(func(t *testing.T, text string) {
		IsTextPlan([]byte(text))
		input, _ := ReadText(strings.NewReader(text), "plan", limits.Default())
		wellFormed(t, input)
	})
}
