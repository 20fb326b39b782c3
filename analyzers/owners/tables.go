package owners

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Unknown is the kind of controller given to a pod whose table row does not suggest one.
// It must not pass for a pod that has none.
const Unknown = "Unknown"

// linkLabel ties a budget from a table, which shows no selector, to the pods of its namesake.
const linkLabel = "upgradelint/workload"

// LinkRows fills in what tables leave out from what names suggest: a pod's controller and labels,
// and which workload a budget is for. The objects that it changes are copies.
func LinkRows(objects []*snapshot.Object) []*snapshot.Object {
	if !slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.Origin.Detail == snapshot.Row }) {
		return objects
	}
	linked := slices.Clone(objects)
	workloads := Index(objects)
	present := map[[2]string]bool{}
	for i, original := range objects {
		if original.Pod == nil && original.Workload == nil {
			continue
		}
		object := *original
		if linked[i] = &object; object.Workload != nil {
			object.Workload = new(*object.Workload)
			object.Workload.Template.Meta.Labels = withLink(object.Workload.Template.Meta.Labels, object.Name)
			workloads.adoptReplicaSet(&object)
			present[[2]string{object.Home(), object.Name}] = true
			continue
		}
		if object.Origin.Detail == snapshot.Row {
			workloads.adoptPod(&object)
		}
		name := workloads.Top(&object).Name
		object.Labels, present[[2]string{object.Home(), name}] = withLink(object.Labels, name), true
	}
	for i, original := range objects {
		if original.Budget == nil || original.Origin.Detail != snapshot.Row {
			continue
		}
		for _, name := range []string{original.Name, strings.TrimSuffix(original.Name, "-pdb"), strings.TrimPrefix(original.Name, "pdb-")} {
			if present[[2]string{original.Home(), name}] {
				linked[i] = new(*original)
				linked[i].Budget = new(*original.Budget)
				linked[i].Budget.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{linkLabel: name}}
				break
			}
		}
	}
	return linked
}

func withLink(labels map[string]string, name string) map[string]string {
	linked := map[string]string{linkLabel: name}
	maps.Copy(linked, labels)
	return linked
}

func controlledBy(kind, name string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{Kind: kind, Name: name, Controller: new(true)}}
}

func (w Workloads) adoptReplicaSet(object *snapshot.Object) {
	if stem, hash, _ := cutLast(object.Name); object.Kind == "ReplicaSet" && object.Origin.Detail == snapshot.Row && isHash(hash) {
		object.Owners = controlledBy("Deployment", stem)
	}
}

func (w Workloads) adoptPod(pod *snapshot.Object) {
	kind, name := FromName(pod.Name)
	stem, _, _ := cutLast(pod.Name)
	for _, listed := range []string{"ReplicaSet", "StatefulSet", "DaemonSet", "Job"} {
		if w[snapshot.Key{Kind: listed, Namespace: pod.Home(), Name: stem}] != nil {
			kind, name = listed, stem
		}
	}
	if kind == "" {
		kind = Unknown
	}
	pod.Owners = controlledBy(kind, name)
	if workload := w[w.Top(pod)]; workload != nil && pod.Labels == nil {
		pod.Labels = workload.Workload.Template.Meta.Labels
	}
}
