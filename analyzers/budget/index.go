package budget

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// Index finds the items that a selector matches without trying each against each.
type Index[T any] struct {
	items      []T
	labels     []labels.Set
	postings   map[posting][]int
	namespaces []string
}

// posting names a list of items: all in a namespace, those with a key, or those with a key's value.
type posting struct {
	namespace, key, value string
	anyValue              bool
}

// Add files an item under its namespace and labels.
func (x *Index[T]) Add(namespace string, set map[string]string, item T) {
	if x.postings == nil {
		x.postings = map[posting][]int{}
	}
	file := func(under posting) { x.postings[under] = append(x.postings[under], len(x.items)) }
	if !x.Any(namespace) {
		x.namespaces = append(x.namespaces, namespace)
	}
	file(posting{namespace: namespace, anyValue: true})
	for key, value := range set {
		file(posting{namespace: namespace, key: key, value: value})
		file(posting{namespace: namespace, key: key, anyValue: true})
	}
	x.items, x.labels = append(x.items, item), append(x.labels, set)
}

// Namespaces lists the namespaces that hold an item.
func (x *Index[T]) Namespaces() []string { return x.namespaces }

// Any reports whether the namespace holds an item.
func (x *Index[T]) Any(namespace string) bool {
	return len(x.postings[posting{namespace: namespace, anyValue: true}]) > 0
}

// Select returns the matching items of a namespace in the order they were added.
func (x *Index[T]) Select(namespace string, selector labels.Selector) []T {
	if selector == nil {
		return nil
	}
	candidates := x.postings[posting{namespace: namespace, anyValue: true}]
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		if narrowed, ok := x.having(namespace, &requirement); ok && len(narrowed) < len(candidates) {
			candidates = narrowed
		}
	}
	var matches []T
	for _, i := range candidates {
		if selector.Matches(x.labels[i]) {
			matches = append(matches, x.items[i])
		}
	}
	return matches
}

// having lists the items that meet a requirement, for the operators that an index can answer.
func (x *Index[T]) having(namespace string, requirement *labels.Requirement) ([]int, bool) {
	switch requirement.Operator() {
	case selection.Exists:
		return x.postings[posting{namespace: namespace, key: requirement.Key(), anyValue: true}], true
	case selection.Equals, selection.DoubleEquals, selection.In:
		values := requirement.ValuesUnsorted()
		if len(values) == 1 {
			return x.postings[posting{namespace: namespace, key: requirement.Key(), value: values[0]}], true
		}
		var union []int
		for _, value := range values {
			union = append(union, x.postings[posting{namespace: namespace, key: requirement.Key(), value: value}]...)
		}
		slices.Sort(union)
		return slices.Compact(union), true
	default:
		return nil, false
	}
}
