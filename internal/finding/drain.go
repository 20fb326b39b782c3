package finding

// Drain is what the drain command predicts.
type Drain struct {
	// Update is set when an EKS managed update was played.
	Update *Update     `json:"update,omitempty"`
	Nodes  []DrainNode `json:"nodes"`
	Pods   []DrainPod  `json:"pods"`
}

// Update is the outcome of an EKS managed node group update.
type Update struct {
	NodeGroup string `json:"node_group"`
	Surge     int    `json:"surge"`
	// Result is "Successful" or "PodEvictionFailure", as EKS would say.
	Result string `json:"result"`
}

// Verdict is how a node's drain ends.
type Verdict string

// The verdicts. Strands means that the drain ends but a replacement does not run.
const (
	Drains  Verdict = "drains"
	Strands Verdict = "strands"
	Blocked Verdict = "blocked"
)

// Severity grades a verdict, with zero for a clean drain.
func (v Verdict) Severity() Severity {
	return map[Verdict]Severity{Blocked: Error, Strands: Warning}[v]
}

// DrainNode is one node's drain.
type DrainNode struct {
	Name    string  `json:"name"`
	Cluster string  `json:"cluster,omitempty"`
	Group   string  `json:"group,omitempty"`
	Kubelet string  `json:"kubelet,omitempty"`
	Verdict Verdict `json:"verdict"`
	// Pods is how many pods the drain has to evict.
	Pods         int          `json:"pods,omitzero"`
	BlockingPDBs []string     `json:"blocking_pdbs,omitempty"`
	Blockers     []PodTrouble `json:"blockers,omitempty"`
	Stranded     []PodTrouble `json:"stranded,omitempty"`
}

// PodTrouble is why a pod stays, or why its replacement does not run.
type PodTrouble struct {
	// Pod is namespace/name.
	Pod    string `json:"pod"`
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

// DrainPod is what the Eviction API would answer for a pod now.
type DrainPod struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Node      string `json:"node,omitempty"`
	// Eviction is "allowed", "denied" (HTTP 429) or "error" (HTTP 500).
	Eviction string `json:"eviction"`
	Reason   string `json:"reason,omitempty"`
	// Stays marks a DaemonSet's or a static pod, which a drain does not evict.
	Stays bool `json:"stays,omitzero"`
}
