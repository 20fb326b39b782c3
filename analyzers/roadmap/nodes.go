package roadmap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/analyzers/versions"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

const firstWithoutAL2 kube.Version = 33

// nodeGroup is nodes that are replaced together. Its name is empty if the inputs give none.
type nodeGroup struct {
	name    string
	manager manager
	// version is that of its oldest kubelet.
	version kube.Version
	// halfway reports an update that stopped, and follows a group that takes the control plane's version.
	halfway, follows bool
	knownImage, al2  bool
}

func (p *planner) findGroups() (groups []*nodeGroup) {
	byName := map[string]*nodeGroup{}
	for _, object := range p.Now {
		if object.Node == nil || object.Terminating {
			continue
		}
		name, manager := p.managerOf(object)
		version := cmp.Or(kube.VersionOf(object.Node.Kubelet), p.From)
		group := byName[name]
		if group == nil {
			group = &nodeGroup{name: name, manager: manager, version: version}
			byName[name], groups = group, append(groups, group)
		}
		group.halfway, group.version = group.halfway || version != group.version, min(group.version, version)
		group.knownImage = group.knownImage || object.Node.OSImage != ""
		group.al2 = group.al2 || p.onEKS() && manager != byFargate && object.Node.OSImage == "Amazon Linux 2"
	}
	for _, declared := range p.Groups {
		group := byName[declared.Name]
		// Terraform's modules add a timestamp to the name that they are given.
		if at := slices.IndexFunc(groups, func(dumped *nodeGroup) bool { return strings.HasPrefix(dumped.name, declared.Name+"-20") }); group == nil && at >= 0 {
			group = groups[at]
		}
		if group == nil {
			group = &nodeGroup{name: declared.Name, version: min(cmp.Or(declared.Previous, declared.Version, p.From), p.From)}
			byName[group.name], groups = group, append(groups, group)
		}
		group.manager, group.follows = declaredBy(declared.Object), declared.Follows
		group.knownImage, group.al2 = group.knownImage || declared.AMIType != "", group.al2 || strings.HasPrefix(declared.AMIType, "AL2_")
	}
	if len(groups) == 0 {
		groups = []*nodeGroup{{version: p.From}}
		if p.plane.manager != byTerraform {
			groups[0].manager = p.plane.manager
		}
	}
	slices.SortStableFunc(groups, func(a, b *nodeGroup) int { return strings.Compare(a.name, b.name) })
	return groups
}

func (p *planner) managerOf(node *snapshot.Object) (group string, _ manager) {
	group = drain.GroupOf(node)
	switch {
	case node.Labels["karpenter.sh/nodepool"] != "" || node.Labels["karpenter.sh/provisioner-name"] != "":
		return group, byKarpenter
	case !p.onEKS():
		return group, byHand
	case strings.HasPrefix(node.Name, "fargate-"):
		return "fargate", byFargate
	case node.Labels["eks.amazonaws.com/nodegroup"] != "" || len(node.Labels) == 0:
		return group, byEKS
	}
	return group, byHand
}

// catchUp rolls the groups that the next control plane would leave too far behind.
func (p *planner) catchUp(from, to kube.Version) []finding.Step {
	return p.roll(finding.StagePrepare, from, func(group *nodeGroup) bool { return versions.NewestControlPlane(group.version) < to })
}

// leaveAL2 records the move to another image that the findings of that hop ask for.
func (p *planner) leaveAL2(from, to kube.Version) (replaced bool) {
	for _, group := range p.groups {
		if group.al2 && to >= firstWithoutAL2 {
			group.al2, group.version, replaced = false, from, true
		}
	}
	return replaced
}

// rollNodes leaves each group alone for as long as the kubelet's skew allows.
func (p *planner) rollNodes(to kube.Version) (steps []finding.Step, rolled bool) {
	steps = p.roll(finding.StageNodes, to, func(group *nodeGroup) bool {
		return group.version < to && (to == p.To || versions.NewestControlPlane(group.version) <= to ||
			group.manager == byKarpenter || group.halfway && to <= p.Running)
	})
	rolled = len(steps) > 0
	for _, batch := range p.batches(func(group *nodeGroup) bool { return group.version < to }, func(group *nodeGroup) any { return group.version }) {
		version := batch[0].version
		step := finding.Step{Stage: finding.StageNodes, Summary: fmt.Sprintf("Leave %s on %s: that kubelet works with control planes up to %s.",
			named(batch), version, versions.NewestControlPlane(version))}
		if p.onEKS() {
			step.Detail = p.once("The EKS guide also asks that managed and Fargate nodes match the control plane before it moves. " +
				"If EKS refuses a hop for that reason, roll them first, after clearing what the next roll lists.")
		}
		steps = append(steps, step)
	}
	return steps, rolled
}

