package pipeline

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/manifest"
)

// headSize is how much of a file decides what it is.
const headSize = 16 << 10

// recognise reads a file as what its content shows it to be.
func (r *run) recognise(u *unit, file io.Reader) {
	raw := bufio.NewReaderSize(file, 16)
	if magic, _ := raw.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		r.loadArchive(u, raw)
		return
	}
	text := bufio.NewReaderSize(files.Text(raw), headSize)
	head, _ := text.Peek(headSize)
	if bytes.IndexByte(head, 0) >= 0 || !u.named && !mayHoldObjects(u.Path, head) {
		return
	}
	u.Input = manifest.Read(text, manifest.Source{File: u.Path, Line: 1, Limit: r.Limits.Document})
	r.fillNamespaces(u.Objects)
	if u.Kind == snapshot.Other && !u.named {
		u.Gaps = slices.DeleteFunc(u.Gaps, func(gap snapshot.Gap) bool {
			return gap.Code != snapshot.GapUnreadable && !bytes.Contains(head, []byte(`"apiVersion"`))
		})
	}
}

// mayHoldObjects spares a walk the parsing of files that are plainly something else.
func mayHoldObjects(name string, head []byte) bool {
	return isStructured(name) && (len(head) == headSize || bytes.Contains(head, []byte("apiVersion")))
}
