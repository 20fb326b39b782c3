package paste

import (
	"bytes"
	"io"

	"github.com/upgradelint/upgradelint/internal/textline"
	"github.com/upgradelint/upgradelint/parsers/kubectl"
)

// verdict is what a line at the margin means for a segment.
type verdict uint8

const (
	goesOn verdict = iota
	endsBefore
	// endsInside keeps only the line's first byte, a closing bracket.
	endsInside
)

// segment streams a stretch of YAML or JSON. Only the lines at its margin are looked at.
type segment struct {
	*cursor
	judge func(window []byte) verdict
	// margin is the indentation to remove, as in a Markdown code block.
	margin                  int
	started, midLine, ended bool
	// head is the start of the text, kept where the segment may prove to be a snippet.
	head     []byte
	keepHead bool
}

func (s *segment) Read(buffer []byte) (filled int, err error) {
	for filled < len(buffer) && !s.ended {
		run := s.nextRun(len(buffer) - filled)
		filled += copy(buffer[filled:], run)
		if s.keepHead && len(s.head) < lookahead {
			s.head = append(s.head, run...)
		}
		s.advance(run)
	}
	if filled == 0 && s.ended {
		return 0, io.EOF
	}
	return filled, nil
}

// nextRun returns the text up to the next line that must be judged.
func (s *segment) nextRun(room int) []byte {
	window := s.window()
	if !s.midLine && s.margin > 0 {
		line := firstLine(window)
		if s.ended = textline.Indent(line) < s.margin && !isBlank(line); s.ended {
			return nil
		}
		cut := min(textline.Indent(line), s.margin)
		s.advance(window[:cut])
		window = window[cut:]
	}
	if s.ended = len(window) == 0; s.ended {
		return nil
	}
	if !s.midLine && s.started {
		switch s.judge(window) {
		case endsBefore:
			s.ended = true
			return nil
		case endsInside:
			s.ended = true
			return window[:1]
		}
	}
	run := window[:min(len(window), room)]
	for end := 0; ; {
		length := bytes.IndexByte(run[end:], '\n')
		if end += length + 1; length < 0 || end == len(run) || run[end] != ' ' || s.margin > 0 {
			if s.started, s.midLine = true, length < 0; s.midLine {
				return run
			}
			return run[:end]
		}
	}
}

// abridged reports an ellipsis in a snippet.
func (s *segment) abridged() bool {
	for line := range bytes.Lines(s.head) {
		if isEllipsis(line) {
			return true
		}
	}
	return false
}

// yamlSegment ends at prose only where that cannot be a typing error, which the parser must see.
func (s *scanner) yamlSegment(margin int) *segment {
	blankLine := -1
	return &segment{cursor: s.cursor, margin: margin, keepHead: !s.strict, judge: func(window []byte) verdict {
		line := firstLine(window)
		switch {
		case isBlank(line):
			blankLine = s.line
		case textline.HasPrefix(line, "clientVersion:", "- app_version:"), !s.strict && kubectl.IsError(line):
			return endsBefore
		case isYAML(line):
			if s.words > 0 && !s.strict && blankLine == s.line-1 && textline.HasPrefix(line, "- ") && !isKey(line[len("- "):]) {
				return endsBefore // a bullet
			}
		case interrupts(window):
			return endsBefore
		case !s.strict && (s.words > 0 || blankLine == s.line-1 || opensJSON(window)) && !continuesDocument(window):
			return endsBefore
		}
		return goesOn
	}}
}

// continuesDocument reports an odd line after which an object goes on.
func continuesDocument(window []byte) bool {
	next := firstLine(afterLine(window))
	return !textline.HasPrefix(window, "{", "[") && !isBlank(next) && (textline.HasPrefix(next, "  ") && isKey(bytes.TrimLeft(next, " -")) ||
		textline.HasPrefix(next, "- apiVersion:", "- kind:") || isKey(next) && !textline.HasPrefix(next, "apiVersion:") && !kubectl.IsError(next))
}

func (s *scanner) jsonSegment(window []byte) *segment {
	// Where indentation has survived, a bracket at the margin closes a document.
	indented := textline.HasPrefix(afterLine(window), " ", "\t")
	return &segment{cursor: s.cursor, keepHead: !s.strict, judge: func(window []byte) verdict {
		line := firstLine(window)
		switch {
		case isBlank(line), textline.HasPrefix(line, " ", "\t", `"`):
		case textline.HasPrefix(line, "}", "]"):
			after := bytes.TrimSpace(line[1:])
			if len(after) == 0 && indented && !s.strict && !textline.HasPrefix(afterLine(window), "{", "]") ||
				string(after) == "%" || kubectl.IsPrompt(after) || // the output ended without a newline
				!s.strict && !textline.HasPrefix(bytes.TrimLeft(after, ",]}{ "), `"`) && len(bytes.Trim(after, ",]}{ ")) > 0 {
				return endsInside
			}
		case kubectl.OpensDocument(window), interrupts(window):
			return endsBefore
		case s.strict, opensJSON(window), string(bytes.TrimSpace(line)) == "{":
		default:
			return endsBefore
		}
		return goesOn
	}}
}

// printedDocument is the one short document of `kubectl version` or `helm list`.
func (s *scanner) printedDocument(window []byte) *segment {
	bracketed, closed := textline.HasPrefix(window, "{", "["), false
	if line := bytes.TrimSpace(firstLine(window)); bracketed && len(line) > len("[{") {
		closed = true
	}
	return &segment{cursor: s.cursor, judge: func(window []byte) verdict {
		switch {
		case closed:
		case bracketed && textline.HasPrefix(window, "}", "]"):
			return endsInside
		case textline.HasPrefix(window, " ", "\t", "kustomizeVersion:", "serverVersion:", "- app_version:"):
			return goesOn
		}
		return endsBefore
	}}
}
