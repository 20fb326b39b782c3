package gitops

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// unknown is a snapshot.Placeholder.
const unknown = "${unknown}"

// While a template is parsed as YAML, private-use characters stand for braces, which would start a mapping.
const (
	openBrace     = "\uE000"
	closeBrace    = "\uE001"
	maskedUnknown = "$" + openBrace + "unknown" + closeBrace
	// control stands for an action that prints nothing.
	control = "\uE002"
)

func unmask(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, openBrace, "{"), closeBrace, "}")
}

// parameters are the names that a template may look up, without a leading dot. All others are unknown.
type parameters map[string]parameter

type parameter struct {
	text string
	// origin may be nil.
	origin snapshot.Locator
}

var keyword = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(if|range|with|define|block|else|end|break|continue)(?:[\s(]|$)|\$\w*\s*:?=)`)
})

// lookup gives the value of a name, an `index` or a string, with the filters that only pass it on.
func (p parameters) lookup(expression string) (found parameter, quoted, known bool) {
	if text, err := strconv.Unquote(expression); err == nil {
		return parameter{text: text}, false, true
	}
	stages := strings.Split(expression, "|")
	words := strings.Fields(stages[0])
	if len(words) > 2 && words[0] == "index" {
		words = []string{strings.ReplaceAll(strings.TrimSuffix(words[1], ".")+"."+strings.Join(words[2:], "."), `"`, "")}
	}
	if len(words) != 1 {
		return parameter{}, false, false
	}
	found, known = p[strings.TrimPrefix(strings.TrimPrefix(words[0], "$"), ".")]
	for _, stage := range stages[1:] {
		filter, _, _ := strings.Cut(strings.TrimSpace(stage), " ")
		quoted = quoted || filter == "quote"
		known = known && (filter == "quote" || filter == "toString" || filter == "default" && found.text != "")
	}
	return found, quoted, known
}

// supplier returns the origin of the parameter that is the whole of a text.
func (p parameters) supplier(text string) snapshot.Locator {
	if only, found := nextAction(text, 0); found && only.end-only.start == len(text) {
		if found, _, known := p.lookup(only.expression); known {
			return found.origin
		}
	}
	return nil
}

// fill replaces the expressions in a scalar. One with a branch is unknown as a whole.
func (p parameters) fill(text string) string {
	if p == nil || !strings.Contains(text, "{{") {
		return text
	}
	if text, _ = p.mask(text); strings.Contains(text, control) {
		return unknown
	}
	return unmask(text)
}

// mask replaces every action and keeps every line in place. It also gives the number of branches
// that are open at the start of each line.
func (p parameters) mask(text string) (string, []int) {
	var out strings.Builder
	depths, depth, done := []int{0}, 0, 0
	write := func(part string) {
		out.WriteString(part)
		for range strings.Count(part, "\n") {
			depths = append(depths, depth)
		}
	}
	for next, found := nextAction(text, 0); found; next, found = nextAction(text, done) {
		write(text[done:next.start])
		expression := next.expression
		if match := keyword().FindStringSubmatch(expression); match != nil {
			switch write(control); match[1] {
			case "if", "range", "with", "define", "block":
				depth++
			case "end":
				depth = max(depth-1, 0)
			}
		} else if out.Len() > len(text)+maxGrowth {
			write(maskedUnknown)
		} else if !strings.HasPrefix(expression, "/*") {
			write(p.print(expression))
		}
		write(strings.Repeat("\n", strings.Count(text[next.start:next.end], "\n")))
		done = next.end
	}
	write(text[done:])
	return out.String(), depths
}

func (p parameters) print(expression string) string {
	found, quoted, known := p.lookup(expression)
	switch nested := strings.Contains(found.text, "{{"); {
	case !known || strings.Contains(found.text, "\n"):
		return maskedUnknown
	case nested && found.origin == nil && len(found.text) < len(expression): // escaped for a second pass
		text, _ := p.mask(found.text)
		return text
	case nested:
		return maskedUnknown
	case quoted && !strings.Contains(found.text, openBrace):
		return strconv.Quote(found.text)
	}
	return strings.ReplaceAll(found.text, unknown, maskedUnknown)
}

// template is YAML with its expressions looked up or made unknown, and its control lines dropped. Nothing is executed.
type template struct {
	documents []node
	// fault is that of the first document that does not parse, with the line in the whole text.
	fault *yamldoc.Error
	// depths has the number of open branches for each line, and holes marks lines that were only an unknown expression.
	depths []int
	holes  []bool
}

func parseTemplate(file, text string, known parameters) *template {
	masked, depths := known.mask(strings.TrimPrefix(text, "\uFEFF"))
	lines := strings.Split(masked, "\n")
	t := &template{depths: depths, holes: make([]bool, len(lines))}
	start := 0
	for i, line := range lines {
		printed := strings.ReplaceAll(line, control, "")
		if strings.TrimSpace(strings.ReplaceAll(printed, maskedUnknown, "")) == "" {
			lines[i], t.holes[i] = "", strings.Contains(printed, maskedUnknown)
		} else if rest, cut := strings.CutPrefix(line, "---"); cut && (strings.TrimSpace(rest) == "" || strings.HasPrefix(rest, " #")) {
			t.add(file, start+1, lines[start:i])
			start = i + 1
		} else {
			lines[i] = strings.ReplaceAll(line, control, maskedUnknown)
		}
	}
	t.add(file, start+1, lines[start:])
	return t
}

func (t *template) add(file string, line int, lines []string) {
	source := &yamldoc.Source{File: file, Line: line, Text: []byte(strings.Join(lines, "\n") + "\n")}
	if root := source.Root(); root != nil {
		t.settle(root, line-1, 0)
		t.documents = append(t.documents, node{yaml: root, origin: yamldoc.At{Source: source}})
	} else if _, fault := yamldoc.Parse(source.Text); fault != nil && t.fault == nil {
		fault.Line += line - 1
		t.fault = fault
	}
}

// settle unmasks scalars, and makes unknown those that a branch of their own may leave out. What
// lies wholly in the same branch as an item of a list, such as a release, stays known.
func (t *template) settle(n *yaml.Node, offset, depth int) {
	if n.Value = unmask(n.Value); n.Kind == yaml.ScalarNode && t.depth(n.Line+offset) > depth {
		n.Value, n.Tag, n.Style = unknown, "!!str", yaml.DoubleQuotedStyle
	}
	for i, child := range n.Content {
		inner := depth
		isKey := n.Kind == yaml.MappingNode && i%2 == 0
		if _, chart := yamldoc.Child(child, "chart"); isKey || n.Kind == yaml.SequenceNode && chart != nil {
			inner = t.depth(child.Line + offset)
		}
		t.settle(child, offset, inner)
	}
}

func (t *template) depth(line int) int { return t.depths[min(max(line, 1), len(t.depths))-1] }

// inDoubt reports a branch or a hole from one line up to, but without, another.
func (t *template) inDoubt(from, to int) bool {
	to = min(max(to-1, 0), len(t.holes))
	from = min(max(from-1, 0), to)
	return slices.Contains(t.holes[from:to], true) || slices.ContainsFunc(t.depths[from:to], func(depth int) bool { return depth > 0 })
}

func (t *template) anyDoubt() bool { return t.inDoubt(1, len(t.holes)+1) }
