package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/upgradelint/upgradelint/internal/finding"
)

type form func(string) string

func replacing(old, with string) form {
	return func(text string) string { return strings.ReplaceAll(text, old, with) }
}

func between(above, below string) form {
	return func(text string) string { return above + text + below }
}

func asPowerShell(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	return encoded
}

// savedForms are what an editor or a shell does to any text.
func savedForms() map[string]form {
	return map[string]form{
		"CRLF": replacing("\n", "\r\n"), "UTF-8 mark": between("\uFEFF", ""), "UTF-16": asPowerShell,
		"trailing spaces": replacing("\n", "  \n"), "blank lines": between("\n\n", "\n\n"), "no last newline": strings.TrimSpace,
	}
}

func judgedText(t *testing.T, name, text string) outcome {
	t.Helper()
	return judged(t, "check", "--to", "1.32", filepath.Join(laidOut(t, map[string]string{name: text}), name))
}

func TestOrdinaryFormsGiveTheSameVerdict(t *testing.T) {
	forms := savedForms()
	forms["prompt"] = between("$ ./collect.sh prod\n", "$ \n")
	forms["warning"] = between("Warning: policy/v1beta1 PodSecurityPolicy is deprecated in v1.21+, unavailable in v1.25+\n", "")
	forms["title"] = between("Production before the upgrade\n\n", "")
	forms["comment"] = between("# production\n", "")
	forms["fence"] = between("```\n", "```\n")
	for name, text := range promised(t, "samples") {
		want := judgedText(t, name, text)
		if want.exit == finding.ExitFailure {
			t.Fatalf("%s: %v", name, want)
		}
		for label, save := range forms {
			if got := judgedText(t, name, save(text)); got.String() != want.String() {
				t.Errorf("%s with %s:\ngot  %v\nwant %v", name, label, got, want)
			}
		}
		if got := judgedText(t, "мой кластер/本番 "+strings.ToUpper(name), text); got.String() != want.String() {
			t.Errorf("%s under another name:\ngot  %v\nwant %v", name, got, want)
		}
	}
}

func TestMisleadingSpaceIsNeverMisread(t *testing.T) {
	samples := promised(t, "samples")
	for cause, save := range map[string]form{
		"carriage return": replacing("\n", "\r"), "indented with no-break": replacing("  ", "\u00a0\u00a0"),
		"zero bytes":             between("", asPowerShell("# more\n")),
		"followed by a no-break": replacing("kind: D", "kind:\u00a0D"), "no quotes": replacing("replicas: 1", `replicas: "1"`),
	} {
		if got := judgedText(t, "a.yaml", save(samples["manifest.yaml"])); !strings.Contains(fmt.Sprint(got.Gaps), cause) {
			t.Errorf("no gap says %q: %v", cause, got.Gaps)
		}
	}
	plan := samples["plan.txt"]
	if got := judgedText(t, "plan.txt", strings.ReplaceAll(plan, " ", "\u00a0")); got.String() != judgedText(t, "plan.txt", plan).String() {
		t.Errorf("a plan with no-break spaces gave %v", got)
	}
}

func TestJoinedFilesKeepEveryObject(t *testing.T) {
	samples := promised(t, "samples")
	for name, joint := range map[string]string{"manifest.yaml": "---\n", "dump.yaml": "", "dump.json": ""} {
		first, second := samples[name]+joint, strings.ReplaceAll(samples[name], "shop", "store")
		want := judgedText(t, name, first+second)
		if got := judgedText(t, name, "\uFEFF"+first+"\uFEFF"+second); got.String() != want.String() {
			t.Errorf("%s with two marks:\ngot  %v\nwant %v", name, got, want)
		}
		if got := judgedText(t, name, first+"\uFEFF"+second); got.String() != want.String() && got.exit != finding.ExitFailure {
			t.Errorf("%s with a late mark:\ngot  %v\nwant %v", name, got, want)
		}
	}
}

func TestAListsItemMayBeAnAlias(t *testing.T) {
	const list = "apiVersion: v1\nkind: List\nx: &job {apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: a}}\nitems: [*job]\n"
	if got := judgedText(t, "a.yaml", list); !strings.Contains(got.String(), "api-removed") {
		t.Errorf("the item was not judged: %v", got)
	}
}

