package terraform

import (
	"strconv"
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// Attributes that the plan readers add. No provider's can start with "#".
const (
	// hiddenKey marks a block in which whatever is missing is unknown.
	hiddenKey = "#hidden"
	rollsKey  = "#rolls"
)

// block is the attributes of a resource, or of a block in it.
type block map[string]any

func (b block) get(name string) any {
	value, found := b[name]
	if !found && b[hiddenKey] == true {
		return resource.Unknown
	}
	return value
}

// text is a scalar as Terraform converts it to a string. It may have unknown parts.
func (b block) text(name string) string { return scalar(b.get(name)) }

// known is text that is empty unless all of it is known.
func (b block) known(name string) string {
	if text := b.text(name); !isUnknown(text) {
		return text
	}
	return ""
}

func (b block) flag(name string) bool { return b.text(name) == "true" }

// texts is a list of scalars. A list that is unknown has one unknown item.
func (b block) texts(name string) (texts []string) {
	for _, item := range items(b.get(name)) {
		texts = append(texts, scalar(item))
	}
	return texts
}

// blocks is the nested blocks of a name. One that is unknown has only unknown attributes.
func (b block) blocks(name string) (blocks []block) {
	for _, item := range items(b.get(name)) {
		nested, ok := item.(map[string]any)
		if !ok {
			nested = block{hiddenKey: true}
		}
		blocks = append(blocks, nested)
	}
	return blocks
}

// first is the first block of a name, or nil if there is certainly none.
func (b block) first(name string) block {
	if blocks := b.blocks(name); len(blocks) > 0 {
		return blocks[0]
	}
	return nil
}

func items(value any) []any {
	switch value := value.(type) {
	case nil:
		return nil
	case []any:
		return value
	}
	return []any{value}
}

func scalar(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case int:
		return strconv.Itoa(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return resource.Unknown
}

func isUnknown(text string) bool {
	return strings.Contains(text, resource.Unknown) || strings.Contains(text, resource.Reference(""))
}

// placeOf finds the first of some dotted paths that has a place, or a parent with one.
func placeOf(r *resource.Resource, paths ...string) snapshot.Location {
	at := func(place resource.Place) snapshot.Location {
		return snapshot.Location{Position: snapshot.Position(place)}
	}
	for _, path := range paths {
		for ; path != ""; path = path[:max(strings.LastIndexByte(path, '.'), 0)] {
			if place, found := r.Places[path]; found {
				return at(place)
			}
		}
	}
	return at(r.Place)
}

// locator finds a resource's attributes, and the fields that are set under another name or in another resource.
type locator struct {
	resource  *resource.Resource
	elsewhere map[string]snapshot.Location
}

func (l locator) Locate(field string) snapshot.Location {
	if location, found := l.elsewhere[field]; found {
		return location
	}
	return placeOf(l.resource, field)
}

func originOf(r *resource.Resource, elsewhere map[string]snapshot.Location) snapshot.Origin {
	// Objects outlive the values, which may be secrets.
	places := &resource.Resource{Place: r.Place, Places: r.Places}
	return snapshot.Origin{File: r.File, Line: r.Line, Doubtful: r.Doubtful, Fields: locator{places, elsewhere}}
}

func objectOf(r *resource.Resource, cloud *snapshot.Cloud, elsewhere map[string]snapshot.Location) *snapshot.Object {
	return &snapshot.Object{Kind: r.Type, Meta: snapshot.Meta{Name: r.Address}, Origin: originOf(r, elsewhere), Cloud: cloud}
}
