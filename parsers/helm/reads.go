package helm

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// reach is a place in the data that templates see, with the places below it that they name.
type reach struct {
	below map[string]*reach
	// whole marks a place that is printed, ranged over or handed to a function, so that
	// everything below it counts as read.
	whole bool
}

func (r *reach) at(steps ...string) *reach {
	for _, step := range steps {
		if r.below[step] == nil {
			r.link(step, &reach{})
		}
		r = r.below[step]
	}
	return r
}

func (r *reach) link(step string, place *reach) {
	if r.below == nil {
		r.below = map[string]*reach{}
	}
	r.below[step] = place
}

func (r *reach) useWhole() {
	if !r.whole {
		r.whole = true
		for _, place := range r.below {
			place.useWhole()
		}
	}
}

// follow returns the place at steps, or a whole one on the way there, or nil if nothing names it.
func (r *reach) follow(steps []string) *reach {
	for _, step := range steps {
		if r == nil || r.whole {
			break
		}
		r = r.below[step]
	}
	return r
}

// term is what an expression may evaluate to, as far as that can lead to values.
type term struct {
	places []*reach
	// entries are those of a dict or list that the template built.
	entries map[string]term
	// literal is the text of a constant string or number.
	literal string
}

func (t term) field(name string) term {
	switch name {
	case "AsMap", "Table", "PathValue", "YAML", "Encode": // The methods of .Values.
		t.useWhole()
	}
	var found term
	for _, place := range t.places {
		if !place.whole {
			found.places = append(found.places, place.at(name))
		}
	}
	return either(found, t.entries[name])
}

func (t term) fields(names []string) term {
	for _, name := range names {
		t = t.field(name)
	}
	return t
}

// index follows keys that are terms. One that is computed could be any.
func (t term) index(keys []term) term {
	for _, key := range keys {
		if key.literal == "" {
			t.useWhole()
			return term{}
		}
		t = t.field(key.literal)
	}
	return t
}

func (t term) useWhole() {
	for _, place := range t.places {
		place.useWhole()
	}
	for _, entry := range t.entries {
		entry.useWhole()
	}
}

// either is a term that may be any of the given ones. It is never a literal.
func either(terms ...term) term {
	var joined term
	for _, t := range terms {
		for _, place := range t.places {
			if !slices.Contains(joined.places, place) {
				joined.places = append(joined.places, place)
			}
		}
		for name, entry := range t.entries {
			if joined.entries == nil {
				joined.entries = map[string]term{}
			}
			joined.entries[name] = either(joined.entries[name], entry)
		}
	}
	return joined
}

// identity is equal for terms that lead to the same places.
func (t term) identity() string {
	var text strings.Builder
	for _, place := range t.places {
		fmt.Fprintf(&text, "%p,", place)
	}
	for _, name := range slices.Sorted(maps.Keys(t.entries)) {
		if entry := t.entries[name].identity(); entry != "" {
			fmt.Fprintf(&text, "%q(%s)", name, entry)
		}
	}
	return text.String()
}
