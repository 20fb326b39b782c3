package drain

import (
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/manifest"
)

func parse(t *testing.T, text string) []*snapshot.Object {
	t.Helper()
	input := manifest.Read(strings.NewReader(text), manifest.Source{File: "dump.yaml", Line: 1, Limit: 1 << 20})
	if len(input.Gaps) > 0 {
		t.Fatal(input.Gaps)
	}
	return input.Objects
}

func dumped(objects []*snapshot.Object) Cluster {
	return New(&snapshot.Cluster{Running: 34, To: 34, Now: objects, Next: objects})
}

func verdict(outcome *Outcome) string {
	switch {
	case len(outcome.Blockers) > 0:
		return "blocked"
	case len(outcome.Stranded) > 0:
		return "strands"
	}
	return "drains"
}

// worker is a node of the group "workers" with room for four pods.
func worker(name, zone string, minor int, spec string) string {
	return fmt.Sprintf(`---
{apiVersion: v1, kind: Node, metadata: {name: %[1]s, labels: {kubernetes.io/hostname: %[1]s, topology.kubernetes.io/zone: %s,
  eks.amazonaws.com/nodegroup: workers}}, spec: {%[4]s}, status: {allocatable: {pods: "4"}, nodeInfo: {kubeletVersion: v1.%[3]d.0}}}
`, name, zone, minor, spec)
}

// webPods are Ready pods of one ReplicaSet on one node.
func webPods(count int, node, spec string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, `---
{apiVersion: v1, kind: Pod, metadata: {name: web-%[1]s-%[2]d, labels: {app: web},
  ownerReferences: [{kind: ReplicaSet, name: web-7d9c8b6f5, controller: true}]}, spec: {nodeName: %[1]s, %[3]s},
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
`, node, i, spec)
	}
	return text.String()
}

const oneAtATime = `---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, uid: "1"},
  spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}}
`

const tainted = "taints: [{key: dedicated, effect: NoSchedule}]"
