package terraform

import (
	"bytes"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/textline"
)

// readSize keeps the decoder's unread text short, as its lines are counted for every resource.
const readSize = 16 << 10

func lenient() jsontext.Options {
	return json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// stream walks JSON too large to hold, and knows its line.
type stream struct {
	*jsontext.Decoder
	source      io.Reader
	lastLine    int
	read, limit int64
}

func newStream(source io.Reader, firstLine int, limit int64) *stream {
	s := &stream{source: source, lastLine: firstLine, limit: limit}
	s.Decoder = jsontext.NewDecoder(s, lenient())
	return s
}

// Read feeds the decoder, and refuses a value that outgrows the limit.
func (s *stream) Read(buffer []byte) (int, error) {
	if s.read-s.InputOffset() > s.limit {
		return 0, files.ErrTooLarge
	}
	n, err := s.source.Read(buffer[:min(len(buffer), readSize)])
	s.read, s.lastLine = s.read+int64(n), s.lastLine+textline.Breaks(buffer[:n])
	return n, err
}

// line is the line on which the last token ends.
func (s *stream) line() int { return s.lastLine - textline.Breaks(s.UnreadBuffer()) }

// within calls next until the end of the object or list that comes next. Any other value is skipped.
func (s *stream) within(start, end jsontext.Kind, next func() error) error {
	if s.PeekKind() != start {
		return s.SkipValue()
	}
	_, err := s.ReadToken()
	for err == nil && s.PeekKind() != end {
		err = next()
	}
	if err == nil {
		_, err = s.ReadToken()
	}
	return err
}

// members calls read, which must consume a value, for each member of an object.
func (s *stream) members(read func(name string) error) error {
	return s.within('{', '}', func() error {
		name, err := s.ReadToken()
		if err != nil {
			return err
		}
		return read(name.String())
	})
}

func (s *stream) elements(read func() error) error { return s.within('[', ']', read) }

// member calls read for one member of an object, and skips the others.
func (s *stream) member(wanted string, read func() error) error {
	return s.members(func(name string) error {
		if name == wanted {
			return read()
		}
		return s.SkipValue()
	})
}

func (s *stream) decode(target any) error { return json.UnmarshalDecode(s.Decoder, target) }

// resources calls read with each managed resource in a list whose type is modelled, and its first line.
func resources[T any](s *stream, read func(entry *T, text jsontext.Value, line int)) error {
	return s.elements(func() error {
		text, err := s.ReadValue()
		if err != nil || !mayBeModelled(text) {
			return err
		}
		var kind struct {
			Mode string `json:"mode"`
			Type string `json:"type"`
		}
		if err := json.Unmarshal(text, &kind, lenient()); err != nil || kind.Mode == "data" || !Models(kind.Type) {
			return err
		}
		entry := new(T)
		if err = json.Unmarshal(text, entry, lenient()); err == nil {
			read(entry, text, s.line()-textline.Breaks(text))
		}
		return err
	})
}

// mayBeModelled spares most resources a second pass.
func mayBeModelled(text []byte) bool {
	for {
		_, rest, found := bytes.Cut(text, []byte(`"type"`))
		if !found {
			return false
		}
		value, _, _ := bytes.Cut(bytes.TrimLeft(rest, ": \t\r\n\""), []byte(`"`))
		if Models(string(value)) {
			return true
		}
		text = rest
	}
}
