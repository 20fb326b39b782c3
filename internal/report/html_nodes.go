package report

import (
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/finding"
)

// These keep the page of a large cluster short and light.
const (
	// openTiles is the most nodes that a group shows before a fold, and openGroups the most groups that start unfolded.
	openTiles  = 12
	openGroups = 6
	// namedPods is the size of cluster above which only the pods in trouble are named.
	namedPods = 20000
)

type htmlGroup struct {
	nodeGroup
	Open        bool
	Bar         []barPart
	First, More []htmlNode
}

// barPart is a run of nodes with one verdict, in a bar that is one unit wide for each node.
type barPart struct {
	Severity     finding.Severity
	Start, Width int
}

type htmlNode struct {
	finding.DrainNode
	// Leaving and Staying name the pods that are in no trouble.
	Leaving, Staying string
}

func htmlGroups(report *finding.Report) (groups []htmlGroup) {
	if report.Drain == nil {
		return nil
	}
	pods := podsByNode(report.Drain)
	for i, group := range nodeGroups(report) {
		nodes := make([]htmlNode, len(group.Nodes))
		for j, node := range group.Nodes {
			nodes[j] = withPods(node, pods[node.Name])
		}
		fold := min(len(nodes), openTiles)
		groups = append(groups, htmlGroup{group, i < openGroups, bar(group.Nodes), nodes[:fold], nodes[fold:]})
	}
	return groups
}

func podsByNode(drain *finding.Drain) map[string][]finding.DrainPod {
	if len(drain.Pods) > namedPods {
		return nil
	}
	pods, seen := map[string][]finding.DrainPod{}, map[string]bool{}
	for _, pod := range drain.Pods {
		pods[pod.Node] = append(pods[pod.Node], pod)
	}
	for _, node := range drain.Nodes {
		if seen[node.Name] { // Two clusters have the name, and a pod does not say whose it is.
			delete(pods, node.Name)
		}
		seen[node.Name] = true
	}
	return pods
}

func withPods(node finding.DrainNode, pods []finding.DrainPod) htmlNode {
	troubles := slices.Concat(node.Blockers, node.Stranded)
	var leaving, staying []string
	for _, pod := range pods {
		switch name := pod.Namespace + "/" + pod.Name; {
		case slices.ContainsFunc(troubles, func(trouble finding.PodTrouble) bool { return trouble.Pod == name }):
		case pod.Stays:
			staying = append(staying, name)
		default:
			leaving = append(leaving, name)
		}
	}
	return htmlNode{node, strings.Join(leaving, ", "), strings.Join(staying, ", ")}
}

func bar(nodes []finding.DrainNode) (parts []barPart) {
	for i, node := range nodes {
		if i == 0 || node.Verdict != nodes[i-1].Verdict {
			parts = append(parts, barPart{Severity: node.Verdict.Severity(), Start: i})
		}
		parts[len(parts)-1].Width++
	}
	return parts
}
