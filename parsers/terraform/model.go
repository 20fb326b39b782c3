// Package terraform reads plans and states, and turns their resources into the snapshot's objects.
package terraform

import (
	"io"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// Result is what a set of resources declares.
type Result struct {
	Objects  []*snapshot.Object
	Releases []*helm.Declared
}

func Model(resources []resource.Resource, tree *files.Tree) Result { return Result{} }
func IsJSON(head []byte) bool                                      { return false }
func IsTextPlan(head []byte) bool                                  { return false }
func ReadJSON(text io.Reader, file string, bounds limits.Limits) (*snapshot.Input, []*helm.Declared) {
	return nil, nil
}
func ReadText(text io.Reader, file string, bounds limits.Limits) (*snapshot.Input, []*helm.Declared) {
	return nil, nil
}