func TestOrdinaryFormsOfARepository(t *testing.T) {
	texts := promised(t, "repository")
	check := func(save form) outcome {
		saved := map[string]string{}
		for name, text := range texts {
			saved[name] = save(text)
		}
		folder := laidOut(t, saved)
		return judged(t, "check", folder, "--config", filepath.Join(folder, ".upgradelint.yaml"))
	}
	want := check(between("", ""))
	if strings.Count(want.String(), "pdb-blocks-eviction:error") != 3 || len(want.Gaps) > 0 {
		t.Fatalf("the chart, the overlay and the manifest should each block: %v", want)
	}
	forms := savedForms()
	forms["unquoted version"], forms["full version"] = replacing(`"1.30"`, "1.30"), replacing(`to: "1.30"`, "to: v1.30.2-eks-abc")
	forms["empty documents"] = func(text string) string { return strings.ReplaceAll(text, "\n---\n", "\n---\n---\n# nothing\n---\n") }
	forms["merge keys"] = replacing("  minAvailable: 1\n", "  <<: &bound {minAvailable: 1}\n")
	for label, save := range forms {
		if got := check(save); got.String() != want.String() {
			t.Errorf("%s:\ngot  %v\nwant %v", label, got, want)
		}
	}
}

func TestACutDumpOrPlanIsNeverClean(t *testing.T) {
	samples := promised(t, "samples")
	samples["yaml.txt"], samples["json.txt"] = samples["dump.yaml"], samples["dump.json"]
	// A cut can be told once the text shows what it is, and until its closing words.
	for name, span := range map[string][2]string{
		"dump.yaml": {"items:", "kind: List"}, "dump.json": {`"apiVersion"`, "\n}"},
		"yaml.txt": {"items:", "kind: List"}, "json.txt": {`"apiVersion"`, "\n}"},
		"plan.json": {`"terraform_version":`, "}}}]}"}, "plan.txt": {"actions:", "0 to add"},
	} {
		text := samples[name]
		for cut := strings.Index(text, span[0]) + len(span[0]); cut < strings.LastIndex(text, span[1])+len(span[1]); cut += 1 + cut%3 {
			// A sound neighbour keeps the run from failing only because nothing was recognised.
			folder := laidOut(t, map[string]string{name: text[:cut], "other.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n"})
			if got := judged(t, "check", "--to", "1.32", folder); got.exit != finding.ExitFailure {
				t.Errorf("%s cut after %q: %v", name, text[max(0, cut-20):cut], got)
			}
		}
	}
}

func TestOrderAndNamesDoNotChangeAVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sample := promised(t, "samples")["manifest.yaml"]
	for range 20 {
		var plain, renamed []string
		for i, name := range random.Perm(4) {
			app := strings.NewReplacer(
				"replicas: 1", fmt.Sprint("replicas: ", random.IntN(4)), "v1beta1", []string{"v1", "v1beta1"}[random.IntN(2)],
				"minAvailable: 1", []string{"minAvailable: 1", "minAvailable: 75%", "maxUnavailable: 0", "maxUnavailable: 1"}[random.IntN(4)],
				"app: web", fmt.Sprint("app: label", random.IntN(3)),
			).Replace(sample)
			plain = append(plain, strings.Split(strings.ReplaceAll(app, "web", fmt.Sprint("web", i)), "---\n")...)
			renamed = append(renamed, strings.Split(strings.NewReplacer("web", fmt.Sprint("api", name), "shop", "store").Replace(app), "---\n")...)
		}
		random.Shuffle(len(renamed), func(i, j int) { renamed[i], renamed[j] = renamed[j], renamed[i] })
		before, after := strings.Join(plain, "---\n"), strings.Join(renamed, "---\n")
		if want, got := judgedText(t, "a.yaml", before), judgedText(t, "a.yaml", after); got.String() != want.String() {
			t.Fatalf("%v for\n%s\nbut %v for\n%s", want, before, got, after)
		}
	}
}
