package gitops

import (
	"encoding/json"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// node is a place in a document. One that does not exist reads as empty, and is located at its nearest parent.
type node struct {
	yaml   *yaml.Node
	path   string
	origin snapshot.Locator
	// parameters fill the {{ expressions }} in scalars. They are nil outside a template.
	parameters parameters
}

func (n node) exists() bool { return n.yaml != nil && n.yaml.Tag != "!!null" }

func (n node) child(step string) node {
	_, n.yaml = yamldoc.Child(n.yaml, step)
	n.path = yamldoc.JoinPath(n.path, step)
	return n
}

func (n node) get(path string) node {
	for _, step := range yamldoc.SplitPath(path) {
		n = n.child(step)
	}
	return n
}

func (n node) with(parameters parameters) node {
	n.parameters = parameters
	return n
}

func (n node) is(kind yaml.Kind) bool { return n.exists() && n.yaml.Kind == kind }

// raw is a scalar as it is written.
func (n node) raw() string {
	if !n.is(yaml.ScalarNode) {
		return ""
	}
	return n.yaml.Value
}

func (n node) value() string { return n.parameters.fill(n.raw()) }

func (n node) text(path string) string { return n.get(path).value() }

func (n node) flag(path string) bool { return strings.EqualFold(n.text(path), "true") }

// filled reports anything but null, an empty string and an empty collection.
func (n node) filled() bool { return n.raw() != "" || n.exists() && len(n.yaml.Content) > 0 }

func (n node) items(path string) (items []node) {
	if n = n.get(path); n.is(yaml.SequenceNode) {
		for i := range n.yaml.Content {
			items = append(items, n.child(strconv.Itoa(i)))
		}
	}
	return items
}

func (n node) texts(path string) (texts []string) {
	for _, item := range n.items(path) {
		texts = append(texts, item.value())
	}
	return texts
}

// fields returns the entries of a mapping.
func (n node) fields(path string) map[string]node {
	n = n.get(path)
	fields := map[string]node{}
	for key, value := range yamldoc.Pairs(n.yaml) {
		fields[key.Value] = node{value, yamldoc.JoinPath(n.path, key.Value), n.origin, n.parameters}
	}
	return fields
}

// decode reports whether the node has the shape of target.
func (n node) decode(target any) bool {
	if !n.exists() {
		return false
	}
	text, fault := yamldoc.AppendJSON(nil, n.yaml)
	return fault == nil && json.Unmarshal(text, target) == nil
}

// Locate implements snapshot.Locator. A scalar that a generator supplies is located there.
func (n node) Locate(field string) snapshot.Location {
	n = n.get(field)
	if supplier := n.parameters.supplier(n.raw()); supplier != nil {
		return supplier.Locate("")
	}
	if n.origin == nil {
		return snapshot.Location{}
	}
	location := n.origin.Locate(n.path)
	if strings.Contains(location.Excerpt, openBrace) {
		location.Excerpt = ""
	}
	return location
}

// at locates every field at one node.
type at struct{ node node }

func (a at) Locate(string) snapshot.Location { return a.node.Locate("") }

// embedded locates keys in a document that is the text of a scalar.
type embedded struct {
	scalar node
	inner  snapshot.Locator
}

func (e embedded) Locate(key string) snapshot.Location {
	location := e.scalar.Locate("")
	// Only a literal block keeps its lines, and a generated ConfigMap has no block in any file.
	if strings.HasSuffix(strings.TrimRight(location.Excerpt, "+-0123456789"), "|") {
		location.Line += e.inner.Locate(key).Line
	}
	return location
}
