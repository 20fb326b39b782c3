package paste

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"sync"
)

// lookahead is how much text decides what a line starts, and the size of the largest snippet.
const lookahead = 16 << 10

// buffers saves a walk of thousands of small files an allocation for each.
var buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 8*lookahead) }}

// cursor is a place in a stream, with a view of what follows.
type cursor struct {
	reader *bufio.Reader
	line   int
	offset int64
	err    error
}

func newCursor(text io.Reader, line int) *cursor {
	reader := buffers.Get().(*bufio.Reader)
	reader.Reset(text)
	return &cursor{reader: reader, line: line}
}

func (c *cursor) release() {
	c.reader.Reset(nil)
	buffers.Put(c.reader)
}

// window returns the text ahead: at least the lookahead, unless the stream ends sooner.
func (c *cursor) window() []byte {
	if c.err == nil && c.reader.Buffered() < lookahead {
		_, c.err = c.reader.Peek(lookahead)
	}
	window, _ := c.reader.Peek(c.reader.Buffered())
	return window
}

// advance moves past the start of the window.
func (c *cursor) advance(passed []byte) {
	c.line += bytes.Count(passed, []byte("\n"))
	c.offset += int64(len(passed))
	_, _ = c.reader.Discard(len(passed))
}

func (c *cursor) skipLine() {
	for window := c.window(); len(window) > 0; window = c.window() {
		if end := bytes.IndexByte(window, '\n'); end >= 0 {
			c.advance(window[:end+1])
			return
		}
		c.advance(window)
	}
}

func (c *cursor) failure() error {
	if errors.Is(c.err, io.EOF) {
		return nil
	}
	return c.err
}
