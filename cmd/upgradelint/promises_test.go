package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/limits"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text)) // A buffer takes everything.
	_ = writer.Close()
	return packed.String()
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func TestNothingIsFetchedOrRun(t *testing.T) {
	var requests atomic.Int32
	listener := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer listener.Close()
	folder, programs := laidOut(t, promised(t, "network", "LISTENER", listener.URL)), t.TempDir()
	for _, name := range []string{"git", "helm"} {
		if err := os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\n: > \"$0.ran\"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	environment := []string{"PATH=" + programs}
	shows(t, everyOutput(t, folder, environment, "check", "--to", "1.30"),
		"api-removed", "kustomize/git/", "kustomize/transformer/", "kustomize/function/", "remote-module")
	for _, rules := range []string{"send", "schema", "metadata"} {
		everyOutput(t, folder, environment, "check", "schema", "--rules", "rules/"+rules)
	}
	shows(t, everyOutput(t, folder, environment, "check", "schema", "--rules", "rules/send"), "http.send")
	shows(t, everyOutput(t, folder, environment, "check", "schema", "-f", listener.URL+"/values.yaml"), "values.yaml")
	if ran, _ := filepath.Glob(filepath.Join(programs, "*.ran")); requests.Load() > 0 || len(ran) > 0 {
		t.Errorf("%d requests were made, and %v were run", requests.Load(), ran)
	}
}

func TestSecretsReachNoOutput(t *testing.T) {
	const canary = "hunter2Canary"
	manifest := promised(t, "samples")["manifest.yaml"] + "---\napiVersion: v1\nkind: Secret\nstringData: {a: " + canary + "}\n"
	release := fmt.Sprintf(`{"name":"stored","namespace":"stored","version":1,"info":{"status":"deployed"},"config":{"password":%q},"manifest":%q}`,
		canary, strings.ReplaceAll(manifest, "shop", "stored"))
	folder := laidOut(t, promised(t, "secrets", "CANARY", canary, "STORED_RELEASE", inBase64(inBase64(gzipped(release)))))
	broken, _ := filepath.Glob(filepath.Join(folder, "broken", "*"))
	for proof, args := range map[string][]string{
		"sound/stored.yaml":  {"check", "--to", "1.32"},
		"broken/literal":     append([]string{"check"}, broken...),
		"sound/drain.log":    {"diagnose", "."},
		"sound/plan.json":    {"roadmap", "sound", "--from", "1.24", "--to", "1.32"},
		"+++ ":               {"check", "sound", "--to", "1.32", "--diff"},
		"sound/app.yaml":     {"drain", "sound"},
		"helm-value-ignored": {"check", "sound/chart", "-f", "given.yaml", "--set", "passwort=" + canary},
		"--set-json":         {"check", "sound/chart", "--set-json", "a=" + canary},
		"alias.yaml":         {"check", "sound/chart", "-f", "broken/alias.yaml"},
		"tag.yaml":           {"check", "--config", "broken/tag.yaml"},
	} {
		outputs := everyOutput(t, folder, []string{"PLANTED=" + canary}, args...)
		shows(t, outputs, proof)
		neverShows(t, outputs, canary, strings.TrimRight(inBase64(canary), "="))
	}
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = "x\x1b]0;title\a\u009b2J\u202e\n::error::forged\r<script>alert(1)</script>|`'\"$(id) [link](//example.invalid)]]>"
	samples, quoted := promised(t, "samples"), strconv.Quote(hostile)
	named := strings.NewReplacer("name: web", "name: "+quoted, "namespace: shop", "namespace: "+quoted, "app: web", "app: "+quoted, "name: one", "name: "+quoted)
	folder := laidOut(t, map[string]string{
		"manifest.yaml": named.Replace(samples["manifest.yaml"]),
		"dump.yaml":     named.Replace(samples["dump.yaml"]),
		"broken.yaml":   "apiVersion: v1\nkind: Pod\nmetadata: {name: a, labels: {" + quoted + ": []}}\n",
		"drain.log":     strings.ReplaceAll(samples["drain.log"], "budget.", "budget. "+strings.ReplaceAll(hostile, "\n", " ")),
	})
	// Windows has no such names, and is tested without this file.
	_ = os.WriteFile(filepath.Join(folder, strings.ReplaceAll(hostile, "/", "")+".yaml"), []byte(samples["manifest.yaml"]), 0o600)
	for _, command := range []string{"check", "drain", "diagnose"} {
		outputs := everyOutput(t, folder, nil, command, ".", "--to", "1.32")
		shows(t, outputs, "alert(1)")
		neverShows(t, outputs, "\x1b", "\a", "\r")
		for format, text := range outputs {
			if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") {
				if !json.Valid([]byte(text)) {
					t.Errorf("%s: %s is no JSON", command, format)
				}
				continue
			}
			if strings.HasPrefix(text, "<?xml") && xml.Unmarshal([]byte(text), new(struct{})) != nil {
				t.Errorf("%s: %s is no XML", command, format)
			}
			if regexp.MustCompile(`(?m)^\s*::error::forged`).MatchString(text) {
				t.Errorf("%s: %s holds a workflow command", command, format)
			}
			neverShows(t, map[string]string{format: text}, "\u009b", "\u202e")
		}
		neverShows(t, map[string]string{"html": outputs["html"], "junit": outputs["junit"]}, "<script>alert")
	}
}

