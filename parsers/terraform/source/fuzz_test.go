package source

import (
	"encoding/json"
	"testing"
	"testing/fstest"
)

// FuzzEvaluate runs the job without a worker, which would hide a panic as a gap.
func FuzzEvaluate(f *testing.F) {
	f.Add("variable \"a\" { default = {b = [1, 2]} }\nlocals { c = {for k, v in var.a : k => length(v) if k != \"\"} }\n"+
		"resource \"aws_eks_cluster\" \"a\" {\n  for_each = local.c\n  version = \"1.${each.value + 28}\"\n  name = try(var.a.b[*], format(\"%s\", 1))\n}\n", "a = {d = [3]}\n")
	f.Add("resource \"helm_release\" \"a\" {\n  count = 1 > 0 ? 1 : 0\n  values = [yamlencode(merge(yamldecode(\"a: 1\"), {b = join(\",\", split(\".\", \"a.b\"))}))]\n"+
		"  dynamic \"set\" {\n    for_each = toset([\"a\"])\n    content { name = substr(set.key, 0, element([1], 2)) }\n  }\n}\nmodule \"m\" { source = \"./\" }\n", "")
	f.Fuzz(func(t *testing.T, main, variables string) {
		result := evaluate(fstest.MapFS{"main.tf": {Data: []byte(main)}, "terraform.tfvars": {Data: []byte(variables)}}, ".")
		if _, err := json.Marshal(result); err != nil {
			t.Fatalf("the result cannot leave a worker: %v", err)
		}
	})
}
