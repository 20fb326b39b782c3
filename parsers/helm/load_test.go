package helm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func TestLoadDir(t *testing.T) {
	fsys := chartFS(`
-- Chart.yaml --
{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: db, version: 2.0.0, repository: "file://../db"}]}
-- .helmignore --
*.bak
-- templates/old.bak --
{{ broken
-- templates/bom.yaml --
` + "\uFEFF" + configMap("bom"))
	fsys["shared.yaml"] = &fstest.MapFile{Data: []byte(configMap("linked"))}
	fsys["db/Chart.yaml"] = &fstest.MapFile{Data: []byte("{apiVersion: v2, name: db, version: 2.0.0}")}
	fsys["db/templates/a.yaml"] = &fstest.MapFile{Data: []byte(configMap("local"))}
	folder := t.TempDir()
	root := filepath.Join(folder, "repository")
	if err := errors.Join(os.CopyFS(root, fsys),
		os.WriteFile(filepath.Join(folder, "outside.yaml"), []byte(configMap("outside")), 0o600),
		os.Symlink("../../shared.yaml", filepath.Join(root, "app/templates/link.yaml")),
		os.Symlink("..", filepath.Join(root, "app/templates/loop")),
		os.Symlink("../../outside.yaml", filepath.Join(root, "app/LICENSE")),
	); err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)
	tree, err := files.OpenTree(".")
	if err != nil {
		t.Fatal(err)
	}
	input := Render(pool, load(t, tree.FS), Options{})
	equal(t, listed(input), `ConfigMap default/local app/charts/db/templates/a.yaml db/templates/a.yaml
ConfigMap default/bom app/templates/bom.yaml app/templates/bom.yaml
ConfigMap default/linked app/templates/link.yaml app/templates/link.yaml
`)
	if len(input.Gaps) != 1 || input.Gaps[0].Blocking || input.Gaps[0].File != "app/LICENSE" {
		t.Errorf("gaps: %+v", input.Gaps)
	}

	if err := os.Symlink("../../../outside.yaml", "app/templates/outside.yaml"); err != nil {
		t.Fatal(err)
	}
	_, err = LoadDir(tree, "app", limits.Default())
	equal(t, LoadGap("app", err).File, "app/templates/outside.yaml")
}

func packaged(t *testing.T, fsys fstest.MapFS) []byte {
	t.Helper()
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	entries := tar.NewWriter(zipped)
	if err := errors.Join(entries.AddFS(fsys), entries.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestLoadArchive(t *testing.T) {
	inner := chartFS("-- Chart.yaml --\n{apiVersion: v2, name: db, version: 2.0.0}\n-- templates/a.yaml --\n" + configMap("inner"))
	inner["app/padding"] = &fstest.MapFile{Data: make([]byte, 600<<10)}
	outer := chartFS("")
	outer["app/padding"] = inner["app/padding"]
	outer["app/charts/db-2.0.0.tgz"] = &fstest.MapFile{Data: packaged(t, inner)}
	archive := packaged(t, outer)

	chart, err := LoadArchive(bytes.NewReader(archive), "app.tgz", limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, listed(Render(pool, chart, Options{})), "ConfigMap default/inner app/charts/db/templates/a.yaml app.tgz/charts/db-2.0.0.tgz/templates/a.yaml\n")

	_, err = LoadArchive(bytes.NewReader(archive), "app.tgz", limits.Limits{Archive: 1 << 20, Document: 1 << 20})
	if gap := LoadGap("app.tgz", err); gap.Code != snapshot.GapLimit || !strings.Contains(gap.Reason, "--limit-archive") {
		t.Errorf("both archives share one budget: %+v", gap)
	}
	for _, length := range []int{20, len(archive) / 2} {
		if _, err = LoadArchive(bytes.NewReader(archive[:length]), "app.tgz", limits.Default()); err == nil || errors.Is(err, ErrNotChart) {
			t.Errorf("cut at %d: %v", length, err)
		}
	}
	_, err = LoadArchive(bytes.NewReader(packaged(t, fstest.MapFS{"logs/a.log": {}})), "logs.tgz", limits.Default())
	equal(t, err, ErrNotChart)
}

func TestValuesErrorsQuoteNothing(t *testing.T) {
	_, syntax := ValuesFile("my.yaml", []byte("a: 1\n---\nb: 1\nc: d: "+canary))
	_, scalar := ValuesFile("my.yaml", []byte(canary))
	_, flag := Set("a=1," + canary)
	_, text := SetJSON("a=" + canary)
	for _, err := range []error{syntax, scalar, flag, text} {
		if err == nil || strings.Contains(fmt.Sprint(err), canary) {
			t.Errorf("got %v", err)
		}
	}
	equal(t, LoadGap("my.yaml", syntax).Line, 4)
}
