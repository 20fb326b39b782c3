package files

import (
	"bytes"
	"io"
	"io/fs"
	"path"
)

// Overlaid returns the tree with some files' contents replaced. They are given by their clean display paths.
func (t *Tree) Overlaid(contents map[string]func() []byte) *Tree {
	if len(contents) == 0 {
		return t
	}
	return t.Over(overlay{t, contents})
}

type overlay struct {
	under    *Tree
	contents map[string]func() []byte
}

func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.under.FS.Open(name)
	if content, replaced := o.contents[path.Clean(o.under.Display(name))]; replaced && err == nil {
		return replacedFile{file, bytes.NewReader(content())}, nil
	}
	return file, err
}

func (o overlay) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(o.under.FS, name) }
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(o.under.FS, name) }

type replacedFile struct {
	fs.File
	content io.Reader
}

func (f replacedFile) Read(buffer []byte) (int, error) { return f.content.Read(buffer) }
