package roadmap

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/upgradelint/upgradelint/analyzers/eks"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// manager is what changes the version of a control plane or a node group.
type manager int

const (
	byHand manager = iota
	byEKS
	byTerraform
	byEksctl
	byKarpenter
	byFargate
)

type controlPlane struct {
	// name is a placeholder if the inputs do not give it.
	name     string
	manager  manager
	declared []*snapshot.Object
}

func declaredBy(object *snapshot.Object) manager {
	if extension := path.Ext(object.Origin.File); extension == ".yaml" || extension == ".yml" {
		return byEksctl
	}
	return byTerraform
}

func literal(name string) string {
	if snapshot.Placeholder(name) {
		return ""
	}
	return name
}

func (p *planner) findControlPlane() (plane controlPlane) {
	if !p.onEKS() {
		return plane
	}
	plane.manager = byEKS
	for _, declared := range eks.Declared(p.Next, nil) {
		plane.manager, plane.declared = declaredBy(declared.Object), append(plane.declared, declared.Object)
	}
	if len(plane.declared) == 1 {
		plane.name = literal(plane.declared[0].Cloud.Cluster.Name)
	}
	for _, object := range p.Now {
		if object.Node != nil {
			plane.name = cmp.Or(plane.name, object.Labels["alpha.eksctl.io/cluster-name"])
		}
	}
	for _, f := range slices.Concat(p.Findings...) {
		if plane.name == "" && f.Seen != nil {
			plane.name = textFact(f, "cluster")
		}
	}
	plane.name = shell(cmp.Or(plane.name, "CLUSTER"))
	return plane
}

func (p *planner) moveControlPlane(to kube.Version) finding.Step {
	step := finding.Step{Stage: finding.StageControlPlane, Summary: fmt.Sprintf("Upgrade the control plane to %s.", to)}
	if p.onEKS() && to > p.Running {
		step.Detail = p.once("EKS needs up to 5 free addresses in the cluster's subnets, and an upgrade cannot be paused.")
	}
	switch {
	case to <= p.Running:
		step.Summary = fmt.Sprintf("Confirm that the control plane is on %s already, as the dump implies.", p.Running)
		step.Commands = []string{"kubectl version"}
	case p.plane.manager == byTerraform:
		var addresses []string
		for _, object := range p.plane.declared {
			addresses = append(addresses, object.Name)
		}
		step.Summary = fmt.Sprintf("Set the version of %s to %s, and apply that alone.", list(addresses), to)
		step.Detail = sentences(step.Detail, p.once("If the plan also changes a node group, its version refers to the cluster's: pin it first."))
		step.Commands = []string{"terraform plan -out=hop.tfplan", "terraform apply hop.tfplan"}
	case p.plane.manager == byEksctl:
		step.Summary = fmt.Sprintf("Set metadata.version to %s, and upgrade the control plane.", to)
		for _, object := range p.plane.declared {
			step.Commands = append(step.Commands, "eksctl upgrade cluster --config-file "+shell(object.Origin.File)+" --approve")
		}
	case p.plane.manager == byEKS:
		step.Detail = sentences(step.Detail, p.once("Each update returns an id: wait until aws eks describe-update shows it as Successful."))
		step.Commands = []string{fmt.Sprintf("aws eks update-cluster-version --name %s --kubernetes-version %s", p.plane.name, to)}
	}
	return step
}
