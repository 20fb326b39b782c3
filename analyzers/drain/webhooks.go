package drain

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Intercept is a fail-closed webhook that a drain depends on.
type Intercept struct {
	Object *snapshot.Object `json:"object"`
	Name   string           `json:"name"`
	// Field is the webhook's entry in the object.
	Field string `json:"field"`
	// Requests are some of "create", "delete" and "evict".
	Requests []request `json:"requests"`
	Service  string    `json:"service"`
	// Down says why the dump shows that nothing answers, and Pods how many dumped pods that affects.
	Down string `json:"down,omitempty"`
	Pods int    `json:"pods"`
	// Own is the workload behind the Service, if the webhook is called for that workload's pods too.
	Own *snapshot.Object `json:"own,omitempty"`
	// Replicas is how many pods Own has.
	Replicas int `json:"replicas,omitempty"`
}

func (w *world) intercepting() (found []Intercept) {
	for _, h := range w.hooks {
		fact := Intercept{
			Object: h.object, Name: h.Name, Field: "webhooks." + strconv.Itoa(h.index), Requests: h.requests,
			Service: h.Service.Namespace + "/" + h.Service.Name, Down: h.backend.Down,
		}
		for _, p := range w.pods {
			if fact.Down != "" && !p.stays() && !p.finished() &&
				slices.ContainsFunc(h.requests, func(r request) bool { return w.intercepts(h, r, p.object.Home(), p.object.Labels) }) {
				fact.Pods++
			}
		}
		for _, object := range w.cluster.Next {
			if object.Workload == nil || object.Controller() != nil || object.Home() != h.Service.Namespace || h.backend.Selector == nil {
				continue
			}
			own := object.Workload.Template.Meta.Labels
			if h.backend.Selector.Matches(labels.Set(own)) && w.intercepts(h, creation, object.Home(), own) && object.Kind != "DaemonSet" {
				fact.Own, fact.Replicas = object, fact.Replicas+replicasOf(object)
			}
		}
		found = append(found, fact)
	}
	return found
}
