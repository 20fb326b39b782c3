package pipeline

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/masked"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/gitops"
	"github.com/upgradelint/upgradelint/parsers/kubectl"
	"github.com/upgradelint/upgradelint/parsers/manifest"
	"github.com/upgradelint/upgradelint/parsers/paste"
	"github.com/upgradelint/upgradelint/parsers/terraform"
)

const (
	// headSize is how much of a file decides what it is.
	headSize = 16 << 10
	// pasteSize is the longest log that is also searched for tables and objects.
	pasteSize = 4 << 20
)

// recognise reads a file as what its content shows it to be. depth counts the archives around it.
func (r *run) recognise(u *unit, file io.Reader, depth int) {
	raw := bufio.NewReaderSize(file, tarHeaderSize)
	if r.unpack(u, raw, depth) {
		return
	}
	text := bufio.NewReaderSize(files.Text(raw), headSize)
	head, _ := text.Peek(headSize)
	failedCapture := captureGaps(u.Path, head) // Reading on overwrites the head.
	mayBeLog := u.named || r.postMortem || isLog(u.Path)
	switch binary := bytes.IndexByte(head, 0) >= 0; {
	case binary && (isLog(u.Path) || u.named && r.postMortem): // Rotation leaves holes of zeros in a log.
		r.scan(u, text, false)
	case masked.GitCrypt(head) && isStructured(u.Path):
		u.Gaps = append(u.Gaps, masked.EncryptedGap(u.Path))
	case !binary && u.repo != nil && !r.postMortem && gitops.IsHelmfile(u.name, head):
		r.readHelmfile(u)
	case !binary && !u.named && isStructured(u.Path) && masked.Ytt(head):
		u.Gaps = append(u.Gaps, masked.TemplatedGap(u.Path))
	case binary && isStructured(u.Path) && bytes.Contains(bytes.ReplaceAll(head, []byte{0}, nil), []byte("apiVersion")):
		u.fail(errors.New("it holds zero bytes, as when PowerShell's >> appends UTF-16 to other text; save it as UTF-8"))
	case binary, r.readAWS(u, text, head):
	case mayBeLog && (!isStructured(u.Path) || !bytes.Contains(head, []byte("apiVersion"))):
		r.readMixed(u, text, head)
	case isSavedPlan(u.Path, head):
		u.Input, u.releases = terraform.ReadText(text, u.Path, r.Limits)
		u.alone = true
	case u.named || mayHoldObjects(u.Path, head):
		r.readObjects(u, text)
	}
	if u.named && depth == 0 && u.Kind == snapshot.Other && len(u.Gaps) == 0 {
		u.Gaps = failedCapture
	}
}

// captureGaps reports what a failed command leaves in the file that was meant for its output.
func captureGaps(name string, head []byte) []snapshot.Gap {
	gap := snapshot.Gap{Code: snapshot.GapUnreadable, File: name}
	opensWith := func(words string) bool { return bytes.HasPrefix(head, []byte(words)) }
	switch {
	case len(bytes.TrimSpace(head)) == 0:
		gap.Reason = "it is empty; if a command was meant to fill it, see why that failed"
	case slices.ContainsFunc([]string{"error: You must be logged in", "error: the server doesn't have", "Error from server",
		"Unable to connect to the server", "The connection to the server"}, opensWith):
		gap.Blocking, gap.Reason = true, "it holds an error from kubectl in place of its output; run the command again"
	default:
		return nil
	}
	return []snapshot.Gap{gap}
}

