package files

import (
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads UTF-8 from a file that may start with a UTF-8 or UTF-16 byte order mark.
func Text(reader io.Reader) io.Reader {
	return transform.NewReader(reader, unicode.BOMOverride(transform.Nop))
}

// ReadText reads a whole file that the user named.
func ReadText(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(Text(file), limit)
}
