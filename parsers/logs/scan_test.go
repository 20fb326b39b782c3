package logs

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode/utf8"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

const testSignatures = `
- id: refused
  variants:
    - literal: would violate the pod's disruption budget
      pattern: 'evicting pod "(?P<pod>[^"]+)": would violate'
  context: ['evicting pod (?P<namespace>\S+)/(?P<pod>\S+)']
  recoveries:
    - {literal: " evicted", pattern: 'pod/(?P<pod>\S+) evicted'}
    - {literal: " drained", pattern: 'node/(?P<node>\S+) drained'}
- id: denied
  variants:
    - literal: AccessDenied
      pattern: 'AccessDenied \(403\)(?: for (?P<action>\S+))?'
      unless: 'ignoring AccessDenied'
- id: no-role
  variants: [{literal: WebIdentityErr}]
  overrides: [denied]
- id: join
  variants: [{literal: Instances failed to join the cluster}]
  context: ['Node Group \((?P<group>\S+)\)']
- id: oom
  variants: [{literal: OOMKilled, pattern: 'Reason: OOMKilled'}]
`

func testMatcher(t testing.TB) *Matcher {
	t.Helper()
	signatures, err := knowledge.ParseSignatures([]byte(testSignatures))
	if err != nil {
		t.Fatal(err)
	}
	m, err := NewMatcher(signatures)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func refusal(pod string) string {
	return fmt.Sprintf("error when evicting pod %q: would violate the pod's disruption budget\n", pod)
}

func summary(failures []*snapshot.Failure) string {
	var parts []string
	for _, f := range failures {
		parts = append(parts, fmt.Sprintf("%s %d-%d x%d %s", f.Signature, f.Line, f.LastLine, f.Count, fmt.Sprint(f.Fields)[3:]))
	}
	return strings.Join(parts, "; ")
}

func TestScan(t *testing.T) {
	const denied, join = "AccessDenied (403)\n", "Instances failed to join the cluster"
	noise := strings.Repeat("I0420 03:05:37.604341 1 main.go:229] Starting main loop\n", 20000)
	for name, test := range map[string]struct{ log, want string }{
		"repeats":           {refusal("a") + refusal("b") + refusal("a"), "refused 1-3 x2 [pod:a]; refused 2-2 x1 [pod:b]"},
		"recovered":         {refusal("a") + refusal("b") + "pod/a evicted\n", "refused 2-2 x1 [pod:b]"},
		"failed again":      {refusal("a") + "pod/a evicted\n" + refusal("a"), "refused 1-3 x2 [pod:a]"},
		"drained":           {"$ kubectl drain n1 --force\n" + refusal("a") + "node/n1 drained\n", ""},
		"another drained":   {"$ kubectl drain n1\n" + refusal("a") + "node/n2 drained\n", "refused 2-2 x1 [node:n1 pod:a]"},
		"agreeing context":  {"evicting pod x/a\nevicting pod y/b\n" + refusal("a") + refusal("b"), "refused 3-3 x1 [namespace:x pod:a]; refused 4-4 x1 [namespace:y pod:b]"},
		"context is fenced": {"Node Group (a): " + join + "\n\nError: " + join, "join 1-1 x1 [group:a]; join 3-3 x1 []"},
		"unless":            {"ignoring " + denied, ""},
		"digits matter":     {denied + "AccessDenied (404)\n", "denied 1-1 x1 []"},
		"overridden":        {"WebIdentityErr: no credentials\ncaused by: " + denied + "\n" + denied, "no-role 1-1 x1 []; denied 4-4 x1 []"},
		"SDK dump":          {box("Error: " + join + "\n{\n  Message_: \"" + join + "\"\n}"), "join 2-2 x1 []"},
		"-json":             {wrapped(join)["terraform -json"], "join 1-1 x1 []"},
		"escaped lines":     {"\n" + wrapped(join)["atlantis server at 60"], "join 2-2 x1 []"},
		"distant prompt":    {"me@host:~$ kubectl -n ops logs -c app web-0\n" + noise + denied, "denied 20002-20002 x1 [namespace:ops pod:web-0]"},
		"next prompt":       {"$ kubectl logs web-0\n$ cat other.log\n" + denied, "denied 3-3 x1 []"},
		"no pod":            {"$ kubectl logs deploy/web\n" + denied, "denied 2-2 x1 []"},
		"helm":              {"helm upgrade -f v.yaml --install shop ./chart\n" + denied, "denied 2-2 x1 [release:shop]"},
		"stern":             {"ops web-5f6d7c8b94-r3t7x web " + denied, "denied 1-1 x1 [namespace:ops pod:web-5f6d7c8b94-r3t7x]"},
		"cluster-info dump": {
			"==== START logs for container c of pod ops/web ====\n" + denied + "==== END logs for container c of pod ops/web ====\n" + denied,
			"denied 2-2 x1 [namespace:ops pod:web]; denied 4-4 x1 []",
		},
	} {
		if got := summary(Unrecovered(scan(t, testMatcher(t), test.log))); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestTimes(t *testing.T) {
	for prefix, want := range map[string]string{
		actionsStamp:                               "2026-05-06 03:02:43",
		"2020-09-14T11:02:36+01:00 [!]  ":          "2020-09-14 10:02:36",
		"2024-01-18 09:40:51 [ℹ]  ":                "2024-01-18 09:40:51",
		"E0825 07:17:31.023517  1 main.go:138] ":   "0000-08-25 07:17:31",
		"May  8 07:42:30 host kubelet[41207]: ":    "0000-05-08 07:42:30",
		`{"level":"error","ts":1700000000.5,"m":"`: "2023-11-14 22:13:20",
	} {
		f := scan(t, testMatcher(t), prefix+refusal("a"))[0]
		if got := f.First.Format(time.DateTime); got != want || !f.Last.Equal(f.First) {
			t.Errorf("%q: got %s, want %s", prefix, got, want)
		}
	}
}

func TestBlockEdgesLoseAndRepeatNothing(t *testing.T) {
	m := testMatcher(t)
	message := box("Instances failed to join\nthe cluster") + "\n"
	for shift := 0; shift < len(message); shift += 5 {
		for _, filler := range []string{"\n", "x"} {
			log := strings.Repeat(filler, blockSize-shift-1) + "\n" + message + strings.Repeat("y", 2*margin)
			line := strings.Count(log[:strings.Index(log, "Instances")], "\n") + 1
			if got, want := summary(scan(t, m, log)), fmt.Sprintf("join %d-%d x1 []", line, line); got != want {
				t.Fatalf("shift %d: got %q, want %q", shift, got, want)
			}
		}
	}
	if got := summary(scan(t, m, strings.Repeat(refusal("a"), 50000))); got != "refused 1-50000 x50000 [pod:a]" {
		t.Error(got)
	}
}

func TestDistinctFailuresAreCapped(t *testing.T) {
	var stuck, passing strings.Builder
	for i := range 1000 {
		pod := fmt.Sprint("web-", i)
		stuck.WriteString(refusal(pod))
		passing.WriteString(refusal(pod) + "pod/" + pod + " evicted\n")
	}
	failures, total := scan(t, testMatcher(t), stuck.String()), 0
	for _, f := range failures {
		total += f.Count
	}
	if len(failures) != mostEntries || total != 1000 {
		t.Errorf("%d entries count %d", len(failures), total)
	}
	if got := summary(Unrecovered(scan(t, testMatcher(t), passing.String()+refusal("db")))); got != "refused 2001-2001 x1 [pod:db]" {
		t.Error(got)
	}
}

func TestRecoveryInAnotherFile(t *testing.T) {
	m := testMatcher(t)
	for stamp, open := range map[string]int{"": 0, "2026-05-06T04:00:00Z ": 0, "2026-05-06T02:00:00Z ": 1, "I0506 02:00:00.1 1 a.go:1] ": 1} {
		recovery, _ := m.Scan(strings.NewReader(stamp+"pod/a evicted"), "other.log")
		if got := Unrecovered(append(recovery, scan(t, m, actionsStamp+refusal("a"))...)); len(got) != open {
			t.Errorf("%q: %s", stamp, summary(got))
		}
	}
}

func TestBadInput(t *testing.T) {
	m := testMatcher(t)
	junk := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	for name, before := range map[string]string{"junk": string(junk), "long line": strings.Repeat("word ", 1<<20), "escapes": strings.Repeat(`\`, 1<<20)} {
		failures := scan(t, m, before+" \xff\xfe "+refusal("a"))
		if len(failures) != 1 || !utf8.ValidString(failures[0].Excerpt) || len(failures[0].Excerpt) > 310 {
			t.Errorf("%s: %s", name, summary(failures))
		}
	}
	failures, err := m.Scan(io.MultiReader(strings.NewReader(refusal("a")), iotest.ErrReader(io.ErrUnexpectedEOF)), "cut.log")
	if len(failures) != 1 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("truncated: %s, %v", summary(failures), err)
	}
}

func TestFaultyPatternIsReported(t *testing.T) {
	signatures := []*knowledge.Signature{{ID: "own", Variants: []knowledge.Variant{{Literal: "bad", Pattern: "("}}}}
	m, _ := NewMatcher(signatures)
	if _, err := m.Scan(strings.NewReader("bad"), "a.log"); err == nil || Validate(signatures) == nil {
		t.Error("no error")
	}
	if err := Validate(knowledge.Signatures()); err != nil {
		t.Error(err)
	}
}

func FuzzScan(f *testing.F) {
	for _, log := range wrapped(refusal("a") + "$ kubectl logs -n a b\npod/a evicted") {
		f.Add(log)
	}
	m := testMatcher(f)
	f.Fuzz(func(t *testing.T, log string) { scan(t, m, log) })
}
