// Package rules judges facts with the embedded Rego rules. A rule is <area>/<id>.rego, with its
// unit test and its example beside it; lib holds the wording that rules share.
package rules

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/parallel"
)

//go:embed */*.rego */*.txtar
var embedded embed.FS

// area is a folder of rules. It is compiled once, and only if its facts turn up.
type area struct {
	name  string
	facts []string
	query func() (rego.PreparedEvalQuery, error)
}

var areas = sync.OnceValue(func() (found []*area) {
	folders, _ := embedded.ReadDir(".")
	for _, folder := range folders {
		a := &area{name: folder.Name()}
		for _, name := range sources(a.name) {
			a.facts = append(a.facts, declaredFacts(read(name))...)
		}
		if a.query = sync.OnceValues(a.compile); len(a.facts) > 0 {
			found = append(found, a)
		}
	}
	return found
})

func sources(folder string) []string {
	names, _ := fs.Glob(embedded, folder+"/*.rego")
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.rego") })
}

func read(name string) string {
	text, _ := embedded.ReadFile(name)
	return string(text)
}

// declaredFacts reads the "facts" line of a rule's METADATA without the cost of parsing the rule.
func declaredFacts(source string) []string {
	_, rest, found := strings.Cut(source, "\n#   facts: [")
	if !found {
		return nil
	}
	list, _, _ := strings.Cut(rest, "]")
	return strings.Split(list, ", ")
}

var parsed sync.Map

// module parses a file once, since every area needs the shared ones.
func module(name string) (*ast.Module, error) {
	parse := sync.OnceValues(func() (*ast.Module, error) { return ast.ParseModule(name, read(name)) })
	stored, _ := parsed.LoadOrStore(name, parse)
	parse, _ = stored.(func() (*ast.Module, error))
	return parse()
}

// imported lists the shared modules that some files need, directly or through each other.
func imported(names []string) []string {
	for i := 0; i < len(names); i++ {
		for _, rest := range strings.Split(read(names[i]), "\nimport data.upgradelint.lib.")[1:] {
			if name := path.Join("lib", strings.Fields(rest)[0]+".rego"); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

const query = `[{"rule": name, "finding": found} | some name; some found in data.upgradelint.rules[name].findings]`

func (a *area) compile() (rego.PreparedEvalQuery, error) {
	options := []func(*rego.Rego){rego.Query(query), rego.StrictBuiltinErrors(true)}
	for _, name := range imported(sources(a.name)) {
		parsed, err := module(name)
		if err != nil {
			return rego.PreparedEvalQuery{}, err
		}
		options = append(options, rego.ParsedModule(parsed))
	}
	return rego.New(options...).PrepareForEval(context.Background())
}

// Warm compiles, in the background, the rules that read facts which are likely to turn up.
func Warm(facts ...string) {
	go func() {
		for _, a := range areas() {
			if slices.ContainsFunc(facts, a.reads) {
				_, _ = a.query() // Evaluate reports a failure.
			}
		}
	}()
}

func (a *area) reads(fact string) bool { return slices.Contains(a.facts, fact) }

// Evaluate runs every rule whose facts are in the input.
func Evaluate(ctx context.Context, input *Input) ([]*finding.Finding, error) {
	needed := slices.DeleteFunc(slices.Clone(areas()), func(a *area) bool { return !slices.ContainsFunc(a.facts, input.has) })
	type outcome struct {
		findings []*finding.Finding
		err      error
	}
	var findings []*finding.Finding
	for _, result := range parallel.Map(needed, func(a *area) (result outcome) {
		result.findings, result.err = a.evaluate(ctx, input)
		return result
	}) {
		if result.err != nil {
			return nil, result.err
		}
		findings = append(findings, result.findings...)
	}
	return findings, nil
}

func (a *area) evaluate(ctx context.Context, input *Input) ([]*finding.Finding, error) {
	prepared, err := a.query()
	if err != nil {
		return nil, fmt.Errorf("compiling the %s rules: %w", a.name, err)
	}
	results, err := prepared.Eval(ctx, rego.EvalParsedInput(input.document))
	if err != nil {
		return nil, fmt.Errorf("running the %s rules: %w", a.name, err)
	}
	return input.findings(results[0].Expressions[0].Value)
}
