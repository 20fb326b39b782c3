package snapshot

import "strings"

// ReleaseKind is the Kind of the Object that stands for a Helm release. Its name and namespace
// are the release's. Its fields are values keys, and "Chart.yaml:<field>" for chart metadata.
const ReleaseKind = "Release"

// Release is a Helm chart together with the values that it is installed with.
type Release struct {
	Chart   string
	Version string
	// AppVersion is the version of the software that the chart says it installs.
	AppVersion string
	// KubeVersion is the chart's constraint on the cluster's version, as in ">=1.25.0-0".
	KubeVersion string
	// Rendered reports that the templates ran. Without it only the chart's metadata is known.
	Rendered bool
	// Values holds what the user set for a chart that was not rendered, by dotted key. They may be
	// secrets, and must not reach a fact.
	Values map[string]string
	// Assumed reports that its name or namespace is a default, not what it is really installed under.
	Assumed bool
	// Partial reports further values that cannot be seen.
	Partial bool
	// Subcharts lists the dependencies that were rendered, at any depth.
	Subcharts []Subchart
	// Unread lists the values that the user set and no template reads.
	Unread []UnreadValue
}

// ChartVersionField is the field of a release that holds its chart's version.
const ChartVersionField = "Chart.yaml:version"

// Sets reports whether Values has a key, or any below it.
func (r *Release) Sets(key string) bool {
	for set := range r.Values {
		if set == key || strings.HasPrefix(set, key+".") {
			return true
		}
	}
	return false
}

// Subchart is a dependency of a release's chart.
type Subchart struct {
	Chart   string
	Version string
	// ValuesKey is where its values lie among the release's: its alias or name, under its parents'.
	ValuesKey string
	// Folder starts the Origin.Template of the objects that it makes, as in "app/charts/redis/".
	Folder string
}

// UnreadValue is a key that the user set to no effect. Its value is not kept.
type UnreadValue struct {
	// Key is the shortest part of the path that the chart does not read.
	Key string `json:"key"`
	// Leaves are the full paths that were set at or below Key.
	Leaves []string `json:"leaves"`
	// Suggestion is the key that was probably meant.
	Suggestion string `json:"suggestion,omitempty"`
}
