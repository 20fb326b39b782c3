package helm

import (
	"fmt"
	"strconv"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// GapRemoteChart is the code of a release whose chart is not in the inputs.
const GapRemoteChart = "remote-chart"

// Declared is a release that Terraform, Flux, Argo CD or helmfile asks for.
type Declared struct {
	Name, Namespace string
	// Chart is the chart's bare name. Version may be a range, or empty for the newest.
	Chart, Version string
	// Tree and Folder are set for a chart in the repository.
	Tree   *files.Tree
	Folder string

	Values []Layer
	// Partial reports further values that cannot be seen, so that a missing key proves nothing.
	Partial bool
	// Origin's field "version" is where the chart's version is set.
	Origin snapshot.Origin
	// Before marks what a plan shows as deployed now.
	Before bool
}

// Unrendered gives the release alone, so that rules can judge its chart's name, version and values.
func (d *Declared) Unrendered() *snapshot.Object {
	merged := map[string]any{}
	release := &snapshot.Release{Chart: d.Chart, Version: d.Version, Values: map[string]string{}, Partial: d.Partial}
	for _, layer := range d.Values {
		if layer.packed.applyTo(merged) != nil {
			release.Partial = true
		}
	}
	flatten(release.Values, "", merged)
	object := &snapshot.Object{Kind: snapshot.ReleaseKind, Meta: snapshot.Meta{Name: d.Name, Namespace: d.Namespace}, Origin: d.Origin, Release: release}
	object.Origin.Fields = declaredLocator{d, release}
	return object
}

func flatten(flat map[string]string, key string, value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for name, item := range value {
			flatten(flat, yamldoc.JoinPath(key, name), item)
		}
	case []any:
		for i, item := range value {
			flatten(flat, yamldoc.JoinPath(key, strconv.Itoa(i)), item)
		}
	default:
		flat[key] = fmt.Sprint(value)
	}
}

// declaredLocator finds a values key in the last layer that sets it, and all else at the version.
type declaredLocator struct {
	declared *Declared
	release  *snapshot.Release
}

func (l declaredLocator) Locate(key string) snapshot.Location {
	for i := len(l.declared.Values) - 1; i >= 0 && key != "" && key != snapshot.ChartVersionField; i-- {
		layer, flat := l.declared.Values[i], map[string]string{}
		if flatten(flat, "", layer.values); layer.origin != nil && (&snapshot.Release{Values: flat}).Sets(key) {
			location := layer.origin.Locate(key)
			location.ValuesKey, location.Excerpt = key, "" // Nothing says that the value is no secret.
			return location
		}
	}
	return (&snapshot.Object{Origin: l.declared.Origin}).Locate("version")
}
