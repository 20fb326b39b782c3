package logs

import (
	"maps"
	"slices"
	"strings"
)

// fields are the names that a text gives. They are shared, so they never change once made.
type fields map[string]string

const longestField = 512

// captured returns the named groups of a match.
func captured(c *compiled, text string, match []int) (f fields) {
	for i, name := range c.SubexpNames() {
		if name == "" || match[2*i] < 0 || f[name] != "" {
			continue
		}
		value := text[match[2*i]:match[2*i+1]]
		if value = strings.TrimSpace(value[:stringEnd(value)]); value != "" {
			if f == nil {
				f = fields{}
			}
			f[name] = value
		}
	}
	return f
}

// compare reports whether the fields that both have are equal, and how many those are.
func (f fields) compare(other fields) (agree bool, shared int) {
	for name, value := range other {
		if own, has := f[name]; has {
			if own != value {
				return false, 0
			}
			shared++
		}
	}
	return true, shared
}

func (f fields) agrees(other fields) bool {
	agree, _ := f.compare(other)
	return agree
}

// with adds the fields that are still empty.
func (f fields) with(other fields) fields {
	if len(f) == 0 {
		return other
	}
	for name := range other {
		if f[name] == "" {
			merged := maps.Clone(other)
			maps.Copy(merged, f)
			return merged
		}
	}
	return f
}

// identity is what tells failures of one signature apart. Bare numbers are counts, which do not.
func (f fields) identity() string {
	names := make([]string, 0, 8)
	for name, value := range f {
		if len(value) > 4 || strings.Trim(value, "0123456789") != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	key := make([]byte, 0, 256)
	for _, name := range names {
		value := f[name]
		key = append(append(append(append(key, name...), '='), value[:min(len(value), longestField)]...), 0)
	}
	return string(key)
}

func podFields(pod, namespace string) fields {
	f := fields{"pod": pod}
	if namespace != "" {
		f["namespace"] = namespace
	}
	return f
}
