package kubectl

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/textline"
)

// entry is a line of a description, with the lines indented under it. A nil entry is empty.
type entry struct {
	text         string
	line, indent int
	children     []*entry
}

func (e *entry) key() string {
	key, _, _ := strings.Cut(e.text, ":")
	return key
}

func (e *entry) value() string {
	if e == nil {
		return ""
	}
	_, value, _ := strings.Cut(e.text, ":")
	return strings.TrimSpace(value)
}

func (e *entry) below() []*entry {
	if e == nil {
		return nil
	}
	return e.children
}

// find returns the first child that has one of the keys.
func (e *entry) find(keys ...string) *entry {
	for _, child := range e.below() {
		for _, key := range keys {
			if child.key() == key {
				return child
			}
		}
	}
	return nil
}

func (e *entry) get(keys ...string) string { return e.find(keys...).value() }

// list returns a value that runs on over the lines below.
func (e *entry) list() (items []string) {
	if value := e.value(); value != "" {
		items = append(items, value)
	}
	return e.appendBelow(items)
}

func (e *entry) appendBelow(items []string) []string {
	for _, child := range e.below() {
		items = child.appendBelow(append(items, child.text))
	}
	return items
}

// description collects what `kubectl describe` says of one object.
type description struct {
	// path leads from the root to the last line.
	path   []*entry
	margin int
	size   int64
	lines  int
	// strays counts the lines of a container's last message, which kubectl may not indent.
	strays int
}

func newDescription(line []byte, number int) *description {
	d := &description{path: []*entry{{indent: -1, line: number}}, margin: textline.Indent(line)}
	d.add(line, number)
	return d
}

func (d *description) add(line []byte, number int) {
	added := &entry{text: string(bytes.TrimSpace(line)), line: number, indent: max(textline.Indent(line), d.margin)}
	for d.path[len(d.path)-1].indent >= added.indent {
		d.path = d.path[:len(d.path)-1]
	}
	parent := d.path[len(d.path)-1]
	parent.children = append(parent.children, added)
	d.path = append(d.path, added)
	d.size += int64(len(line))
	d.lines++
}

func (r *Reader) continueDescription(line []byte) bool {
	const mostStrays = 100
	d, text := r.description, bytes.TrimSpace(line)
	section := d.path[1].key()
	switch {
	case d.size > r.limit:
		r.gap(snapshot.GapLimit, true, d.path[0].line, fmt.Sprintf("one description is larger than %d MiB; raise --limit-document", r.limit>>20))
		r.description = nil
		return false
	case textline.Indent(line) > d.margin, section != "Events" && isHeading(text):
		d.add(line, r.line)
		return true
	case strings.HasSuffix(section, "Containers") && d.strays < mostStrays:
		d.strays++
	default:
		r.closeDescription()
	}
	return false
}

// isHeading reports a line that can follow the name at a description's margin.
func isHeading(text []byte) bool {
	const longestKey = 60
	if textline.HasPrefix(text, "No resource quota", "No LimitRange", "No resource limits", "Resource Quotas", "Resource Limits") {
		return true
	}
	key, _, found := strings.Cut(string(text[:min(len(text), longestKey)]), ":")
	return found && isCapitalised(key) && only(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz- ") &&
		!textline.HasPrefix(text, "Name:", "NAME:", "Client Version:", "Server Version:", "Error", "Warning:")
}
