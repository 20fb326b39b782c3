package paste

import (
	"bytes"
	"io"
	"strings"

	"github.com/upgradelint/upgradelint/internal/textline"
)

// preambleLines allows for a title, a fence, a prompt and a few warnings.
const preambleLines = 8

// Preamble returns the few lines above the JSON object with which a text otherwise starts, such as
// a prompt, a title or the command that a CI wrapper echoes. It is empty if there are none.
func Preamble(head []byte) []byte {
	rest := head
	for range preambleLines {
		line := firstLine(rest)
		if textline.HasPrefix(line, "{") {
			return head[:len(head)-len(rest)]
		}
		if textline.HasPrefix(bytes.TrimSpace(line), "{", `"`, "apiVersion", "kind:", "NAME") {
			break
		}
		rest = afterLine(rest)
	}
	return nil
}

// Blanked reads a text with its preamble turned into empty lines, which keeps the line numbers.
func Blanked(text io.Reader, preamble []byte) io.Reader {
	breaks := strings.Repeat("\n", bytes.Count(preamble, []byte("\n")))
	_, _ = io.CopyN(io.Discard, text, int64(len(preamble))) // The next read meets the same error.
	return io.MultiReader(strings.NewReader(breaks), text)
}
