package paste

import (
	"bytes"

	"github.com/upgradelint/upgradelint/internal/textline"
	"github.com/upgradelint/upgradelint/parsers/kubectl"
)

// The marks around each container's log in `kubectl cluster-info dump`.
const (
	logsStart = "==== START logs"
	logsEnd   = "==== END logs"
)

// firstLine has no line ending, and is cut at the lookahead.
func firstLine(text []byte) []byte {
	line, _, _ := bytes.Cut(text[:min(len(text), lookahead)], []byte("\n"))
	return bytes.TrimSuffix(line, []byte("\r"))
}

func afterLine(text []byte) []byte {
	_, rest, _ := bytes.Cut(text, []byte("\n"))
	return rest
}

func isBlank(line []byte) bool { return len(bytes.TrimSpace(line)) == 0 }

func isFence(line []byte) bool { return textline.HasPrefix(line, "```", "~~~") }

func isEllipsis(line []byte) bool {
	dots := bytes.Trim(line, " \t\r\n#/-[]()<>,")
	return string(dots) == "..." || string(dots) == "…" || string(dots) == "snip" || bytes.HasSuffix(bytes.TrimSpace(line), []byte(": ..."))
}

// isKey reports a line that starts with a key such as Kubernetes' objects have.
func isKey(line []byte) bool {
	line = bytes.TrimLeft(line, `"'`)
	for i, c := range line {
		switch {
		case c >= 'a' && c <= 'z', i > 0 && (c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'):
		case i > 0:
			rest, colon := bytes.CutPrefix(bytes.TrimLeft(line[i:], `"' `), []byte(":"))
			return colon && (len(rest) == 0 || rest[0] <= ' ')
		default:
			return false
		}
	}
	return false
}

// isYAML reports a line that can be part of a manifest, broken or not.
func isYAML(line []byte) bool {
	return len(line) == 0 || textline.HasPrefix(line, " ", "\t", "#", "- ", "---", "...", "{{", "%YAML", "<<") || string(line) == "-" ||
		isKey(line) && !kubectl.IsError(line) || isMistypedKey(line)
}

// isMistypedKey reports a line such as "kind Deployment", which prose would hardly have.
func isMistypedKey(line []byte) bool {
	return textline.HasPrefix(line, "apiVersion", "kind", "metadata", "spec") && bytes.Count(bytes.TrimSpace(line), []byte(" ")) <= 1
}

// interrupts reports a line that no YAML or JSON, however broken, would have at its margin.
func interrupts(window []byte) bool {
	line := firstLine(window)
	return isFence(line) || textline.HasPrefix(line, logsStart) || kubectl.IsWarning(line) || kubectl.IsPrompt(line) ||
		kubectl.IsError(line) && !isKey(line) || kubectl.Opens(line) && !textline.HasPrefix(line, "Name:", "NAME:") ||
		textline.HasPrefix(line, "Name:  ") || textline.HasPrefix(line, "NAME:") && textline.HasPrefix(afterLine(window), "LAST DEPLOYED:")
}
