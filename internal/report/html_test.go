package report

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// hostileName tries to leave a text node, an attribute and a script, and to act on a terminal.
const hostileName = `"'></script></pre><img src=x onerror="document.title='pwned'"><script>document.title='pwned'</script>` + "\x1b\u202e\n::x"

// hostileReport has hostileName wherever a page shows text from the inputs.
func hostileReport() *finding.Report {
	const h = hostileName
	list, position := []string{h}, snapshot.Position{File: h, Line: 3, Excerpt: h}
	place := finding.Place{
		Object:   finding.Object{Kind: "Pod", Namespace: h, Name: h},
		Location: snapshot.Location{Position: position, ValuesKey: h, Template: &position},
	}
	fix := &finding.Fix{
		Summary: h, Commands: list, Set: list, Snippet: list, Rejected: list, Verified: true, Alternatives: []finding.Fix{{Summary: h}},
		Cure: &finding.Cure{Summary: h, Set: list, Edit: &finding.Edit{File: h, Line: 3, Remove: 1, Insert: list}},
	}
	findings := []*finding.Finding{
		{
			Rule: h, Severity: finding.Error, Message: h + ". " + h, Cluster: h, Place: place, Fix: fix, Next: fix, Fingerprint: "cause",
			Related: []finding.Related{{Place: place, Note: h}}, CaughtBy: list,
		},
		{
			Rule: h, Severity: finding.Warning, Message: h, Place: place, Fingerprint: "effect", CausedBy: "cause", Inferred: h,
			Seen: &finding.Seen{Count: 2, First: h, Last: h + "2"},
		},
	}
	troubles := []finding.PodTrouble{{Pod: h, Reason: h}}
	cluster := finding.Cluster{Name: h, Inputs: []finding.Input{{Path: h}}}
	return &finding.Report{
		Version: h, DataAsOf: h, Base: h, Findings: findings, Clusters: []finding.Cluster{cluster, cluster},
		Gaps:      []snapshot.Gap{{Code: h, File: h, Reason: h, Command: h}},
		Ignored:   []finding.Ignored{{Rule: h, Object: h, Reason: h, Added: true}},
		Incidents: []finding.Incident{{Story: finding.Stories(findings)[0], Links: findings}},
		Roadmap: []finding.Hop{{
			Cluster: h, Support: &finding.Support{StandardEnds: h, ExtendedEnds: h},
			Steps: []finding.Step{{Stage: h, Summary: h, Detail: h, Commands: list, Finding: "cause", Rule: h, Severity: finding.Error}},
		}},
		Drain: &finding.Drain{
			Update: &finding.Update{NodeGroup: h},
			Nodes:  []finding.DrainNode{{Name: h, Group: h, Kubelet: h, Verdict: finding.Blocked, BlockingPDBs: list, Blockers: troubles, Stranded: troubles}},
			Pods:   []finding.DrainPod{{Name: h, Node: h}, {Name: h, Node: h, Stays: true}},
		},
	}
}

func pageOf(t *testing.T, report *finding.Report) string {
	t.Helper()
	return string(written(t, "html", report, Options{}))
}

