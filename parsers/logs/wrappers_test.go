package logs

import (
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func eachLine(text string, change func(string) string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = change(lines[i])
	}
	return strings.Join(lines, "\n")
}

func prefixed(prefix, text string) string {
	return eachLine(text, func(line string) string { return prefix + line })
}

func wordWrapped(text string, width int, indent string) string {
	return eachLine(text, func(line string) string {
		var wrapped string
		column := 0
		for word := range strings.FieldsSeq(line) {
			if column > 0 && column+1+len(word) > width {
				wrapped, column = wrapped+"\n"+indent, 0
			} else if column > 0 {
				wrapped, column = wrapped+" ", column+1
			}
			wrapped, column = wrapped+word, column+len(word)
		}
		return wrapped
	})
}

func hardCut(text string, width int, format string) string {
	return eachLine(text, func(line string) string {
		var rows []string
		for runes := []rune(strings.ReplaceAll(line, "\t", " ")); len(runes) > 0; runes = runes[min(width, len(runes)):] {
			rows = append(rows, fmt.Sprintf(format, width, string(runes[:min(width, len(runes))])))
		}
		return strings.Join(rows, "\n")
	})
}

func box(text string) string {
	return "╷\n" + prefixed("│ ", text+"\n\n  with module.eks.this,\n") + "\n╵"
}

func colouredBox(text string) string {
	return "\x1b[31m╷\x1b[0m\x1b[0m\n" + eachLine(text, func(line string) string {
		return "\x1b[31m│\x1b[0m \x1b[0m\x1b[1m" + line + "\x1b[0m"
	}) + "\n\x1b[31m╵\x1b[0m"
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

const actionsStamp = "2026-05-06T03:02:43.5226993Z "

func wrapped(text string) map[string]string {
	all := map[string]string{
		"box":            box(text),
		"colour":         colouredBox(text),
		"colour, no ESC": strings.ReplaceAll(colouredBox(text), "\x1b", ""),
		"coloured words": strings.ReplaceAll(text, ": ", ": \x1b[0m\x1b[1m"),
		"CRLF":           strings.ReplaceAll(box(text), "\n", "\r\n"),
		"terraform -json": `{"@level":"error","@message":` + jsonString(text) + `,"@module":"terraform.ui","diagnostic":{"summary":` +
			jsonString(text) + `,"detail":""},"type":"diagnostic"}`,
		"terragrunt":       prefixed("14:21:47.902 STDERR tofu: ", box(text)),
		"atlantis comment": "**Apply Error**\n<details><summary>Show Output</summary>\n\n```\n" + box(text) + "\n```\n</details>",
		"actions":          prefixed(actionsStamp+"##[error]", text),
		"gitlab":           "section_start:1700000420:step_script\r\x1b[0K" + text + "\nsection_end:1700000420:step_script\r\x1b[0K",
		"jenkins":          "[Pipeline] sh\n+ make apply\n" + prefixed("[2026-05-06T03:02:43.522Z] ", text) + "\n[Pipeline] }",
		"pulumi":           "    error: 1 error occurred:\n" + prefixed("    \t", "* creating urn:pulumi:dev::eks::aws: "+text),
		"klog":             "E0825 07:17:31.023517       1 main.go:138] " + text,
		"klog quoted":      `E0825 07:17:31.023517       1 main.go:138] "Failed" err=` + strconv.Quote(text) + ` logger="main"`,
		"zap":              `{"level":"error","ts":"2024-06-25T09:39:08Z","msg":"failed","error":` + jsonString(text) + `}`,
		"logrus":           `time="2024-06-25T09:39:08Z" level=error msg=` + strconv.Quote(text),
		"journald":         prefixed("May 08 07:42:30 host unit[41207]: ", text),
		"ansible":          `fatal: [host]: FAILED! => {"changed": false, "msg": ` + jsonString(text) + `, "rc": 1}`,
	}
	for _, width := range []int{60, 80, 100, 120} {
		folded := wordWrapped(text, width, "")
		for name, log := range map[string]string{
			"box":             box(folded),
			"box in actions":  prefixed("deploy\tApply\t"+actionsStamp, colouredBox(folded)),
			"atlantis server": `{"level":"error","ts":"2024-06-25T09:39:08Z","msg":` + jsonString("exit status 1\n"+colouredBox(folded)) + `,"json":{}}`,
			"YAML":            "  - message: >-\n" + prefixed("      ", folded) + "\n    status: \"True\"",
			"k9s":             hardCut(text, width, "│ %-*s │"),
			"terminal":        hardCut(text, width+20+width/120*20, "%-*s"),
		} {
			all[fmt.Sprint(name, " at ", width)] = log
		}
	}
	return all
}

func builtIn(t testing.TB) *Matcher {
	t.Helper()
	m, err := NewMatcher(knowledge.Signatures())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func scan(t testing.TB, m *Matcher, text string) []*snapshot.Failure {
	t.Helper()
	failures, err := m.Scan(strings.NewReader(text), "ci.log")
	if err != nil {
		t.Fatal(err)
	}
	return failures
}

func TestExamplesSurviveEveryWrapper(t *testing.T) {
	m := builtIn(t)
	for _, signature := range knowledge.Signatures() {
		for i, variant := range append(signature.Variants[:len(signature.Variants):len(signature.Variants)], signature.Recoveries...) {
			example := strings.TrimSpace(variant.Example)
			if example == "" {
				continue
			}
			find := func(log string) *snapshot.Failure {
				for _, f := range scan(t, m, log+"\n") {
					if f.Signature == signature.ID && f.Recovery == (i >= len(signature.Variants)) {
						return f
					}
				}
				return nil
			}
			want := find(example)
			if want == nil {
				t.Errorf("%s: no match in its example %q", signature.ID, example)
				continue
			}
			// What a pattern takes from the start of a table's row is lost where no row starts.
			anchored := strings.HasPrefix(variant.Pattern, "(?:^")
			for wrapper, log := range wrapped(example) {
				if got := find(log); got == nil {
					t.Errorf("%s, %s: no match in %q", signature.ID, wrapper, log)
				} else if !maps.Equal(got.Fields, want.Fields) && (!anchored || got.Fields["pod"] != want.Fields["pod"]) {
					t.Errorf("%s, %s: got %v, want %v in %q", signature.ID, wrapper, got.Fields, want.Fields, log)
				}
			}
		}
	}
}
