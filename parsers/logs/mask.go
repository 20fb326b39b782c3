package logs

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const masked = "***"

// secret is a kind of credential. Its pattern runs only on text that holds one of its hints, in
// lower case, and its first group is what stays.
type secret struct {
	hints   []string
	pattern func() *regexp.Regexp
}

var secrets = sync.OnceValue(func() []secret {
	kind := func(source string, hints ...string) secret {
		return secret{hints, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })}
	}
	const names = `(?:password|passwd|_pass|pwd|passphrase|token|secret|(?:secret|access|api|private|account)[_-]?key|key-data|credentials)`
	return []secret{
		kind(`(-----BEGIN [A-Z ]*PRIVATE KEY-----)[^-]*`, "private key"),
		kind(`()\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`, "akia", "asia"),
		kind(`()\b(?:IQoJb3Jp|FwoGZXIv|FQoGZXIv)[\w/+=%]{20,}`, "iqojb3jp", "ogzxiv"),
		kind(`()\beyJ[\w-]{8,}(?:\.[\w-]*){0,2}`, "eyj"),
		kind(`(k8s-aws-v1\.)[\w=-]+`, "k8s-aws-v1"),
		kind(`((?i:bearer) |(?i:authorization)\W{1,4}(?i:basic|token) )[\w.~+/=-]{8,}`, "bearer ", "authorization"),
		kind(`(://[^\s/:@]*:)[^\s/]+(@)`, "@"),
		kind(`(?i)((?:X-Amz-(?:Signature|Credential|Security-Token)|\bSignature|\bsig)=)[^\s&"']+`, "x-amz-", "signature=", "sig="),
		kind(`()\b(?:gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|cbt|ptt)-[\w.-]{16,}|xox[a-z]-[\w-]{10,})`,
			"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "gldt-", "glcbt-", "glptt-", "xox"),
		// A refused patch is printed whole, as JSON or as a Go map.
		kind(`(\b(?:stringData|data)\\*"?: ?(?:\{|map\[))[^}\]]+`, "data"),
		kind(`(?i)(`+names+`\\*", ?\\*"value\\*": ?\\*")[^"\\]+`, `"value`),
		kind(`(--from-literal[= ]["']?[\w.-]+=|(?: -u|--user) ["']?[^\s:]+:)\S+`, "--from-literal", " -u ", "--user "),
		kind(`(hooks\.slack\.com/services/)[\w/]+`, "hooks.slack"),
		kind(`(?i)(`+names+`(?:["']? ?= ?|["']?: ?)["'])[^"']+`, "pass", "pwd", "token", "secret", "key", "credentials"),
		// A colon that no space follows is part of an ARN or a user's name.
		kind(`(?i)(`+names+`["']? ?= ?|pass(?:word|wd)["']?: ?|--[\w-]*(?:password|token) )[^\s"'&*]+`,
			"pass", "pwd", "token", "secret", "key", "credentials"),
		// After "token:" a plain word is the next link of an error's chain.
		kind(`(?i)(`+names+`["']?: )(?:[a-z]*[\d/+=_][^\s"']*[^\s"':]|[a-z]{32,})`, "token", "secret", "key", "credentials"),
	}
})

// mask hides credentials, and drops characters that would act on a terminal.
func mask(text string) string {
	lower := strings.ToLower(text)
	for _, s := range secrets() {
		for _, hint := range s.hints {
			if strings.Contains(lower, hint) {
				text = s.pattern().ReplaceAllString(text, "${1}"+masked+"${2}")
				break
			}
		}
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}
