// Package source evaluates a folder of .tf files without running Terraform.
//
// It walks HCL's syntax trees itself, because HCL's evaluator forgets where a value was written
// and makes a whole string unknown for one unknown piece.
package source

import (
	"encoding/json"
	"errors"
	"io/fs"
	"regexp"
	"sync"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// The codes of the gaps that do not block.
const (
	// GapRemoteModule is a module whose source is not in the inputs.
	GapRemoteModule = "remote-module"
	// GapEncrypted is a file of variables that git-crypt has locked.
	GapEncrypted = "encrypted-variables"
)

// Result is what a root module declares.
type Result struct {
	Environments []Environment
	// Modules are the folders of the local modules that it calls, as names in the tree.
	Modules []string
	Gaps    []snapshot.Gap
}

// Environment is the root module under one set of variables.
type Environment struct {
	// Name is the path of its .tfvars file from the root module, or empty if there is no choice of files.
	Name      string
	Resources []resource.Resource
}

// The response is JSON, which gives Values the types that a plan's have.
var evaluateJob = worker.FileJob[string, []byte]{Name: "terraform", Run: func(fsys fs.FS, folder string) []byte {
	encoded, _ := json.Marshal(evaluate(fsys, folder)) // Evaluate reports an empty response.
	return encoded
}}

// Jobs returns what a worker must serve for Evaluate.
func Jobs() []worker.Handler { return []worker.Handler{evaluateJob} }

var relevant = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`aws_eks_|aws_launch_template|aws_iam_|helm_release|"kubernetes_|kubectl_manifest|` +
		`client\.authentication\.k8s\.io|terraform-aws-(modules/)?iam|\bsource"?\s*[=:]\s*"\.\.?/|` +
		`(\bsource"?\s*[=:]|\bmodule)\s*"[^"\n]*(` + clusterWords + `)`)
})

// Relevant reports whether a configuration file could declare, or call a module that declares,
// something that is judged.
func Relevant(text []byte) bool { return relevant().Match(text) }

// Evaluate reads the root module in a folder of the tree. The pool enforces the limits.
func Evaluate(pool *worker.Pool, tree *files.Tree, folder string, _ limits.Limits) Result {
	var result Result
	encoded, err := evaluateJob.Call(pool, tree.FS, folder)
	if err == nil {
		err = json.Unmarshal(encoded, &result)
	}
	if err != nil {
		gap := snapshot.Gap{Code: snapshot.GapLimit, Blocking: true, File: folder, Reason: "evaluating Terraform failed: " + err.Error()}
		if _, ok := errors.AsType[*worker.LimitError](err); ok {
			gap.Reason = "evaluating Terraform " + err.Error()
		}
		result = Result{Gaps: []snapshot.Gap{gap}}
	}
	result.display(tree)
	return result
}

// display turns the names of files into the paths that the user would type.
func (r *Result) display(tree *files.Tree) {
	for i := range r.Gaps {
		r.Gaps[i].File = tree.Display(r.Gaps[i].File)
	}
	for _, environment := range r.Environments {
		for i := range environment.Resources {
			declared := &environment.Resources[i]
			declared.File = tree.Display(declared.File)
			for attribute, place := range declared.Places {
				place.File = tree.Display(place.File)
				declared.Places[attribute] = place
			}
		}
	}
}

func evaluate(fsys fs.FS, folder string) Result {
	loader := newLoader(fsys, folder)
	var result Result
	if root := loader.load(folder); root != nil {
		result.Modules = loader.loadCalled(root, nil)
		for _, variables := range loader.environments(root) {
			instance := &module{loader: loader, config: root, input: variables.get}
			result.Environments = append(result.Environments, Environment{variables.name, instance.resources()})
		}
	}
	result.Gaps = loader.gaps
	return result
}
