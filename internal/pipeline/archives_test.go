package pipeline

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/limits"
)

const failingLog = "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress\n"

func packed(t *testing.T, content string, format string) string {
	t.Helper()
	var out bytes.Buffer
	var file io.Writer
	var archive io.Closer
	var err error
	switch format {
	case "gz":
		writer := gzip.NewWriter(&out)
		file, archive = writer, writer
	case "tar":
		writer := tar.NewWriter(&out)
		file, archive, err = writer, writer, writer.WriteHeader(&tar.Header{Name: "job/1.txt", Size: int64(len(content))})
	case "zip":
		writer := zip.NewWriter(&out)
		archive = writer
		file, err = writer.Create("job/1.txt")
	}
	if err == nil {
		_, err = io.WriteString(file, content)
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLogArchives(t *testing.T) {
	long := failingLog + strings.Repeat("Still modifying...\n", 200000)
	gzipped := packed(t, long, "gz")
	for name, test := range map[string]struct {
		content, file, gap string
	}{
		"gzip":          {packed(t, failingLog, "gz"), "<stdin>", ""},
		"zip":           {packed(t, failingLog, "zip"), "<stdin>!/job/1.txt", ""},
		"tar.gz":        {packed(t, packed(t, failingLog, "tar"), "gz"), "<stdin>!/job/1.txt", ""},
		"gzip in a zip": {packed(t, packed(t, failingLog, "gz"), "zip"), "<stdin>!/job/1.txt", ""},
		"cut-off gzip":  {gzipped[:len(gzipped)/8], "<stdin>", "truncated"},
		"cut-off zip":   {packed(t, failingLog, "zip")[:60], "", "unreadable"},
		"bomb":          {gzipped, "<stdin>", "limit-exceeded"},
	} {
		bounds := limits.Default()
		bounds.Archive = 1 << 20
		report, err := Diagnose(t.Context(), Options{Paths: []string{"-"}, Stdin: strings.NewReader(test.content), Config: new(config.Config), Limits: bounds})
		if err != nil {
			t.Fatal(err)
		}
		var file, gap string
		for _, f := range report.Findings {
			file += f.Location.File
		}
		for _, g := range report.Gaps {
			gap += g.Code
		}
		if file != test.file || gap != test.gap {
			t.Errorf("%s: finding in %q and gap %q, want %q and %q", name, file, gap, test.file, test.gap)
		}
	}
}
