package pipeline

import (
	"bufio"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/kubectl"
	"github.com/upgradelint/upgradelint/parsers/manifest"
	"github.com/upgradelint/upgradelint/parsers/paste"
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
	typedJSON := bytes.Contains(head, []byte(`"apiVersion"`))
	read := paste.Read(text, manifest.Source{File: u.Path, Line: 1, Limit: r.Limits.Document})
	if !u.named && !isStructured(u.Path) && (read.WriteUp || read.Kind != snapshot.Dump) {
		return // a runbook that quotes kubectl says nothing about a cluster
	}
	u.Input = read.Input
	// A table that shows no namespace leaves it unknown, and a saved release has its own.
	r.fillNamespaces(slices.DeleteFunc(slices.Clone(u.Objects), func(o *snapshot.Object) bool {
		return o.Origin.Detail != snapshot.Whole || o.Origin.Stored
	}))
	if u.Kind == snapshot.Other && !u.named {
		u.Gaps = slices.DeleteFunc(u.Gaps, func(gap snapshot.Gap) bool { return gap.Code != snapshot.GapUnreadable && !typedJSON })
	}
}

// mayHoldObjects spares a walk the parsing of files that are plainly something else.
func mayHoldObjects(name string, head []byte) bool {
	if isStructured(name) {
		return len(head) == headSize || bytes.Contains(head, []byte("apiVersion")) || kubectl.OpensDocument(head)
	}
	return slices.Contains([]string{".txt", ".out", ""}, strings.ToLower(path.Ext(name))) && paste.StartsAsOutput(head)
}