func isLog(name string) bool {
	return strings.EqualFold(path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")), ".log")
}

// isSavedPlan tells a plan that a walk comes across from a runbook that quotes one.
func isSavedPlan(name string, head []byte) bool {
	name = strings.ToLower(path.Base(name))
	return strings.Contains(name, "plan") && slices.Contains([]string{".txt", ".out"}, path.Ext(name)) && terraform.IsTextPlan(head)
}

// mayHoldObjects spares a walk the parsing of files that are plainly something else.
func mayHoldObjects(name string, head []byte) bool {
	if isStructured(name) {
		return len(head) == headSize || bytes.Contains(head, []byte("apiVersion")) || kubectl.OpensDocument(head)
	}
	return slices.Contains([]string{".txt", ".out", ""}, strings.ToLower(path.Ext(name))) && paste.StartsAsOutput(head)
}

// readObjects reports whether the text has more in it than whole objects.
func (r *run) readObjects(u *unit, text io.Reader) (more bool) {
	peeked := bufio.NewReaderSize(text, headSize)
	head, _ := peeked.Peek(headSize)
	typedJSON, encrypted := bytes.Contains(head, []byte(`"apiVersion"`)), masked.SOPS(head)
	read := paste.Read(peeked, manifest.Source{File: u.Path, Line: 1, Limit: r.Limits.Document})
	cutShort := slices.ContainsFunc(read.Gaps, func(gap snapshot.Gap) bool { return gap.Code == snapshot.GapTruncated })
	if !u.named && !r.postMortem && !isStructured(u.Path) && (read.WriteUp || read.Kind != snapshot.Dump && !cutShort) {
		return true // a runbook that quotes kubectl says nothing about a cluster
	}
	u.Input, u.dumped = read.Input, read.Dumped
	// A table that shows no namespace leaves it unknown, and a saved release has its own.
	r.fillNamespaces(slices.DeleteFunc(slices.Clone(u.Objects), func(o *snapshot.Object) bool {
		return o.Origin.Detail != snapshot.Whole || o.Origin.Stored
	}))
	if u.Kind == snapshot.Other && !u.named {
		u.Gaps = slices.DeleteFunc(u.Gaps, func(gap snapshot.Gap) bool { return gap.Code != snapshot.GapUnreadable && !typedJSON })
	}
	r.unmask(u, encrypted)
	return read.WriteUp || u.Kind == snapshot.Other || r.postMortem && (read.Prose ||
		slices.ContainsFunc(u.Objects, func(o *snapshot.Object) bool { return o.Origin.Detail != snapshot.Whole }))
}

// readMixed reads a text that may be a log, kubectl's output, or a paste of both.
func (r *run) readMixed(u *unit, text io.Reader, head []byte) {
	printed := paste.StartsAsOutput(head) && slices.ContainsFunc([]string{"apiVersion", "NAME", "Name:"},
		func(word string) bool { return bytes.Contains(head, []byte(word)) })
	start, err := io.ReadAll(io.LimitReader(text, pasteSize))
	whole := io.MultiReader(bytes.NewReader(start), text)
	switch {
	case err != nil:
		r.scan(u, bytes.NewReader(start), true)
		u.fail(err)
	case len(start) < pasteSize:
		if r.readObjects(u, bytes.NewReader(start)) {
			r.scan(u, bytes.NewReader(start), len(bytes.TrimSpace(start)) > 0)
			r.readPlanText(u, start)
		}
	case !printed && terraform.IsTextPlan(head):
		r.alongside(u, whole, func(copied io.Reader) bool {
			u.Input, u.releases = terraform.ReadText(copied, u.Path, r.Limits)
			return true
		})
	case !printed:
		r.scan(u, whole, true)
	case !r.postMortem && !isLog(u.Path):
		r.readObjects(u, whole)
	default: // such as `kubectl cluster-info dump`, which ends in the pods' logs
		r.alongside(u, whole, func(copied io.Reader) bool { return r.readObjects(u, copied) })
	}
}

// alongside scans a long text for failures while parse reads it too, and keeps them if parse says so.
func (r *run) alongside(u *unit, text io.Reader, parse func(io.Reader) bool) {
	reader, writer := io.Pipe()
	scanned, name := make(chan []*snapshot.Failure), u.Path
	go func() {
		failures, _ := r.matcher().Scan(reader, name) // The other reader meets the same error.
		scanned <- failures
	}()
	copied := io.TeeReader(text, writer)
	keep := parse(copied)
	_, _ = io.Copy(io.Discard, copied)
	_ = writer.Close()
	if failures := <-scanned; keep {
		r.addFailures(u, failures, true)
	}
}

func (r *run) scan(u *unit, text io.Reader, readable bool) {
	failures, err := r.matcher().Scan(text, u.Path)
	if r.addFailures(u, failures, readable); err != nil {
		u.fail(err)
	}
}

// addFailures makes a text a log if it shows a failure, or is readable and was given as a log.
func (r *run) addFailures(u *unit, failures []*snapshot.Failure, readable bool) {
	if !r.postMortem { // A dump's events tell of the past, and its statuses are read as objects.
		failures = slices.DeleteFunc(failures, func(f *snapshot.Failure) bool {
			return slices.ContainsFunc(u.dumped, func(span [2]int) bool { return span[0] <= f.Line && f.Line <= span[1] })
		})
	}
	u.Failures = failures
	found := slices.ContainsFunc(failures, func(f *snapshot.Failure) bool { return !f.Recovery })
	if u.Kind == snapshot.Other && (found || readable && (isLog(u.Path) || r.postMortem && len(u.Gaps) == 0 || r.postMortem && !isStructured(u.Path))) {
		u.Kind = snapshot.Log
		u.Gaps = slices.DeleteFunc(u.Gaps, func(gap snapshot.Gap) bool { return gap.Code != snapshot.GapUnreadable }) // It never was YAML.
	}
}
