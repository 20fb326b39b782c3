package worker

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
)

var (
	checkFiles = FileJob[[]string, string]{"check files", func(fsys fs.FS, names []string) string {
		return fmt.Sprint(fstest.TestFS(fsys, names...))
	}}
	readFile = FileJob[string, string]{"read file", func(fsys fs.FS, name string) string {
		data, err := fs.ReadFile(fsys, name)
		if kind := slices.IndexFunc(knownErrors, func(known error) bool { return errors.Is(err, known) }); kind >= 0 {
			return knownErrors[kind].Error()
		}
		return string(data)
	}}
)

func TestFileJobsSeeTheSharedFilesOnly(t *testing.T) {
	pool := NewPool(limits.Limits{Document: 8, Memory: 512 << 20, Timeout: time.Minute})
	t.Cleanup(pool.Close)
	fsys := fstest.MapFS{"a": {Data: []byte("one")}, "b/c": {Data: []byte("two")}, "b/empty": {}}
	if got, err := checkFiles.Call(pool, fsys, []string{"a", "b/c", "b/empty"}); err != nil || got != "<nil>" {
		t.Fatal(got, err)
	}
	fsys["large"] = &fstest.MapFile{Data: []byte("123456789")}
	fsys["pipe"] = &fstest.MapFile{Mode: fs.ModeNamedPipe}
	for name, want := range map[string]string{
		"b/c": "two", "remote.go": fs.ErrNotExist.Error(), "../a": fs.ErrInvalid.Error(),
		"large": files.ErrTooLarge.Error(), "pipe": files.ErrNotRegular.Error(),
	} {
		if got, err := readFile.Call(pool, fsys, name); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}
