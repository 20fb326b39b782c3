package manifest

import (
	"strings"
	"testing"
)

func FuzzRead(f *testing.F) {
	f.Add("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\nspec:\n  replicas: 2\n  template:\n    spec:\n" +
		"      containers: [{image: a, resources: {requests: {cpu: 100m}}}]\n---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nspec: {minAvailable: 50%}\n")
	f.Add("apiVersion: v1\nitems:\n- &a {apiVersion: v1, kind: Pod, metadata: {uid: a}, status: {conditions: [{type: Ready}]}}\n- <<: *a\nkind: List\n")
	f.Add(`{"apiVersion":"v1","items":[{"metadata":{"name":"a"},"spec":{"taints":[{"key":"a"}]}}],"kind":"NodeList"}`)
	f.Add(releaseHolder("Secret", "deployed", 1, "apiVersion: v1\nkind: Service\n"))
	f.Fuzz(func(t *testing.T, text string) {
		for _, object := range read(text).Objects {
			if object.Kind == "" || object.Locate("spec.replicas").Line < 0 {
				t.Fatalf("%+v has no kind or no line", object)
			}
		}
		for _, gap := range Read(strings.NewReader(text), Source{File: "f", Line: 1, Limit: 64}).Gaps {
			if gap.File != "f" || gap.Reason == "" {
				t.Fatalf("%+v does not say where and why", gap)
			}
		}
	})
}
