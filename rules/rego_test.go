package rules

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/tester"
)

func TestRego(t *testing.T) {
	modules := map[string]*ast.Module{}
	for _, name := range regoFiles(t, "*/*.rego") {
		parsed, err := ast.ParseModule(name, read(name))
		if err != nil {
			t.Fatal(err)
		}
		modules[name] = parsed
	}
	results, err := tester.NewRunner().SetModules(modules).RaiseBuiltinErrors(true).CapturePrintOutput(true).RunTests(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	tested := map[string]bool{}
	for result := range results {
		tested[result.Location.File] = true
		t.Run(result.Location.File+"/"+result.Name, func(t *testing.T) {
			if !result.Pass() {
				t.Errorf("%s: %s\n%s", result.Location, result, result.Output)
			}
		})
	}
	for _, rule := range catalogOf(t) {
		if name := stem(rule) + "_test.rego"; !tested[name] {
			t.Errorf("%s is missing or holds no test", name)
		}
	}
}
