package identity

import (
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/iam"
)

func policy(t *testing.T, statements string) *snapshot.Policy {
	t.Helper()
	parsed, ok := iam.ParsePolicy([]byte(`{"Statement": [` + statements + `]}`))
	if !ok {
		t.Fatalf("%s is no policy", statements)
	}
	return parsed
}

func TestEvaluate(t *testing.T) {
	const other = `{"Effect": "Allow", "Action": "s3:*", "Resource": "*"}`
	const all = `{"Effect": "Allow", "Action": "*", "Resource": "*"},`
	for _, test := range []struct {
		statements string
		managed    []string
		partial    bool
		want       Verdict
	}{
		{statements: `{"Effect": "Allow", "Action": "EC2:describe*", "Resource": "*"}`, want: Allowed},
		{statements: `{"Effect": "Allow", "NotAction": "iam:*", "Resource": "*"}`, want: Allowed},
		{statements: `{"Effect": "Allow", "NotAction": "ec2:*", "Resource": "*"}`, want: Missing},
		{statements: all + `{"Effect": "Deny", "Action": "ec2:DescribeInstance?ypes", "Resource": "*"}`, want: Denied},
		{statements: all + `{"Effect": "Deny", "Action": "ec2:*", "Resource": "*", "Condition": {"Bool": {"a": "true"}}}`, want: Allowed},
		{statements: `{"Effect": "Allow", "Action": "${unknown}", "Resource": "*"}`, want: Unknown},
		{statements: other, partial: true, want: Unlisted},
		{statements: other, managed: []string{"AmazonEKSWorkerNodePolicy"}, want: Allowed},
		{statements: other, managed: []string{"AmazonSSMManagedInstanceCore"}, want: Missing},
		{statements: other, managed: []string{"SomePolicyOfNextYear"}, want: Unknown},
	} {
		role := &snapshot.Role{Policies: []*snapshot.Policy{policy(t, test.statements)}, Managed: test.managed, Complete: !test.partial}
		if got := evaluate(role, "ec2:DescribeInstanceTypes"); got != test.want {
			t.Errorf("%s with %v: got %s, want %s", test.statements, test.managed, got, test.want)
		}
	}
}

func TestTrust(t *testing.T) {
	web := func(operator, subject string) string {
		return `{"Effect": "Allow", "Action": "sts:AssumeRoleWithWebIdentity", "Condition": {"` + operator + `": {"x:sub": "` + subject + `"}}}`
	}
	pods := func(actions string) string {
		return `{"Effect": "Allow", "Action": ` + actions + `, "Principal": {"Service": "pods.eks.amazonaws.com"}}`
	}
	for _, test := range []struct {
		statements string
		way        Way
		trusted    bool
	}{
		{web("StringEquals", "system:serviceaccount:shop:web"), IRSA, true},
		{web("StringEquals", "system:serviceaccount:shop:*"), IRSA, false},
		{web("ForAnyValue:StringLike", "system:serviceaccount:shop:*"), IRSA, true},
		{web("StringEquals", "system:serviceaccount:${unknown}:web"), IRSA, true},
		{web("StringEquals", "a") + "," + web("StringEquals", "system:serviceaccount:shop:web"), IRSA, true},
		{pods(`["sts:AssumeRole", "sts:TagSession"]`), IRSA, false},
		{pods(`["sts:AssumeRole", "sts:TagSession"]`), PodIdentity, true},
		{pods(`"sts:AssumeRole"`), PodIdentity, false},
	} {
		if got := distrust(policy(t, test.statements), test.way, "shop", "web"); (got == nil) != test.trusted {
			t.Errorf("%s by %s: got %+v", test.statements, test.way, got)
		}
	}
}
