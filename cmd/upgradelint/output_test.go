package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/finding"
)

func TestClosedPipeKeepsTheExitCodeAndTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGPIPE")
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	saved := filepath.Join(t.TempDir(), "report.json")
	command := exec.CommandContext(t.Context(), "upgradelint", "check", "-", "--to", "1.25", "-o", "text", "-o", "json="+saved)
	var stderr strings.Builder
	command.Stdin = strings.NewReader("apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: nightly}\n")
	command.Stdout, command.Stderr = writer, &stderr
	if code := exitCode(command.Run()); code != finding.ExitFindings || stderr.Len() > 0 {
		t.Errorf("exit code %d, standard error %q", code, stderr.String())
	}
	if text, err := os.ReadFile(saved); err != nil || !strings.Contains(string(text), "api-removed") {
		t.Errorf("the saved report is %q: %v", text, err)
	}
}
