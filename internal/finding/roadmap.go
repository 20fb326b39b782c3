package finding

import "github.com/upgradelint/upgradelint/internal/kube"

// Hop is the work of moving a cluster up by one minor version.
type Hop struct {
	Cluster string       `json:"cluster,omitempty"`
	From    kube.Version `json:"from"`
	To      kube.Version `json:"to"`
	Steps   []Step       `json:"steps"`
}

// Step is one thing to do in a hop.
type Step struct {
	// Stage is prepare, add-ons, control-plane, nodes or verify.
	Stage    string   `json:"stage"`
	Summary  string   `json:"summary"`
	Commands []string `json:"commands,omitempty"`
}
