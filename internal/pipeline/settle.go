package pipeline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// settle decides a cluster's versions and platform: from flags, else config, else the inputs.
func (r *run) settle(g *group) *snapshot.Cluster {
	name, own := r.configured(g)
	all := r.Config.Settings
	cluster := &snapshot.Cluster{
		Name:       name,
		From:       cmp.Or(r.Flags.From, own.From, all.From),
		To:         cmp.Or(r.Flags.To, own.To, all.To),
		Platform:   cmp.Or(r.Flags.Platform, own.Platform, all.Platform),
		Identities: append(own.Declared(), all.Declared()...),
	}
	objects := objectsOf(slices.Concat(g.own, g.shared, g.before))
	if cluster.Platform == "" {
		cluster.Platform = platformOf(objects)
	}
	running, leaving := versionsOf(objects)
	if cluster.To == 0 && leaving != 0 && cmp.Or(cluster.From, leaving) < running {
		cluster.To = running
	}
	if cluster.From == 0 {
		if cluster.From = running; cluster.To == running && leaving != 0 {
			cluster.From = leaving
		}
	}
	if cluster.To == 0 {
		cluster.To, cluster.ToGuessed = knowledge.Newest, true
		if cluster.From != 0 {
			cluster.To = cluster.From + 1
		}
	}
	cluster.Running = cmp.Or(running, cluster.From, cluster.To)
	return cluster
}

// versionsOf finds the version that a dump's control plane runs, which no kubelet is ahead of. If
// a node group is halfway to it, the version that the group is leaving comes second.
func versionsOf(objects []*snapshot.Object) (running, leaving kube.Version) {
	type member struct {
		group   string
		version kube.Version
	}
	members := map[member]bool{}
	for _, object := range objects {
		if object.Server != nil {
			running = max(running, kube.VersionOf(object.Server.Version))
		} else if object.Node != nil {
			version := kube.VersionOf(object.Node.Kubelet)
			running, members[member{drain.GroupOf(object), version}] = max(running, version), true
		}
	}
	for each := range members {
		if each.version == running && members[member{each.group, running - 1}] {
			leaving = running - 1
		}
	}
	return running, leaving
}

// configured finds the config entry of a group: the one of its name, or the only one.
func (r *run) configured(g *group) (string, config.Settings) {
	for name, cluster := range r.Config.Clusters {
		if name == g.name || len(r.Config.Clusters) == 1 && g.name == defaultCluster {
			return name, cluster.Settings
		}
		if len(r.Config.Clusters) == 1 {
			return g.name, cluster.Settings
		}
	}
	return g.name, config.Settings{}
}

var platformDomains = []struct {
	domain   string
	platform kube.Platform
}{{"eks.amazonaws.com/", kube.EKS}, {"cloud.google.com/gke-", kube.GKE}, {"iam.gke.io/", kube.GKE}, {"kubernetes.azure.com/", kube.AKS}}

// platformOf looks for the labels and annotations that only one platform acts on.
func platformOf(objects []*snapshot.Object) kube.Platform {
	var found kube.Platform
	for _, object := range objects {
		if object.Node != nil && strings.Contains(object.Node.Kubelet, "-eks-") || object.Server != nil && strings.Contains(object.Server.Version, "-eks-") {
			return kube.EKS
		}
		if object.Kind != "Node" && object.Kind != "ServiceAccount" {
			continue
		}
		for _, keys := range []map[string]string{object.Labels, object.Annotations} {
			for key := range keys {
				for _, known := range platformDomains {
					if !strings.HasPrefix(key, known.domain) {
						continue
					}
					if found != "" && found != known.platform {
						return ""
					}
					found = known.platform
				}
			}
		}
	}
	return found
}
