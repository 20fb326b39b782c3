package kustomize

import (
	"testing"
	"testing/fstest"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
)

func FuzzPlan(f *testing.F) {
	const object = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\n---\nkind: List\nitems: []\n"
	f.Add("resources: [a.yaml, base, ../out]\npatches:\n- path: a.yaml\n- {patch: '[]', target: {kind: A}}\nconfigMapGenerator: [{name: a, files: [b=a.yaml]}]\n", object)
	f.Add("kind: Component\nbases: [.]\ntransformers: [a.yaml]\nhelmCharts: [{name: a, valuesFile: a.yaml, valuesInline: {b: 1}}]\n", object)
	f.Fuzz(func(t *testing.T, kustomization, resource string) {
		fsys := fstest.MapFS{
			"kustomization.yaml": {Data: []byte(kustomization)}, "a.yaml": {Data: []byte(resource)},
			"base/kustomization.yaml": {Data: []byte("resources: [../a.yaml]\n")},
		}
		builder := Builder{Tree: files.NewTree(fsys, ".", "."), Limits: limits.Default(), Ignored: func(string, bool) bool { return false }}
		for _, gap := range builder.Plan(".", nil).gaps {
			if gap.File == "" || gap.Reason == "" {
				t.Fatalf("%+v does not say where and why", gap)
			}
		}
	})
}
