// Package addon recognises cluster add-ons and works out what changes with their versions.
package addon

import "github.com/upgradelint/upgradelint/internal/snapshot"

// Inventory is the facts on a cluster's add-ons.
type Inventory struct {
	Addons []Fact `json:"addons,omitempty"`
}

// Fact is one add-on as it will run.
type Fact struct {
	Installed
	// Previous is what is deployed now, if the inputs show it.
	Previous *Release `json:"previous,omitempty"`
	// AWS is missing for an add-on that does not talk to AWS.
	AWS *AWS `json:"aws,omitempty"`
	// Unread lists the keys that a chart which was not rendered is known to ignore.
	Unread []snapshot.UnreadValue `json:"unread,omitempty"`
}

// Installed says which add-on a fact is about.
type Installed struct {
	Name string `json:"name"`
	// Object is a workload, a release that was not rendered, or an EKS add-on.
	Object *snapshot.Object `json:"object"`
	// Field is where the version is set.
	Field string `json:"field"`
	Release
}

// Release is a version of an add-on and the chart that it comes from.
type Release struct {
	// Version is missing when the inputs do not tell, and lacks the patch when only that is unknown.
	Version string `json:"version,omitempty"`
	// Assumed reports a version from a label, or a chart's default that unseen values may override.
	Assumed bool   `json:"assumed,omitempty"`
	Chart   *Chart `json:"chart,omitempty"`
}

// Analyze describes every known add-on in the cluster.
func Analyze(cluster *snapshot.Cluster) (inventory Inventory) {
	installs, older := installsOf(cluster)
	for _, current := range installs {
		previous := current.previous(older, installs)
		fact := Fact{
			Installed: Installed{Name: current.entry.Name, Object: current.object, Field: current.field, Release: current.release()},
			AWS:       current.aws(cluster, previous), Unread: current.unread,
		}
		if previous != nil {
			fact.Previous = new(previous.release())
		}
		inventory.Addons = append(inventory.Addons, fact)
	}
	return inventory
}

func (i *install) release() Release {
	return Release{Version: i.version.String(), Assumed: i.version.known() && i.version.assumed, Chart: i.chart()}
}
