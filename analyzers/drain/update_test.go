package drain

import (
	"fmt"
	"maps"
	"testing"
)

func TestManagedUpdate(t *testing.T) {
	readyAfter := func(seconds int) string {
		return fmt.Sprintf("containers: [{name: web, readinessProbe: {initialDelaySeconds: %d}}]", seconds)
	}
	a, pinned := worker("a", "east", 33, ""), "nodeSelector: {kubernetes.io/hostname: a}"
	for _, test := range []struct {
		name, dump string
		surge      int
		nodes      map[string]string
		cause      Cause
	}{
		{"surge makes room in a full group", a + webPods(4, "a", ""), 2, map[string]string{"a": "drains"}, ""},
		{"each zone surges", a + worker("b", "west", 33, "") + webPods(4, "b", "nodeSelector: {topology.kubernetes.io/zone: west}"),
			4, map[string]string{"a": "drains", "b": "drains"}, ""},
		{"a new node has a new name", a + webPods(2, "a", pinned), 2, map[string]string{"a": "blocked"}, HeldByBudget},
		{"three waits of 5 minutes fit", a + webPods(4, "a", readyAfter(300)), 2, map[string]string{"a": "drains"}, ""},
		{"three longer waits do not", a + webPods(4, "a", readyAfter(301)), 2, map[string]string{"a": "blocked"}, TooSlow},
		{"updated nodes are left alone", a + worker("b", "west", 34, "") + webPods(2, "b", ""), 2, map[string]string{"a": "drains"}, ""},
		{"one node's taint is not the group's", worker("a", "east", 33, tainted) + worker("b", "east", 33, "") + webPods(2, "a", ""),
			2, map[string]string{"a": "drains", "b": "drains"}, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			result := dumped(parse(t, test.dump+oneAtATime)).Play(Request{Group: "workers"})
			if got := answersOf(result).Nodes; result.Surge != test.surge || !maps.Equal(got, test.nodes) {
				t.Fatalf("surge %d and %v, want %d and %v", result.Surge, got, test.surge, test.nodes)
			}
			for _, blocker := range result.Outcomes[0].Blockers {
				if blocker.Cause != test.cause {
					t.Errorf("cause %s, want %s", blocker.Cause, test.cause)
				}
			}
		})
	}
}
