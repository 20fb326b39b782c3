// Package eks works out what Terraform and eksctl ask of an EKS cluster and its node groups.
package eks

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Facts is what the rules on EKS read.
type Facts struct {
	ControlPlanes []ControlPlane `json:"control_planes,omitempty"`
	CloudGroups   []Group        `json:"cloud_groups,omitempty"`
	// AL2Nodes is a dumped node on Amazon Linux 2 whose group no other input describes.
	AL2Nodes      []OldNodes     `json:"al2_nodes,omitempty"`
	MetadataLimit *MetadataLimit `json:"metadata_limit,omitempty"`
	Support       *Support       `json:"support,omitempty"`
}

// ControlPlane is a cluster whose version is declared.
type ControlPlane struct {
	Object   *snapshot.Object `json:"object"`
	Name     string           `json:"name"`
	Version  kube.Version     `json:"version"`
	Previous kube.Version     `json:"previous,omitempty"`
	// FromNodes reports that only the kubelets, which may lag, gave Previous.
	FromNodes bool `json:"from_nodes,omitempty"`
}

// Group is a declared node group.
type Group struct {
	Object *snapshot.Object `json:"object"`
	Name   string           `json:"name"`
	// Version is the one that it is declared to have, and Follows says that it takes the control plane's.
	Version      kube.Version `json:"version,omitempty"`
	Follows      bool         `json:"follows,omitempty"`
	Previous     kube.Version `json:"previous,omitempty"`
	ControlPlane kube.Version `json:"control_plane,omitempty"`
	AMIType      string       `json:"ami_type"`
	Force        bool         `json:"force,omitempty"`
	// Rolls reports that the change replaces its nodes.
	Rolls      bool   `json:"rolls,omitempty"`
	Bootstraps bool   `json:"bootstraps,omitempty"`
	Flags      []Flag `json:"flags"`

	hopLimit, previousHopLimit int
}

// Flag is a kubelet flag that some release refuses.
type Flag struct {
	Name    string       `json:"name"`
	Removed kube.Version `json:"removed"`
}

// OldNodes is the dumped nodes of one group that run Amazon Linux 2.
type OldNodes struct {
	Object *snapshot.Object `json:"object"`
	Group  string           `json:"group"`
	Nodes  int              `json:"nodes"`
}

// MetadataLimit says that new nodes keep pods from the instance metadata service.
type MetadataLimit struct {
	Object *snapshot.Object `json:"object"`
	Group  string           `json:"group"`
	// Everywhere reports that no declared group lets pods through.
	Everywhere bool `json:"everywhere,omitempty"`
	// Expected marks a limit that no input shows yet, and that the move off Amazon Linux 2 brings by default.
	Expected bool `json:"expected,omitempty"`
}

// Support is the calendar of the version that the cluster will be on.
type Support struct {
	Version kube.Version `json:"version"`
	knowledge.Calendar
	Today string `json:"today"`
}

// firstWithoutAL2 is the first release for which EKS has no Amazon Linux 2 image.
const firstWithoutAL2 kube.Version = 33

// Analyze describes the cluster's control plane and node groups.
func Analyze(cluster *snapshot.Cluster, groupOf func(*snapshot.Object) string) (facts Facts) {
	if cluster.Platform != kube.EKS {
		return facts
	}
	facts.ControlPlanes = controlPlanes(cluster)
	for _, object := range cluster.Next {
		if object.Cloud != nil && object.Cloud.NodeGroup != nil {
			facts.CloudGroups = append(facts.CloudGroups, newGroup(object, cluster))
		}
	}
	if len(facts.CloudGroups) == 0 && cluster.To >= firstWithoutAL2 {
		facts.AL2Nodes = oldNodes(cluster, groupOf)
	}
	facts.MetadataLimit = facts.metadataLimit(cluster)
	version := cluster.To
	if cluster.ToGuessed {
		version = cluster.From
	}
	if dates, known := knowledge.EKS().Support[version]; known {
		facts.Support = &Support{version, dates, cluster.Today}
	}
	return facts
}

// earlier finds what an object was before: at the same address, or else under the same name.
func earlier(object *snapshot.Object, before []*snapshot.Object, name func(*snapshot.Cloud) (string, bool)) *snapshot.Cloud {
	own, _ := name(object.Cloud)
	var namesake *snapshot.Cloud
	for _, old := range before {
		if old.Cloud == nil {
			continue
		}
		switch other, sameKind := name(old.Cloud); {
		case !sameKind:
		case old.Name == object.Name:
			return old.Cloud
		case own != "" && other == own && !snapshot.Placeholder(own):
			namesake = old.Cloud
		}
	}
	return namesake
}

func clusterName(cloud *snapshot.Cloud) (string, bool) {
	if cloud.Cluster == nil {
		return "", false
	}
	return cloud.Cluster.Name, true
}

func groupName(cloud *snapshot.Cloud) (string, bool) {
	if cloud.NodeGroup == nil {
		return "", false
	}
	return cloud.NodeGroup.Name, true
}

