package analyzers

import (
	"maps"
	"slices"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Summary is what the user's own rules can know of any object. It holds nothing that could be a secret.
type Summary struct {
	Object *snapshot.Object  `json:"object"`
	Labels map[string]string `json:"labels"`
	// Annotations lists the keys only.
	Annotations []string `json:"annotations"`
	Replicas    *int32   `json:"replicas,omitempty"`
	// Pod is set for pods and workloads.
	Pod *PodSummary `json:"pod,omitempty"`
}

// PodSummary is the pod that an object is or makes.
type PodSummary struct {
	Labels         map[string]string `json:"labels"`
	Images         []string          `json:"images"`
	ServiceAccount string            `json:"service_account"`
	NodeSelector   map[string]string `json:"node_selector"`
}

func summarise(objects []*snapshot.Object) (summaries []Summary) {
	for _, object := range objects {
		summary := Summary{Object: object, Labels: object.Labels, Annotations: slices.Sorted(maps.Keys(object.Annotations))}
		if object.Workload != nil {
			summary.Replicas = object.Workload.Replicas
		}
		if template, _, ok := object.Template(); ok {
			summary.Pod = &PodSummary{Labels: template.Meta.Labels, ServiceAccount: template.Spec.ServiceAccountName, NodeSelector: template.Spec.NodeSelector}
			for _, container := range slices.Concat(template.Spec.InitContainers, template.Spec.Containers) {
				summary.Pod.Images = append(summary.Pod.Images, container.Image)
			}
		}
		summaries = append(summaries, summary)
	}
	return summaries
}
