package roadmap

import (
	"fmt"
	"slices"

	"github.com/upgradelint/upgradelint/analyzers/versions"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
)

const kubeProxy = "kube-proxy"

// findProxy takes a kube-proxy that the inputs do not show to be as old as the control plane.
func (p *planner) findProxy() kube.Version {
	oldest := p.From
	for _, found := range p.Addons {
		if version := kube.VersionOf(found.Version); found.Name == kubeProxy && version != 0 {
			oldest = min(oldest, version)
		}
	}
	return oldest
}

func (p *planner) catchUpProxy(from, to kube.Version) []finding.Step {
	if versions.NewestControlPlane(p.proxy) >= to {
		return nil
	}
	step := finding.Step{Stage: finding.StageAddons, Summary: fmt.Sprintf("Move kube-proxy from %s to %s, or it is too old for %s.", p.proxy, from, to)}
	p.proxy = from
	return []finding.Step{step}
}

// moveCoreAddons updates kube-proxy, which has the kubelet's skew, whenever nodes roll. The
// add-ons for which upstream lists no Kubernetes versions go with it.
func (p *planner) moveCoreAddons(to kube.Version, rolled bool) []finding.Step {
	if !rolled && to < p.To && versions.NewestControlPlane(p.proxy) > to {
		return nil
	}
	p.proxy = to
	var others []string
	if p.onEKS() {
		others = []string{"coredns", "vpc-cni"}
	}
	for _, found := range p.Addons {
		if len(knowledge.AddonNamed(found.Name).Kubernetes) == 0 && !slices.Contains(others, found.Name) {
			others = append(others, found.Name)
		}
	}
	others = slices.DeleteFunc(others, func(name string) bool {
		return slices.ContainsFunc(p.addons, func(planned *install) bool { return planned.Name == name })
	})
	step := finding.Step{Stage: finding.StageAddons, Summary: fmt.Sprintf("Move kube-proxy to %s, unless the platform does.", to)}
	if !p.onEKS() {
		if len(others) > 0 {
			step.Summary += fmt.Sprintf(" Check the release notes of %s for %s.", list(others), to)
		}
		return []finding.Step{step}
	}
	step.Summary = fmt.Sprintf("Move kube-proxy to %s, and %s to what EKS lists for it.", to, list(others))
	step.Detail = p.once("EKS updates none of them by itself. Run the commands for each; one that is not an EKS add-on changes where it is installed.")
	step.Commands = []string{fmt.Sprintf("aws eks describe-addon-versions --kubernetes-version %s --addon-name ADDON", to)}
	if p.plane.manager == byTerraform {
		step.Detail = p.once("EKS updates none of them by itself. Look up each, set its addon_version, and apply.")
	} else {
		step.Commands = append(step.Commands,
			"aws eks update-addon --cluster-name "+p.plane.name+" --addon-name ADDON --addon-version VERSION --resolve-conflicts PRESERVE")
	}
	return []finding.Step{step}
}
