package worker

import (
	"errors"
	"io/fs"
	"slices"
	"time"

	"github.com/upgradelint/upgradelint/internal/files"
)

// replyName stands where a job's name would, before the parent's reply to a query.
const replyName = "file reply"

const (
	opDone    = "done" // The job's response follows.
	opStat    = "stat"
	opRead    = "read"
	opReadDir = "readdir"
)

// query is what a worker sends while it runs a job.
type query struct{ Operation, Name string }

type reply struct {
	Data    []byte
	Entries []entry
	Failure *failure
}

// answer runs in the parent.
func (q query) answer(fsys fs.FS, limit int64) reply {
	if fsys == nil || !fs.ValidPath(q.Name) {
		return failed(fs.ErrInvalid)
	}
	if q.Operation == opRead {
		data, err := files.NewTree(fsys, ".", ".").ReadFile(q.Name, limit)
		if err != nil {
			return failed(err)
		}
		return reply{Data: data}
	}
	info, err := fs.Stat(fsys, q.Name)
	switch {
	case err != nil:
		return failed(err)
	case q.Operation == opStat:
		return reply{Entries: []entry{describe(info)}}
	case !info.IsDir(): // Opening a pipe to list it would block.
		return failed(errors.New("not a directory"))
	}
	children, err := fs.ReadDir(fsys, q.Name)
	if err != nil {
		return failed(err)
	}
	var listing reply
	for _, child := range children {
		listing.Entries = append(listing.Entries, entry{Base: child.Name(), Bits: child.Type()})
	}
	return listing
}

// entry is a fs.FileInfo that gob can carry.
type entry struct {
	Base   string
	Bits   fs.FileMode
	Length int64
}

func describe(info fs.FileInfo) entry { return entry{info.Name(), info.Mode(), info.Size()} }

func (e entry) Name() string       { return e.Base }
func (e entry) Size() int64        { return e.Length }
func (e entry) Mode() fs.FileMode  { return e.Bits }
func (e entry) ModTime() time.Time { return time.Time{} }
func (e entry) IsDir() bool        { return e.Bits.IsDir() }
func (e entry) Sys() any           { return nil }

// failure is an error that gob can carry, and that errors.Is still recognises.
type failure struct {
	Cause string
	// Kind is an index into knownErrors, or -1.
	Kind int
}

var knownErrors = []error{fs.ErrNotExist, fs.ErrPermission, fs.ErrInvalid, files.ErrNotRegular, files.ErrTooLarge}

func failed(err error) reply {
	kind := slices.IndexFunc(knownErrors, func(known error) bool { return errors.Is(err, known) })
	return reply{Failure: &failure{files.Cause(err), kind}}
}

func (f *failure) Error() string { return f.Cause }

func (f *failure) Unwrap() error {
	if f.Kind < 0 {
		return nil
	}
	return knownErrors[f.Kind]
}
