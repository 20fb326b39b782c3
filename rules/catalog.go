package rules

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/tools/txtar"

	"github.com/upgradelint/upgradelint/internal/knowledge"
)

// Rule describes a rule, from its METADATA and its example.
type Rule struct {
	ID string
	// Area is the folder of its Rego, and empty for a log signature.
	Area        string
	Title       string
	Description string
	// Severity says in words when it is an error, a warning or a note.
	Severity string
	Facts    []string
	Sources  []string
	Example  Example
}

// Example is a command with inputs on which the rule fires, and a near miss on which it does not.
type Example struct {
	Command string
	// Shared files go with both; Bad and Good ones have the same names and replace each other.
	Shared, Bad, Good []txtar.File
}

// Catalog lists the rules by id.
func Catalog() ([]Rule, error) {
	var catalog []Rule
	for _, name := range ruleFiles() {
		if name == signatureRule {
			catalog = append(catalog, signatureRules()...)
			continue
		}
		rule, err := describe(name)
		if err != nil {
			return nil, err
		}
		catalog = append(catalog, rule)
	}
	slices.SortFunc(catalog, func(a, b Rule) int { return strings.Compare(a.ID, b.ID) })
	return catalog, nil
}

// signatureRule reports under the ids of the signatures, so those are listed in its place.
const signatureRule = "incident/known-failure.rego"

func signatureRules() (catalog []Rule) {
	for _, signature := range knowledge.Signatures() {
		catalog = append(catalog, Rule{
			ID: signature.ID, Title: signature.Title, Description: signature.Detail, Severity: "error", Sources: signature.Sources,
			Example: Example{
				Command: "upgradelint diagnose upgrade.log",
				Bad:     []txtar.File{{Name: "upgrade.log", Data: []byte(strings.TrimSpace(signature.Variants[0].Example) + "\n")}},
				Good:    []txtar.File{{Name: "upgrade.log", Data: []byte("We have met " + signature.ID + " before, but not this time.\n")}},
			},
		})
	}
	return catalog
}

func describe(name string) (Rule, error) {
	module, err := ast.ParseModuleWithOpts(name, read(name), ast.ParserOptions{ProcessAnnotation: true})
	if err != nil {
		return Rule{}, err
	}
	if len(module.Annotations) == 0 {
		return Rule{}, fmt.Errorf("%s has no METADATA", name)
	}
	metadata, stem := module.Annotations[0], strings.TrimSuffix(name, ".rego")
	rule := Rule{
		ID: path.Base(stem), Area: path.Dir(stem), Title: metadata.Title, Description: strings.TrimSpace(metadata.Description),
		Severity: fmt.Sprint(metadata.Custom["severity"]), Facts: declaredFacts(read(name)), Example: parseExample(read(stem + ".txtar")),
	}
	for _, resource := range metadata.RelatedResources {
		rule.Sources = append(rule.Sources, resource.Ref.String())
	}
	return rule, nil
}

func parseExample(text string) Example {
	archive := txtar.Parse([]byte(text))
	example := Example{Command: strings.TrimSpace(string(archive.Comment))}
	for _, file := range archive.Files {
		if name, ok := strings.CutPrefix(file.Name, "bad/"); ok {
			example.Bad = append(example.Bad, txtar.File{Name: name, Data: file.Data})
		} else if name, ok := strings.CutPrefix(file.Name, "good/"); ok {
			example.Good = append(example.Good, txtar.File{Name: name, Data: file.Data})
		} else {
			example.Shared = append(example.Shared, file)
		}
	}
	return example
}

// IDs lists the rules' ids without the cost of parsing them.
func IDs() (ids []string) {
	for _, name := range ruleFiles() {
		if name != signatureRule {
			ids = append(ids, strings.TrimSuffix(path.Base(name), ".rego"))
		}
	}
	for _, signature := range knowledge.Signatures() {
		ids = append(ids, signature.ID)
	}
	slices.Sort(ids)
	return ids
}