// Declared lists the control planes whose version some objects declare, with what it was before.
func Declared(next, before []*snapshot.Object) (planes []ControlPlane) {
	for _, object := range next {
		if object.Cloud == nil || object.Cloud.Cluster == nil || object.Cloud.Cluster.Version == 0 {
			continue
		}
		plane := ControlPlane{Object: object, Name: readable(object.Cloud.Cluster.Name, object), Version: object.Cloud.Cluster.Version}
		// A cluster that is renamed is a new one, and may start on any version.
		if old := earlier(object, before, clusterName); old != nil && old.Cluster.Name == object.Cloud.Cluster.Name {
			plane.Previous = old.Cluster.Version
		}
		planes = append(planes, plane)
	}
	return planes
}

func readable(name string, object *snapshot.Object) string {
	if name == "" || snapshot.Placeholder(name) || strings.HasPrefix(name, "arn:") {
		return object.Name
	}
	return name
}

func controlPlanes(cluster *snapshot.Cluster) []ControlPlane {
	planes := Declared(cluster.Next, cluster.Before)
	if len(planes) == 1 && planes[0].Previous == 0 && cluster.From != 0 && cluster.From <= planes[0].Version {
		planes[0].Previous = cluster.From
		planes[0].FromNodes = slices.ContainsFunc(cluster.Now, func(o *snapshot.Object) bool { return o.Node != nil }) &&
			!slices.ContainsFunc(cluster.Now, func(o *snapshot.Object) bool { return o.Server != nil })
	}
	return planes
}

// planeOf finds the version of a group's control plane: the one that it names, or the only one.
func planeOf(group *snapshot.NodeGroup, objects []*snapshot.Object) kube.Version {
	planes := Declared(objects, nil)
	for _, plane := range planes {
		if plane.Object.Cloud.Cluster.Name == group.Cluster && !snapshot.Placeholder(group.Cluster) || len(planes) == 1 {
			return plane.Version
		}
	}
	return 0
}

func versionOf(group *snapshot.NodeGroup, objects []*snapshot.Object) kube.Version {
	if group.Follows {
		return cmp.Or(planeOf(group, objects), group.Version)
	}
	return group.Version
}

func newGroup(object *snapshot.Object, cluster *snapshot.Cluster) Group {
	declared := object.Cloud.NodeGroup
	group := Group{
		Object: object, Name: readable(declared.Name, object), Version: versionOf(declared, cluster.Next), Follows: declared.Follows,
		ControlPlane: planeOf(declared, cluster.Next), AMIType: declared.AMIType, Force: declared.Force, Rolls: declared.Rolls,
		Bootstraps: declared.Bootstraps, hopLimit: declared.HopLimit,
	}
	if old := earlier(object, cluster.Before, groupName); old != nil {
		was := old.NodeGroup
		group.Previous, group.previousHopLimit = versionOf(was, cluster.Before), was.HopLimit
		group.Rolls = group.Rolls || min(group.Previous, group.Version) != 0 && group.Previous != group.Version ||
			was.AMIType != declared.AMIType || was.Recipe != declared.Recipe
	}
	removed := knowledge.EKS().RemovedKubeletFlags
	for _, version := range slices.Sorted(maps.Keys(removed)) {
		for _, flag := range declared.KubeletFlags {
			if slices.ContainsFunc(removed[version], func(pattern string) bool { matched, _ := path.Match(pattern, flag); return matched }) {
				group.Flags = append(group.Flags, Flag{flag, version})
			}
		}
	}
	return group
}

func oldNodes(cluster *snapshot.Cluster, groupOf func(*snapshot.Object) string) (found []OldNodes) {
	for _, object := range cluster.Now {
		if object.Node == nil || object.Node.OSImage != "Amazon Linux 2" || kube.VersionOf(object.Node.Kubelet) >= firstWithoutAL2 ||
			strings.HasPrefix(object.Name, "fargate-") {
			continue
		}
		at := slices.IndexFunc(found, func(old OldNodes) bool { return old.Group == groupOf(object) })
		if at < 0 {
			at, found = len(found), append(found, OldNodes{Object: object, Group: groupOf(object)})
		}
		found[at].Nodes++
	}
	return found
}

// metadataLimit is nil where the limit was there before: what runs today does not depend on the service.
func (f Facts) metadataLimit(cluster *snapshot.Cluster) *MetadataLimit {
	for _, group := range f.CloudGroups {
		if group.hopLimit == 1 && group.previousHopLimit != 1 {
			open := slices.ContainsFunc(f.CloudGroups, func(other Group) bool { return other.hopLimit != 1 })
			return &MetadataLimit{Object: group.Object, Group: group.Name, Everywhere: !open}
		}
	}
	if len(f.AL2Nodes) > 0 && !cluster.ToGuessed {
		return &MetadataLimit{Object: f.AL2Nodes[0].Object, Group: f.AL2Nodes[0].Group, Expected: true}
	}
	return nil
}

// Rolls reports whether the change replaces nodes of the cluster, by its own inputs or by others in the tree.
func Rolls(cluster *snapshot.Cluster) bool {
	apart := &snapshot.Cluster{Next: cluster.Evidence, Before: cluster.OldEvidence}
	return slices.ContainsFunc([]*snapshot.Cluster{cluster, apart}, func(each *snapshot.Cluster) bool {
		return slices.ContainsFunc(each.Next, func(object *snapshot.Object) bool {
			return object.Cloud != nil && object.Cloud.NodeGroup != nil && newGroup(object, each).Rolls
		})
	})
}