// pinFollowers keeps an apply of the control plane from rolling the groups that take its version.
func (p *planner) pinFollowers(from kube.Version) []finding.Step {
	var followers []*nodeGroup
	for _, group := range p.groups {
		if group.follows && group.manager == byTerraform {
			group.follows, followers = false, append(followers, group)
		}
	}
	if len(followers) == 0 {
		return nil
	}
	return []finding.Step{{
		Stage: finding.StagePrepare, Summary: fmt.Sprintf("Pin the version of %s to %s.", named(followers), from),
		Detail: "A group without a version of its own follows the cluster, so every apply of the control plane would roll it.",
	}}
}

// batches gathers the chosen groups that have the same key.
func (p *planner) batches(chosen func(*nodeGroup) bool, key func(*nodeGroup) any) (batches [][]*nodeGroup) {
	for _, group := range p.groups {
		if !chosen(group) {
			continue
		}
		at := slices.IndexFunc(batches, func(batch []*nodeGroup) bool { return key(batch[0]) == key(group) })
		if at < 0 {
			at, batches = len(batches), append(batches, nil)
		}
		batches[at] = append(batches[at], group)
	}
	return batches
}

func (p *planner) roll(stage string, to kube.Version, due func(*nodeGroup) bool) (steps []finding.Step) {
	for _, batch := range p.batches(due, func(group *nodeGroup) any { return group.manager }) {
		step := p.rollStep(batch, to)
		step.Stage = stage
		lastOnAL2 := p.To >= firstWithoutAL2 && versions.NewestControlPlane(to) >= firstWithoutAL2 && batch[0].manager != byKarpenter
		if lastOnAL2 && slices.ContainsFunc(batch, func(group *nodeGroup) bool { return group.al2 }) {
			step.Detail = sentences(step.Detail, "Amazon Linux 2 ends at 1.32: moving to AL2023 in this roll, as the hop to 1.33 describes, saves one.")
		}
		for _, group := range batch {
			group.version, group.halfway = to, false
		}
		steps = append(steps, step)
	}
	return steps
}

func (p *planner) rollStep(batch []*nodeGroup, to kube.Version) finding.Step {
	step := finding.Step{Summary: fmt.Sprintf("Roll %s to %s.", named(batch), to)}
	switch batch[0].manager {
	case byTerraform:
		step.Summary = fmt.Sprintf("Set the version of %s to %s, and apply.", named(batch), to)
	case byKarpenter:
		step.Summary = fmt.Sprintf("Let Karpenter replace %s with nodes on %s.", named(batch), to)
		step.Detail = p.once("With drift on, it starts as soon as the control plane moves. A node class that pins an image needs the new one.")
	case byFargate:
		step.Summary = fmt.Sprintf("Restart the workloads on Fargate, so that their pods get nodes on %s.", to)
	case byHand:
		step.Detail = p.once("Add nodes on the new version, then drain and remove the old ones one at a time.")
	case byEKS, byEksctl:
		step.Detail = p.once("Update one group at a time. A pod that stays for 15 minutes fails the update with PodEvictionFailure.")
		for _, group := range batch {
			if group.name == "" {
				step.Commands = append(step.Commands, "aws eks list-nodegroups --cluster-name "+p.plane.name)
			}
			format := "aws eks update-nodegroup-version --cluster-name %s --nodegroup-name %s --kubernetes-version %s"
			if group.manager == byEksctl {
				format = "eksctl upgrade nodegroup --cluster %s --name %s --kubernetes-version %s"
			}
			step.Commands = append(step.Commands, fmt.Sprintf(format, p.plane.name, shell(cmp.Or(group.name, "NODE_GROUP")), to))
		}
	}
	return step
}

func named(groups []*nodeGroup) string {
	var names []string
	for _, group := range groups {
		if group.name != "" {
			names = append(names, group.name)
		}
	}
	if len(names) == 0 {
		return "the nodes"
	}
	noun := map[bool]string{true: "node group ", false: "node groups "}[len(names) == 1]
	if len(names) < len(groups) {
		names = append(names, "the nodes without a group")
	}
	return noun + list(names)
}
