package userdata

import (
	"strings"
	"testing"
)

func FuzzRead(f *testing.F) {
	f.Add("#!/bin/bash\n/etc/eks/bootstrap.sh prod \\\n  --kubelet-extra-args '--max-pods=9 --node-labels=a=b'\n")
	f.Add("apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  kubelet:\n    flags:\n    - --max-pods=9\n")
	f.Add("L2V0Yy9la3MvYm9vdHN0cmFwLnNoIHByb2Q=")
	f.Fuzz(func(t *testing.T, data string) {
		Read(data)
		for _, name := range Flags(data) {
			if name == "" || strings.ContainsAny(name, "= \n") { // A flag's value may be a secret.
				t.Fatalf("%q is more than a flag's name", name)
			}
		}
	})
}
