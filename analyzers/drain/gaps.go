package drain

import (
	"slices"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// DumpCommand saves every kind that a verdict can depend on.
const DumpCommand = "kubectl get nodes,ns,pods,deploy,rs,sts,ds,jobs,cronjobs,hpa,pdb,pv,pvc,sa,svc,endpointslices,resourcequotas," +
	"validatingwebhookconfigurations,mutatingwebhookconfigurations,apiservices,events -A -o json"

// Lacks says which verdicts a dump cannot support, and the kinds that would.
func (c Cluster) Lacks() (lacks []string) {
	w := c.w
	if len(w.pods) == 0 {
		if len(w.nodes)+len(w.guards) > 0 && len(w.cluster.Now) > 0 {
			lacks = append(lacks, "pods, so no eviction was tried")
		}
		return lacks
	}
	if len(w.guards) == 0 {
		lacks = append(lacks, "PodDisruptionBudgets (if the cluster has any, they were not applied)")
	}
	switch {
	case slices.ContainsFunc(w.nodes, func(n *node) bool { return n.object.Origin.File == "" }):
		lacks = append(lacks, "some nodes, which were taken to have room for every pod")
	case slices.ContainsFunc(w.pods, func(p *pod) bool { return p.object.Origin.Detail != snapshot.Whole }):
		lacks = append(lacks, "what only YAML or JSON shows: pods were matched to budgets by name or label, and placed without all their constraints")
	}
	if slices.ContainsFunc(w.pods, func(p *pod) bool {
		return slices.ContainsFunc(p.spec.Volumes, func(v snapshot.Volume) bool { return v.Claim != "" && w.volume(p, v.Claim) == nil })
	}) {
		lacks = append(lacks, "the claims or volumes that pods use, so their zones were not checked")
	}
	if slices.ContainsFunc(w.hooks, func(h *hook) bool { return h.Service.Name != "" && h.backend.Selector == nil && h.backend.Down == "" }) {
		lacks = append(lacks, "the Services of webhooks, which were taken to be up")
	}
	return lacks
}
