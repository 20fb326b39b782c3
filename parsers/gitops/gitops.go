// Package gitops reads what Flux, Argo CD and helmfile ask to have deployed.
package gitops

import (
	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

// Surroundings is what the objects may refer to.
type Surroundings struct {
	// Tree may be nil.
	Tree *files.Tree
	// Objects are the other objects of the tree, where ConfigMaps and chart sources may be.
	Objects []*snapshot.Object
	// Variables are those of the Source that deploys the objects. Nil substitutes nothing.
	Variables map[string]string
	Limits    limits.Limits
}

// Result is what some objects or a helmfile deploy.
type Result struct {
	Releases []*helm.Declared
	Sources  []Source
	Gaps     []snapshot.Gap
	// Uses are the tree's names of the values files and the like that were read.
	Uses []string
}

// Source is a folder of the tree, and no chart, that a Flux Kustomization or an Argo CD Application deploys.
type Source struct {
	// Folder is a name in the tree.
	Folder string
	// Object declares the source.
	Object *snapshot.Object
	// Namespace overrides that of every object.
	Namespace string
	// DefaultNamespace is for objects that name none, as Argo CD's destination is.
	DefaultNamespace string
	// Flat reports that, without a kustomization file, subfolders are not deployed.
	Flat    bool
	Patches []types.Patch
	// Components are relative to Folder, as in a kustomization file.
	Components             []string
	Images                 []types.Image
	NamePrefix, NameSuffix string
	// Variables are for Substitute, and nil where Flux substitutes nothing.
	Variables map[string]string
}

// Expand finds the releases and folders that the Flux and Argo CD objects among objects deploy.
func Expand(objects []*snapshot.Object, around Surroundings) Result {
	return Result{}
}

// IsHelmfile tells a helmfile by its name and its first bytes.
func IsHelmfile(name string, head []byte) bool { return false }

// Helmfile reads the releases of the helmfile of that name in the tree.
func Helmfile(tree *files.Tree, name string, bounds limits.Limits) Result { return Result{} }
