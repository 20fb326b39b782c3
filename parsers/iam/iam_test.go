package iam

import (
	"fmt"
	"net/url"
	"testing"
)

const document = `{"Version":"2012-10-17","Statement":{"Effect":"Deny","NotAction":"s3:*","Resource":["*"],` +
	`"Principal":{"Service":"pods.eks.amazonaws.com"},"Condition":{"Bool":{"secure":false}}}}`

func TestPolicyInEveryWrapping(t *testing.T) {
	for _, text := range []string{
		document,
		`{"PolicyVersion":{"Document":` + document + `}}`,
		`{"PolicyVersion":{"Document":"` + url.PathEscape(document) + `"}}`,
	} {
		input := Read([]byte(text), "policy.json")
		got := fmt.Sprint(Is([]byte(text)), input.Gaps, input.Objects[0].Cloud.Policy.Statements)
		if want := "true [] [{true [] [s3:*] [*] [pods.eks.amazonaws.com] [{Bool secure [false]}]}]"; got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestRoles(t *testing.T) {
	detail := `{"RoleDetailList":[{"RoleName":"a","AssumeRolePolicyDocument":` + document + `,"RolePolicyList":[],"AttachedManagedPolicies":[{"PolicyArn":"%s"}]}]}`
	for text, want := range map[string]string{
		`{"Role":{"RoleName":"a","AssumeRolePolicyDocument":` + document + `}}{"RoleName":"a","PolicyDocument":` + document + `}`: "1 [] false",
		fmt.Sprintf(detail, "arn:aws:iam::aws:policy/Known"):                                                                      "0 [Known] true",
		fmt.Sprintf(detail, "arn:aws:iam::1:policy/unseen"):                                                                       "0 [] false",
	} {
		role := Read([]byte(text), "role.json").Objects[0].Cloud.Role
		if got := fmt.Sprint(len(role.Policies), role.Managed, role.Complete); got != want || role.Trust == nil || !Is([]byte(text)) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestBadInputBlocks(t *testing.T) {
	for text, want := range map[string]string{
		"{\"Statement\":[\n{":                     "truncated 2",
		"{\"Statement\":[\n\n}":                   "parse-error 3",
		`{"Statement":[{"Effect":"${unknown}"}]}`: "parse-error 1",
	} {
		if gap := Read([]byte(text), "policy.json").Gaps[0]; fmt.Sprint(gap.Code, " ", gap.Line) != want || !gap.Blocking {
			t.Errorf("%s: got %v", text, gap)
		}
	}
	if Is([]byte(`{"Resources":{"Role":{"PolicyDocument":` + document + `}}}`)) {
		t.Error("a CloudFormation template passed for a policy")
	}
}
