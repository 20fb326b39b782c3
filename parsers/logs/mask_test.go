package logs

import (
	"strings"
	"testing"
)

func TestCredentialsAreMasked(t *testing.T) {
	const value = "S3CR3TS3CR3TS3CR"
	for _, form := range []string{
		"AKIA%", "aws_secret_access_key = %", "IQoJb3JpZ2lu%", "Authorization: Bearer %", "eyJhbGciOiJI.%.%", "k8s-aws-v1.%",
		"https://me:%@host/x", "?X-Amz-Signature=%&a=b", "password=%", `"token": "a %"`, "secret: %", "--token %",
		"ghp_%%", "glpat-%", "xoxb-%", "-----BEGIN RSA PRIVATE KEY----- % %",
		"map[password:%]", `{"data":{"a":"%","b":"%"}}`, `"stringData":map["a":"%"]`, `{\"data\":{\"a\":\"%\"}}`,
		`{"name":"DB_PASSWORD","value":"%"}`, "--from-literal=a=%", "--docker-password %", "curl -u me:%", "DB_PASS=%",
	} {
		log := "AccessDenied (403) for " + strings.ReplaceAll(form, "%", value)
		if f := scan(t, testMatcher(t), log)[0]; strings.Contains(f.Excerpt+f.Fields["action"], "S3CR") {
			t.Errorf("%q shows as %q, %v", form, f.Excerpt, f.Fields)
		}
	}
}

func TestNamesAreNotMasked(t *testing.T) {
	for _, text := range []string{
		"arn:aws:secretsmanager:eu-west-1:1:secret:db", "system:serviceaccount:external-secrets:token", `secret "db" not found`,
		`missing key "app.kubernetes.io/managed-by": must be set`, "NoCredentialProviders: no valid providers",
		"failed to retrieve credentials: RequestError", "failed to get token: AccessDenied",
	} {
		if got := mask(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
