package eksctl

import (
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/parsers/manifest"
)

func FuzzObjects(f *testing.F) {
	f.Add(config)
	f.Add("apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nnodeGroups: [null, 1, {iam: []}]\niam: {serviceAccounts: {}}\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, source := range manifest.Read(strings.NewReader(text), manifest.Source{File: "f", Line: 1, Limit: 1 << 20}).Objects {
			for _, object := range Objects(source) {
				if object.Cloud == nil || object.Locate("version").File != "f" {
					t.Fatalf("%+v is no cloud object of this file", object)
				}
			}
		}
	})
}
