package rules

import (
	"path"
	"slices"
	"strings"
)

// Describe is Catalog for a few ids, and parses only their Rego. It leaves out ids that are not built in.
func Describe(ids []string) (map[string]Rule, error) {
	described := map[string]Rule{}
	for _, name := range ruleFiles() {
		if id := strings.TrimSuffix(path.Base(name), ".rego"); slices.Contains(ids, id) {
			rule, err := describe(name)
			if err != nil {
				return nil, err
			}
			described[id] = rule
		}
	}
	if len(described) < len(ids) {
		for _, rule := range signatureRules() {
			if _, known := described[rule.ID]; !known && slices.Contains(ids, rule.ID) {
				described[rule.ID] = rule
			}
		}
	}
	return described, nil
}
