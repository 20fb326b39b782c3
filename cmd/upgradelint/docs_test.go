package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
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
