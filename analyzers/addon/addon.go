// Package addon recognises cluster add-ons and works out what changes with their versions.
package addon

import (
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Inventory is the facts on a cluster's add-ons.
type Inventory struct {
	Addons []Fact `json:"addons,omitempty"`
	// The other lists hold only what is amiss, so that their rules are seldom compiled.
	Misfits     []Misfit     `json:"addon_misfits,omitempty"`
	Jumps       []Jump       `json:"addon_jumps,omitempty"`
	Denials     []Denial     `json:"addon_denials,omitempty"`
	Retirements []Retirement `json:"addon_retirements,omitempty"`
}

// Fact is one add-on as it will run.
type Fact struct {
	Installed
	// Previous is what is deployed now, if the inputs show it.
	Previous *Release `json:"previous,omitempty"`
	// Idle reports a workload that is scaled to zero, and so has no pod to crash.
	Idle bool `json:"idle,omitempty"`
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
	// Assumed reports a version from a label, a chart's default that unseen values may override,
	// or an install that may not be in this cluster.
	Assumed bool   `json:"assumed,omitempty"`
	Chart   *Chart `json:"chart,omitempty"`
}

// Retirement is an add-on whose project has ended.
type Retirement struct {
	Installed
	knowledge.Retired
	// Last is the newest Kubernetes release that any version of it was tested on.
	Last kube.Version `json:"last"`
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
		if workload := current.object.Workload; workload != nil && workload.Replicas != nil {
			fact.Idle = *workload.Replicas == 0
		}
		if previous != nil {
			fact.Previous = new(previous.release())
		}
		inventory.Addons = append(inventory.Addons, fact)
		inventory.Misfits = append(inventory.Misfits, current.misfits(cluster, fact.Installed)...)
		inventory.Jumps = append(inventory.Jumps, current.jumps(previous, fact.Installed)...)
		inventory.Denials = append(inventory.Denials, current.denials(cluster, fact.Installed)...)
		if retired := current.entry.Retired; retired != nil {
			inventory.Retirements = append(inventory.Retirements, Retirement{fact.Installed, *retired, current.entry.LastKubernetes()})
		}
	}
	return inventory
}

func (i *install) release() Release {
	return Release{Version: i.version.String(), Assumed: i.version.known() && !i.sure(), Chart: i.chart()}
}
