package yamldoc

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// SplitPath splits a dotted path in which `\.` is a literal dot, as in Helm's --set.
func SplitPath(path string) []string {
	if path == "" {
		return nil
	}
	steps := strings.Split(strings.ReplaceAll(path, `\.`, "\x00"), ".")
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(step, "\x00", ".")
	}
	return steps
}

// JoinPath adds a step to a dotted path.
func JoinPath(path, step string) string {
	step = strings.ReplaceAll(step, ".", `\.`)
	if path == "" {
		return step
	}
	return path + "." + step
}

// Child returns the value under a mapping's key or at a list's index, and the node that
// starts it: the key, or the item itself. Both are nil when there is none.
func Child(node *yaml.Node, step string) (start, value *yaml.Node) {
	if node == nil {
		return nil, nil
	}
	switch node = target(node); node.Kind {
	case yaml.SequenceNode:
		if index, err := strconv.Atoi(step); err == nil && index >= 0 && index < len(node.Content) {
			return node.Content[index], target(node.Content[index])
		}
	case yaml.MappingNode:
		var room [12]entry
		for _, entry := range slices.Backward(new(converter).entries(room[:0], node, 0, false)) {
			if entry.name == step {
				return entry.key, target(entry.value)
			}
		}
	}
	return nil, nil
}

// Pairs yields the keys and values of a mapping, with merge keys spread out.
func Pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node == nil || target(node).Kind != yaml.MappingNode {
			return
		}
		for _, entry := range lastOfEach(new(converter).entries(nil, target(node), 0, false)) {
			if !yield(entry.key, target(entry.value)) {
				return
			}
		}
	}
}

// Find follows a dotted path as far as it exists, and reports whether that was all the way.
func Find(root *yaml.Node, path string) (start, value *yaml.Node, found bool) {
	start, value = root, root
	for _, step := range SplitPath(path) {
		nextStart, next := Child(value, step)
		if next == nil {
			return start, value, false
		}
		start, value = nextStart, next
	}
	return start, value, root != nil
}

// Source is the text of one document, kept so that its fields can be found later. It is parsed
// again on demand because a node tree is over twenty times the size of its text.
type Source struct {
	File string
	// Line is the line of the file on which Text starts.
	Line int
	Text []byte

	once  sync.Once
	root  *yaml.Node
	lines [][]byte
}

// Root returns the parsed document, or nil if it is empty or broken.
func (s *Source) Root() *yaml.Node {
	s.once.Do(func() {
		s.root, _ = Parse(s.Text)
		s.lines = bytes.Split(s.Text, []byte("\n"))
	})
	return s.root
}

// Position finds a dotted path or its nearest parent, and reports whether the path itself exists.
func (s *Source) Position(path string) (snapshot.Position, bool) {
	start, value, found := Find(s.Root(), path)
	if start == nil {
		return snapshot.Position{File: s.File, Line: s.Line}, false
	}
	return snapshot.Position{File: s.File, Line: s.Line + start.Line - 1, Excerpt: s.excerpt(start, value)}, found
}

// excerpt shows a line only if it holds nothing but this field: its neighbours could be secrets.
func (s *Source) excerpt(start, value *yaml.Node) string {
	if start.Line > len(s.lines) || start == value && value.Kind != yaml.ScalarNode {
		return ""
	}
	line := strings.TrimRight(string(s.lines[start.Line-1]), " \t\r")
	line, _, _ = strings.Cut(line, " #")
	if len(line) > 200 || strings.ContainsAny(strings.NewReplacer("{}", "", "[]", "").Replace(line), "{[") ||
		strings.Contains(line, ", ") || strings.Contains(line, `,"`) {
		return ""
	}
	return strings.TrimRight(line, " ")
}

// At is the part of a Source under a path: one object, which may be an item of a list.
type At struct {
	Source *Source
	Path   string
}

// Locate implements snapshot.Locator.
func (a At) Locate(field string) snapshot.Location {
	position, _ := a.Source.Position(strings.Trim(a.Path+"."+field, "."))
	return snapshot.Location{Position: position}
}
