package helm

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

const maxExcerpt = 200

var (
	secretWords = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)secret|passw|pwd|token|credential|private|auth|cert|key\b|\bpass\b|\bpin\b|://`)
	})
	// plainKeys hold counts, versions and names, whatever the chart.
	plainKeys = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(^|\.)(tag|image|repository|digest|kind|\w*version|\w*replica\w*|minAvailable|maxUnavailable|unhealthyPodEvictionPolicy)$`)
	})
	actions = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`{{.*?}}`) })
)

// valuesExcerpt shows a values line whole only if its value cannot be a secret, and else its key.
func valuesExcerpt(key string, value any, line string) string {
	switch value := value.(type) {
	case nil, bool:
		return line
	case map[string]any:
		if len(value) == 0 {
			return line
		}
	default:
		if plainKeys().MatchString(key) && !secretWords().MatchString(line) {
			return line
		}
	}
	if strings.HasSuffix(line, ":") && !strings.Contains(line, ": ") && !strings.HasPrefix(strings.TrimSpace(line), "-") {
		return line
	}
	return ""
}

// templateExcerpt shows a template line unless a secret could have been written into it.
// Arguments, variables and annotations are free text, so there it must hold nothing but actions.
func templateExcerpt(field, line string) string {
	line = strings.TrimRight(line, " \t\r\n")
	if len(line) > maxExcerpt || secretWords().MatchString(line) {
		return ""
	}
	freeText := slices.ContainsFunc(strings.Split(field, "."), func(step string) bool {
		return slices.Contains([]string{"args", "command", "env", "data", "stringData", "annotations"}, step)
	})
	if literal := strings.TrimSpace(actions().ReplaceAllString(line, "")); freeText && literal != "" && !strings.HasSuffix(literal, ":") {
		return ""
	}
	return line
}
