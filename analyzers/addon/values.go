package addon

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// unknownValue is a snapshot.Placeholder.
const unknownValue = "${unknown}"

// values reads what the user set for a chart, and notices when an answer is not yet known.
type values struct {
	flat map[string]string
	// undecided reports that a key which was asked for is filled in later.
	undecided bool
}

// get returns a scalar, or unknownValue if the key or one above it is a placeholder.
func (v *values) get(key string) string {
	for path := key; path != ""; path = path[:max(strings.LastIndex(path, "."), 0)] {
		if snapshot.Placeholder(v.flat[path]) {
			return unknownValue
		}
	}
	return v.flat[key]
}

// decide is get for a key that decides the identity.
func (v *values) decide(key string) string {
	value := v.get(key)
	v.undecided = v.undecided || value == unknownValue
	return value
}

// has reports a key that a template would find true.
func (v *values) has(key string) bool {
	value := v.get(key)
	return value != "" && value != "false" || len(v.children(key)) > 0
}

// children returns the names or indexes just below a key, and their full keys, in order.
func (v *values) children(key string) (children []child) {
	names := map[string]bool{}
	for set := range v.flat {
		if rest, below := strings.CutPrefix(set, key+"."); below && key != "" && rest != "" {
			names[yamldoc.SplitPath(rest)[0]] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		_, err := strconv.Atoi(name)
		children = append(children, child{name: name, key: yamldoc.JoinPath(key, name), listed: err == nil})
	}
	return children
}

// scalars returns a key's value or the items of its list. Anything deeper counts as unknown.
func (v *values) scalars(key string) (items []string) {
	for _, item := range v.children(key) {
		if item.listed {
			items = append(items, cmp.Or(v.get(item.key), unknownValue))
		}
	}
	if items == nil {
		return []string{cmp.Or(v.get(key), unknownValue)}
	}
	return items
}

// leaves returns the full keys that are set below a key.
func (v *values) leaves(key string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(v.flat)), func(set string) bool { return !strings.HasPrefix(set, key+".") })
}

type child struct {
	name, key string
	// listed reports an item of a list, whose name is its index.
	listed bool
}
