package pipeline

import (
	"cmp"
	"slices"
	"strings"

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
	if cluster.Platform == "" {
		cluster.Platform = platformOf(objectsOf(slices.Concat(g.own, g.shared, g.before)))
	}
	if cluster.To == 0 {
		cluster.To, cluster.ToGuessed = knowledge.Newest, true
		if cluster.From != 0 {
			cluster.To = cluster.From + 1
		}
	}
	return cluster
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
