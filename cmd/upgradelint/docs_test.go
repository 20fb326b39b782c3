package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestGeneratedDocsAreCurrent(t *testing.T) {
	for page, args := range map[string]string{"rules.md": "rules -o markdown", "config.schema.json": "init --schema"} {
		want, err := exec.CommandContext(t.Context(), "upgradelint", strings.Fields(args)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile(filepath.Join(repository, "docs", page))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got, want) {
			t.Errorf("docs/%s is out of date: run make docs", page)
		}
	}
}

func TestTheREADMEQuotesTheDemo(t *testing.T) {
	demo := exec.CommandContext(t.Context(), "upgradelint", strings.Fields(`check examples/incident/new --before examples/incident/old
		-f examples/incident/values.yaml --from 1.23 --to 1.24 --platform eks`)...)
	demo.Dir = repository
	printed, _ := demo.Output() // It exits 1.
	readme, err := os.ReadFile(filepath.Join(repository, "README.md"))
	_, quoted, found := strings.Cut(string(readme), "```text\n")
	if err != nil || !found {
		t.Fatal("the README quotes no output:", err)
	}
	quoted, _, _ = strings.Cut(quoted, "```")
	for line := range strings.Lines(quoted) {
		if !bytes.Contains(printed, []byte(line)) {
			t.Errorf("the demo does not print %q", line)
		}
	}
}

func TestLinksBetweenPagesHold(t *testing.T) {
	top, _ := filepath.Glob(filepath.Join(repository, "*.md"))
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	link := regexp.MustCompile(`\]\(([\w./-]+)[#)]`)
	for _, page := range append(top, pages...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s links to %s, which is missing", page, match[1])
			}
		}
	}
}