func TestSuggestedCommandsQuoteNames(t *testing.T) {
	named := strings.NewReplacer("name: web", `name: "a'$(id)"`, "namespace: shop", "namespace: b$(id)", `"shop"`, `"c$(id)"`)
	samples := promised(t, "samples")
	folder := laidOut(t, map[string]string{"dump.yaml": named.Replace(samples["dump.yaml"]), "drain.log": named.Replace(samples["drain.log"])})
	commands := regexp.MustCompile(`(?m)^ +kubectl (?:get|delete|apply|patch) .*`).FindAllString(everyOutput(t, folder, nil, "check")["text"], -1)
	if !strings.Contains(fmt.Sprint(commands), "c$(id)") {
		t.Fatalf("no command names the budget: %q", commands)
	}
	quoted := regexp.MustCompile(`\\.|'[^']*'`)
	for _, command := range commands {
		if strings.Contains(quoted.ReplaceAllString(command, ""), "$(id)") {
			t.Errorf("a shell would run part of a name in %s", command)
		}
	}
}

// doubling writes anchors that each hold the one before many times over.
func doubling(first, each string) string {
	text := "a0: &a0 " + first + "\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d "+each+"\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	return text
}

func TestAnExhaustingInputCostsOneGap(t *testing.T) {
	texts := promised(t, "exhausting", "ALIASES", doubling("[x]", "[%s]"), "BRACKETS", strings.Repeat("[", 500_000),
		"LISTS", doubling("{apiVersion: v1, kind: List, items: []}", "{apiVersion: v1, kind: List, items: [%s]}")+"items: [*a11]")
	texts["archive/a.log.gz"] = gzipped(strings.Repeat("a line\n", 2<<20))
	folder := laidOut(t, texts)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		input, file, _ := strings.Cut(name, "/")
		if file == "" || strings.Contains(file, "/") || file == "values.yaml" || file == "kustomization.yaml" && texts[input+"/a.yaml"] != "" {
			continue // another of the folder's files stands for it
		}
		t.Run(input, func(t *testing.T) {
			t.Parallel()
			got := judged(t, "check", "--to", "1.30", "--limit-time", "1s", "--limit-memory", "512", "--limit-archive", "1",
				filepath.Join(folder, input), filepath.Join(folder, "sound.yaml"))
			if got.exit != finding.ExitFailure || len(got.Gaps) != 1 || !strings.Contains(got.Gaps[0].File, input) ||
				!strings.Contains(got.String(), "api-removed") {
				t.Errorf("%v %v", got, got.Gaps)
			}
		})
	}
}

func TestAGlobOfEndlessChoicesIsRefused(t *testing.T) {
	folder := laidOut(t, map[string]string{
		".upgradelint.yaml": "exclude: ['" + strings.Repeat("{a,a}", 40) + "b']\n", strings.Repeat("a", 40) + ".yaml": "",
	})
	shows(t, everyOutput(t, folder, nil, "check"), "ways to choose")
}

func TestOutputIsTheSameBytesOnAnyCores(t *testing.T) {
	texts := promised(t, "repository", "name: web\nspec:\n  minAvailable", "name: web-{{ randAlphaNum 5 | lower }}\nspec:\n  minAvailable")
	texts["overlay/app.yaml"] = promised(t, "repository")["overlay/app.yaml"]
	for name, text := range promised(t, "samples") {
		texts["samples/"+name] = text
	}
	folder := laidOut(t, texts)
	for _, command := range []string{"check", "drain", "diagnose"} {
		one := everyOutput(t, folder, []string{"GOMAXPROCS=1"}, command, ".")
		shows(t, one, "charted")
		for format, text := range everyOutput(t, folder, []string{"GOMAXPROCS=4"}, command, ".") {
			if text != one[format] {
				t.Errorf("%s: %s differs:\n%.1500s\n%.1500s", command, format, one[format], text)
			}
		}
	}
}

func TestTheDocumentedLimitsAreTheDefaults(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(repository, "SECURITY.md"))
	if err != nil {
		t.Fatal(err)
	}
	bounds := limits.Default()
	for _, cells := range []string{
		fmt.Sprintf("%d MiB | `--limit-document", bounds.Document>>20), fmt.Sprintf("%d MiB | `--limit-archive", bounds.Archive>>20),
		fmt.Sprintf("%d MiB | `--limit-memory", bounds.Memory>>20), fmt.Sprintf("%s | `--limit-time", bounds.Timeout),
	} {
		if !bytes.Contains(text, []byte(cells)) {
			t.Errorf("SECURITY.md lacks %s", cells)
		}
	}
}
