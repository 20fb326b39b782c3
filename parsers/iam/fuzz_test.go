package iam

import "testing"

func FuzzRead(f *testing.F) {
	f.Add([]byte(document))
	f.Add([]byte(`{"PolicyVersion":{"Document":"%7B%22Statement%22%3A%5B%5D%7D"}}`))
	f.Add([]byte(`{"RoleDetailList":[{"RoleName":"a","AssumeRolePolicyDocument":` + document + `,"AttachedManagedPolicies":[{"PolicyArn":"a"}]}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		Is(text)
		if policy, ok := ParsePolicy(text); ok && policy == nil {
			t.Fatal("a policy that parsed is nil")
		}
		for _, object := range Read(text, "f").Objects {
			if object.Cloud == nil {
				t.Fatalf("%+v is no cloud object", object)
			}
		}
	})
}
