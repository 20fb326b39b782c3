package paste

import (
	"bytes"

	"github.com/upgradelint/upgradelint/internal/textline"
	"github.com/upgradelint/upgradelint/parsers/kubectl"
)

// openSegment returns the YAML or JSON that starts with the window, or nil if none does.
func (s *scanner) openSegment(window []byte) *segment {
	window = window[:min(len(window), lookahead)]
	line := firstLine(window)
	indent := textline.Indent(line)
	bracketed := textline.HasPrefix(line[indent:], "{", "[") && !textline.HasPrefix(line[indent:], "{{")
	switch {
	case s.strict && bracketed && isQuoted(window):
		return s.jsonSegment(window)
	case s.strict && s.isTitle(window):
	case s.strict:
		return s.yamlSegment(0)
	case s.offset < s.plainUntil, indent > 0 && !s.apart && !bracketed:
	case bracketed && opensJSON(window):
		return s.jsonSegment(window)
	case indent > 0 && textline.HasPrefix(line[indent:], "apiVersion:", "kind:"):
		return s.yamlSegment(indent)
	case indent == 0 && s.opensYAML(window):
		return s.yamlSegment(0)
	}
	return nil
}

// isQuoted tells JSON from YAML's flow style.
func isQuoted(window []byte) bool {
	return textline.HasPrefix(bytes.TrimLeft(window, "[{ \t\r\n"), `"`)
}

// isTitle reports words that stand before or between the parts of a file named as YAML or JSON.
func (s *scanner) isTitle(window []byte) bool {
	line := firstLine(window)
	next := bytes.TrimLeft(afterLine(window), "\r\n")
	if line[0] == '#' {
		return isFence(next) || opensJSON(next) || kubectl.OpensDocument(next) || interrupts(next)
	}
	if isYAML(line) || bytes.ContainsAny(line[:1], `{["'&!?`) {
		return false
	}
	return s.words > 0 || len(s.parts) > 0 || textline.HasPrefix(next, "apiVersion:", "kind:", "---", "{", "[") || interrupts(next) || !isYAML(firstLine(next))
}

// opensJSON reports JSON that holds objects, unlike the JSON of a log.
func opensJSON(window []byte) bool {
	window = window[:min(len(window), lookahead)]
	opened := bytes.TrimLeft(window, " \t")
	inside := bytes.TrimLeft(bytes.TrimPrefix(opened, []byte("[")), " \t\r\n")
	if !textline.HasPrefix(inside, "{") {
		return false
	}
	keys := bytes.TrimLeft(inside[1:], " \t\r\n")
	if !textline.HasPrefix(bytes.TrimPrefix(keys, []byte(`"`)), "apiVersion", "kind", "metadata", "items", "spec", "data", "status") {
		if len(bytes.TrimSpace(firstLine(opened))) > len("[{") || textline.HasPrefix(keys, "{") {
			return false
		}
	}
	end := len(firstLine(opened))
	if !bytes.HasSuffix(bytes.TrimSpace(opened[:end]), []byte("}")) {
		for rest := afterLine(opened); textline.HasPrefix(rest, " ", "\t", `"`, "\n", "\r"); rest = afterLine(rest) {
			end = len(opened) - len(afterLine(rest))
		}
	}
	block := opened[:end]
	return (bytes.Contains(block, []byte("apiVersion")) || textline.HasPrefix(keys, `"items"`, `"spec"`, `"data"`) && end == len(opened) && len(window) == lookahead) &&
		!bytes.Contains(block[:min(end, 128)], []byte("audit.k8s.io/"))
}

// opensYAML looks through the lines that can be YAML for one that names a type.
func (s *scanner) opensYAML(window []byte) bool {
	if line := firstLine(window); !isYAML(line) || textline.HasPrefix(line, "...") || textline.HasPrefix(line, "- ") && !isKey(line[len("- "):]) {
		return false
	}
	nested, rest := false, window
	for ; len(rest) > 0 && isYAML(firstLine(rest)); rest = afterLine(rest) {
		line := firstLine(rest)
		if textline.HasPrefix(line, "apiVersion", `"apiVersion"`, "kind:", "- apiVersion:", "- kind:", "  apiVersion:") {
			return true
		}
		nested = nested || textline.HasPrefix(line, "  ", "#")
	}
	if len(rest) == 0 && len(window) == lookahead && nested && s.words == 0 {
		return true // a long first document may name its type last
	}
	s.plainUntil = s.offset + int64(len(window)-len(rest))
	if len(rest) == 0 { // the document may go on beyond the window
		s.plainUntil -= int64(len(window) / 2)
	}
	return false
}
