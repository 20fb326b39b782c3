package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/report"
)

// promised returns the files of an archive in testdata/promises, with pairs of strings replaced.
func promised(t *testing.T, name string, replacements ...string) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join(repository, "testdata", "promises", name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, file := range archive.Files {
		texts[file.Name] = strings.NewReplacer(replacements...).Replace(string(file.Data))
	}
	return texts
}

// laidOut writes files to a new folder.
func laidOut(t *testing.T, texts map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range texts {
		file := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// outcome is the part of a JSON report that does not depend on how the inputs were saved.
type outcome struct {
	exit     int
	Clusters []struct{ From, To string }
	Findings []struct{ Rule, Severity string }
	Gaps     []struct {
		Code, File, Reason string
		Blocking           bool
	}
}

func (o outcome) String() string {
	var lines []string
	for _, found := range o.Findings {
		lines = append(lines, found.Rule+":"+found.Severity)
	}
	for _, gap := range o.Gaps {
		lines = append(lines, "gap:"+gap.Code)
	}
	slices.Sort(lines)
	return fmt.Sprint("exit ", o.exit, " ", o.Clusters, " ", lines)
}

// judged runs a command in this process, which compiles the rules only once.
func judged(t *testing.T, args ...string) (result outcome) {
	t.Helper()
	var out bytes.Buffer
	command := rootCommand(&result.exit)
	command.SetOut(&out)
	command.SetArgs(slices.Concat(args, []string{"-o", "json", "--as-of", "2027-01-02"}))
	if command.Execute() != nil {
		return outcome{exit: finding.ExitFailure}
	}
	if err := json.Unmarshal(out.Bytes(), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

// everyOutput runs a command in a folder, and returns each format's report and standard error.
func everyOutput(t *testing.T, folder string, environment []string, args ...string) map[string]string {
	t.Helper()
	reports := t.TempDir()
	command := exec.CommandContext(t.Context(), "upgradelint", slices.Concat(args, []string{"--notes", "--as-of", "2027-01-02"})...)
	for _, format := range report.FormatNames() {
		command.Args = append(command.Args, "-o", format+"="+filepath.Join(reports, format))
	}
	command.Dir, command.Env = folder, slices.Concat(os.Environ(), []string{"GITHUB_STEP_SUMMARY="}, environment)
	printed, err := command.CombinedOutput()
	if exitCode(err) < 0 || bytes.Contains(printed, []byte("goroutine ")) {
		t.Fatalf("%v: %v\n%s", args, err, printed)
	}
	outputs := map[string]string{"stderr": string(printed)}
	for _, format := range report.FormatNames() {
		if text, err := os.ReadFile(filepath.Join(reports, format)); err == nil {
			outputs[format] = string(text)
		}
	}
	return outputs
}

// shows fails unless a report holds every word, which proves that the inputs were read.
func shows(t *testing.T, outputs map[string]string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(outputs["json"]+outputs["stderr"], word) {
			t.Errorf("no %q in\n%s%s", word, outputs["text"], outputs["stderr"])
		}
	}
}

// neverShows fails for each line of any output that holds one of the words.
func neverShows(t *testing.T, outputs map[string]string, words ...string) {
	t.Helper()
	for format, text := range outputs {
		for line := range strings.Lines(text) {
			if i := slices.IndexFunc(words, func(word string) bool { return strings.Contains(line, word) }); i >= 0 {
				t.Errorf("%s shows %q: %.400q", format, words[i], line)
			}
		}
	}
}
