// Package files gives parsers read-only access to the inputs, and to nothing else.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Tree is a folder that links and references cannot lead out of: the repository around a named
// folder, or that folder itself outside a repository. Names are slash-separated from its root.
type Tree struct {
	FS fs.FS
	// named is the folder as the user spelt it, and start is its name in FS.
	named, start string
}

// NewTree wraps a file system whose folder start is shown to the user as named.
func NewTree(fsys fs.FS, start, named string) *Tree {
	return &Tree{FS: fsys, start: start, named: named}
}

// OpenTree opens the tree around a folder on disk.
func OpenTree(folder string) (*Tree, error) {
	resolved, err := filepath.Abs(folder)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil {
		return nil, err
	}
	top := repositoryRoot(resolved)
	root, err := os.OpenRoot(top)
	if err != nil {
		return nil, err
	}
	start, err := filepath.Rel(top, resolved)
	return NewTree(root.FS(), filepath.ToSlash(start), folder), err
}

func repositoryRoot(folder string) string {
	for dir := folder; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return folder
		}
	}
}

// Start is the name of the folder that the user named.
func (t *Tree) Start() string { return t.start }

// Display turns a name into the path that the user would type.
func (t *Tree) Display(name string) string {
	relative, err := filepath.Rel(t.start, name)
	if err != nil {
		return name
	}
	return filepath.ToSlash(filepath.Join(t.named, relative))
}

// ErrNotRegular refuses pipes and devices, which could block or never end.
var ErrNotRegular = errors.New("not a regular file")

// Open opens a regular file.
func (t *Tree) Open(name string) (fs.File, error) {
	info, err := fs.Stat(t.FS, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, ErrNotRegular
	}
	return t.FS.Open(name)
}

// ReadFile reads a regular file of at most limit bytes, unchanged.
func (t *Tree) ReadFile(name string, limit int64) ([]byte, error) {
	file, err := t.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file, limit)
}

// ErrTooLarge is wrapped by the errors of reads that stop at a limit.
var ErrTooLarge = errors.New("larger than the limit")

// ReadAll reads at most limit bytes.
func ReadAll(reader io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(reader, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%w of %d MiB", ErrTooLarge, limit>>20)
	}
	return data, err
}

// Cause is a file error without the operation and path, which a gap shows by itself.
func Cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}

// At returns the same tree, started from another of its folders.
func (t *Tree) At(folder string) *Tree { return NewTree(t.FS, folder, t.Display(folder)) }

// Over returns the same start folder in another file system, such as a commit of the repository.
func (t *Tree) Over(fsys fs.FS) *Tree { return NewTree(fsys, t.start, t.named) }

// Relative turns a path as the user would type it into one from the start folder.
func (t *Tree) Relative(display string) string {
	named := t.named
	if filepath.IsAbs(named) != filepath.IsAbs(display) || strings.HasPrefix(named, "..") {
		named, _ = filepath.Abs(named)
		display, _ = filepath.Abs(display)
	}
	relative, err := filepath.Rel(named, display)
	if err != nil {
		return display
	}
	return filepath.ToSlash(relative)
}

// ReadText is ReadFile for text, which may start with a byte order mark.
func (t *Tree) ReadText(name string, limit int64) ([]byte, error) {
	file, err := t.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(Text(file), limit)
}
