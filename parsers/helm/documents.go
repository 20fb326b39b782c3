package helm

import (
	"strings"
	"unicode"
)

// document is one YAML document of a text.
type document struct {
	// line is where it starts, counting from 1.
	line int
	text string
}

// splitDocuments cuts at each "---" that starts a line. For rendered text it is as lenient as
// Helm, which charts rely on: the dashes need no space after them, and a first line may be indented.
func splitDocuments(text string, rendered bool) []document {
	var documents []document
	add := func(line int, part string) {
		trimmed := strings.TrimLeftFunc(part, unicode.IsSpace)
		if trimmed == "" {
			return
		}
		if rendered {
			line += strings.Count(part[:len(part)-len(trimmed)], "\n")
			part = trimmed
		}
		documents = append(documents, document{line, part})
	}
	start, startLine, offset, number := 0, 1, 0, 0
	for line := range strings.Lines(text) {
		number++
		rest, dashes := strings.CutPrefix(line, "---")
		if dashes && (rendered || rest == "" || unicode.IsSpace(rune(rest[0]))) {
			add(startLine, text[start:offset])
			start, startLine = offset+len("---"), number
		}
		offset += len(line)
	}
	add(startLine, text[start:])
	return documents
}
