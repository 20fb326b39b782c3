package versions

import (
	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Skew is the kubelets of one node group and version, or kube-proxy, when the target is outside
// the control planes that they work with: Version to Newest.
type Skew struct {
	Subject
	Component string       `json:"component"`
	Group     string       `json:"group,omitempty"`
	Version   kube.Version `json:"version"`
	Newest    kube.Version `json:"newest"`
}

// NewestControlPlane is the last API server that a kubelet or kube-proxy may talk to.
func NewestControlPlane(component kube.Version) kube.Version {
	const threeMinorsSince = 25
	if component < threeMinorsSince {
		return component + 2
	}
	return component + 3
}

func (s *survey) skews() (skews []*Skew) {
	type cause struct {
		component, group string
		version          kube.Version
	}
	groups := map[cause]*Skew{}
	note := func(object *snapshot.Object, field string, key cause) {
		newest := NewestControlPlane(key.version)
		if key.version == 0 || key.version <= s.To && s.To <= newest {
			return
		}
		if group := groups[key]; group != nil {
			group.add(object)
			return
		}
		groups[key] = &Skew{subjectOf(object, field), key.component, key.group, key.version, newest}
		skews = append(skews, groups[key])
	}
	for _, object := range s.Next {
		if object.Node != nil && !object.Terminating {
			note(object, "status.nodeInfo.kubeletVersion", cause{"kubelet", drain.GroupOf(object), kube.VersionOf(object.Node.Kubelet)})
		}
	}
	for _, each := range s.images("kube-proxy", "kube-proxy-amd64", "kube-proxy-arm64") {
		note(each.object, each.field, cause{component: "kube-proxy", version: kube.VersionOf(each.tag)})
	}
	return skews
}
