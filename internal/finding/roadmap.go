package finding

import "github.com/upgradelint/upgradelint/internal/kube"

// Hop is the work of moving a cluster up by one minor version.
type Hop struct {
	Cluster string       `json:"cluster,omitempty"`
	From    kube.Version `json:"from"`
	To      kube.Version `json:"to"`
	// Support is the calendar of To, where the platform's is known.
	Support *Support `json:"support,omitempty"`
	// Rolls reports that nodes are replaced in this hop.
	Rolls bool   `json:"rolls_nodes,omitzero"`
	Steps []Step `json:"steps"`
}

// Support is when a version's two periods of support end, as ISO dates.
type Support struct {
	StandardEnds string `json:"standard_ends"`
	ExtendedEnds string `json:"extended_ends"`
	// Status is standard, extended or ended, on the day of the run.
	Status string `json:"status"`
}

// The stages of a hop. Add-ons may come both before and after the control plane.
const (
	StagePrepare      = "prepare"
	StageAddons       = "add-ons"
	StageControlPlane = "control-plane"
	StageNodes        = "nodes"
	StageVerify       = "verify"
)

// The periods of a version's life.
const (
	InStandardSupport = "standard"
	InExtendedSupport = "extended"
	OutOfSupport      = "ended"
)

// Step is one thing to do in a hop.
type Step struct {
	// Stage is prepare, add-ons, control-plane, nodes or verify.
	Stage    string   `json:"stage"`
	Summary  string   `json:"summary"`
	Detail   string   `json:"detail,omitempty"`
	Commands []string `json:"commands,omitempty"`
	// Finding is the fingerprint of the finding that the step clears, if there is one.
	Finding  string   `json:"finding,omitempty"`
	Rule     string   `json:"rule,omitempty"`
	Severity Severity `json:"severity,omitzero"`
}
