package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/rules"
)

func TestRuleExamples(t *testing.T) {
	catalog, err := rules.Catalog()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range catalog {
		t.Run(rule.ID, func(t *testing.T) {
			t.Parallel()
			fires := regexp.MustCompile(`(?m)(error|warning|note)\[` + rule.ID + `\]|^([├└]─ |[│ ])*` + rule.ID + `$`)
			if output := runExample(t, rule.Example, rule.Example.Bad); !fires.MatchString(output) {
				t.Errorf("the bad example does not fire:\n%s", output)
			}
			if output := runExample(t, rule.Example, rule.Example.Good); fires.MatchString(output) || strings.Contains(output, "error[") {
				t.Errorf("the good example fires, or has another error:\n%s", output)
			}
		})
	}
}

// runExample runs the example's command as printed, in a folder of its files.
func runExample(t *testing.T, example rules.Example, variant []txtar.File) string {
	t.Helper()
	folder := t.TempDir()
	files, err := txtar.FS(&txtar.Archive{Files: slices.Concat(example.Shared, variant)})
	if err == nil {
		err = os.CopyFS(folder, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "upgradelint", strings.Fields(strings.TrimPrefix(example.Command, "upgradelint"))...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if code := exitCode(err); code < 0 || code == finding.ExitFailure {
		t.Fatalf("%s: %v\n%s", example.Command, err, output)
	}
	// This is what a Rego template string prints for a fact that is missing.
	if strings.Contains(string(output), "<undefined>") {
		t.Errorf("the output has a hole:\n%s", output)
	}
	return string(output)
}