func expectCounts(t *testing.T, page string, counts map[string]int) {
	t.Helper()
	for text, want := range counts {
		if got := strings.Count(page, text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
}

func TestHTMLEscapesTheInputs(t *testing.T) {
	page := pageOf(t, hostileReport())
	expectCounts(t, page, map[string]int{
		"<img": 0, "<script": 1, "</script": 1, "\x1b": 0, "\u202e": 0, "\n::x": 0, "ZgotmplZ": 0, "default-src &#39;none&#39;": 1,
		`id="gaps"`: 1, `id="incident-1"`: 1, `class="timeline"`: 1, `id="hop-1"`: 1, `href="#hop-1"`: 1, `id="nodes"`: 1, `id="findings"`: 1,
	})
	if !strings.Contains(page, "&lt;img src=x") {
		t.Error("the name is not shown")
	}
}

func TestHTMLDiffShowsNoOldLineButTheExcerpt(t *testing.T) {
	for name, c := range map[string]struct {
		edit finding.Edit
		want string
	}{
		"the located line":  {finding.Edit{File: "a.yaml", Line: 7, Remove: 1}, "<del>- minAvailable: 1</del>"},
		"it and the next":   {finding.Edit{File: "a.yaml", Line: 7, Remove: 2}, "<del>- minAvailable: 1</del><del>- <i>(1 line, not shown)</i></del>"},
		"another line":      {finding.Edit{File: "a.yaml", Line: 8, Remove: 1}, "<del>- <i>(1 line, not shown)</i></del>"},
		"another file":      {finding.Edit{File: "b.yaml", Line: 7, Remove: 2}, "<del>- <i>(2 lines, not shown)</i></del>"},
		"only an insertion": {finding.Edit{File: "a.yaml", Line: 7}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			c.edit.Insert = []string{"maxUnavailable: 1  # token hunter2\r\n"}
			fix := &finding.Fix{Alternatives: []finding.Fix{{Verified: true, Cure: &finding.Cure{Edit: &c.edit}}}}
			f := &finding.Finding{Severity: finding.Error, Place: placeAt("a.yaml", 7), Fix: fix}
			f.Location.Excerpt = "minAvailable: 1"
			expectCounts(t, pageOf(t, &finding.Report{Findings: []*finding.Finding{f}}), map[string]int{
				`<pre class="diff">` + c.want + "<ins>+ maxUnavailable: 1</ins></pre>": 1, "verified fix": 1,
			})
		})
	}
}

func TestHTMLLeadsFromEachHopToItsStages(t *testing.T) {
	f := &finding.Finding{Severity: finding.Error, Place: placeAt("old.yaml", 4), Fingerprint: "old"}
	expectCounts(t, pageOf(t, &finding.Report{Findings: []*finding.Finding{f}, Roadmap: []finding.Hop{
		{From: 24, To: 25, Steps: []finding.Step{
			{Stage: finding.StagePrepare, Finding: "old", Rule: "removed-api", Severity: finding.Error},
			{Stage: finding.StagePrepare},
			{Stage: finding.StageControlPlane},
		}},
		{From: 25, To: 26, Rolls: true, Steps: []finding.Step{{Stage: finding.StageNodes}}},
	}}), map[string]int{
		`href="#hop-1" class="error"`: 1, `href="#hop-2" class="clear"`: 1, `id="hop-2"`: 1,
		`class="stage"`: 3, "replaces nodes": 1, `<p class="muted"><code>old.yaml:4`: 1,
	})
}

// fleet has ten groups, with every hundredth node blocked.
func fleet(nodes, podsEach int) *finding.Report {
	drain := new(finding.Drain)
	for i := range nodes {
		node := finding.DrainNode{
			Name: fmt.Sprintf("ip-10-0-%d-%d.ec2.internal", i/250, i%250), Group: fmt.Sprint("pool-", i*10/nodes),
			Kubelet: "v1.30.4", Verdict: finding.Drains, Pods: podsEach,
		}
		if i%100 == 99 {
			node.Verdict, node.BlockingPDBs = finding.Blocked, []string{"shop/budget"}
			node.Blockers = []finding.PodTrouble{{Pod: fmt.Sprintf("shop/web-%d-0", i), Reason: "its budget allows no disruption"}}
		}
		for j := range podsEach {
			drain.Pods = append(drain.Pods, finding.DrainPod{Namespace: "shop", Name: fmt.Sprintf("web-%d-%d", i, j), Node: node.Name})
		}
		drain.Nodes = append(drain.Nodes, node)
	}
	return &finding.Report{Drain: drain}
}

func TestHTMLNamesEachPodOfASmallClusterOnce(t *testing.T) {
	expectCounts(t, pageOf(t, fleet(100, 2)), map[string]int{"shop/web-99-0": 1, "shop/web-99-1": 1, "shop/web-0-0": 1, "shop/budget": 1})
}

func TestHTMLHoldsALargeCluster(t *testing.T) {
	report := fleet(5000, 30)
	page := pageOf(t, report)
	expectCounts(t, page, map[string]int{`class="node clear"`: 4950, `class="node error"`: 50, "shop/web-": 50, "488 more nodes": 10})
	if len(page) > 2<<20 {
		t.Errorf("the page has %d bytes", len(page))
	}
	if !bytes.Equal([]byte(page), written(t, "html", report, Options{})) {
		t.Error("two runs differ")
	}
}

func BenchmarkHTMLLargeCluster(b *testing.B) {
	report := fleet(5000, 30)
	for b.Loop() {
		if err := writeHTML(new(bytes.Buffer), report, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
