package knowledge

import (
	"slices"
	"testing"

	"github.com/upgradelint/upgradelint/internal/kube"
)

func TestRemovals(t *testing.T) {
	for _, want := range []struct {
		apiVersion, kind string
		removed          kube.Version
		successor        string
	}{
		{"extensions/v1beta1", "Deployment", 16, "apps/v1"},
		{"extensions/v1beta1", "Ingress", 22, "networking.k8s.io/v1"},
		{"apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", 22, "apiextensions.k8s.io/v1"},
		{"policy/v1beta1", "PodDisruptionBudget", 25, "policy/v1"},
		{"policy/v1beta1", "PodSecurityPolicy", 25, ""},
		{"autoscaling/v2beta2", "HorizontalPodAutoscaler", 26, "autoscaling/v2"},
		{"flowcontrol.apiserver.k8s.io/v1beta1", "FlowSchema", 26, "flowcontrol.apiserver.k8s.io/v1beta3"},
		{"flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", 32, "flowcontrol.apiserver.k8s.io/v1"},
		{"v1", "Pod", 0, ""},
	} {
		api, ok := LookupAPI(want.apiVersion, want.kind)
		if !ok || api.Removed != want.removed || api.Successor(api.Removed) != want.successor {
			t.Errorf("got %+v, want %+v", api, want)
		}
	}
	for _, kind := range []string{"Eviction", "PodDisruptionBudgetList"} {
		if _, ok := LookupAPI("policy/v1beta1", kind); ok {
			t.Errorf("%s is no stored object", kind)
		}
	}
}

func TestServed(t *testing.T) {
	for _, want := range []struct {
		version kube.Version
		name    string
		served  bool
	}{
		{20, "policy/v1", false},
		{21, "policy/v1/PodDisruptionBudget", true},
		{24, "policy/v1beta1", true},
		{25, "policy/v1beta1", false},
		{24, "autoscaling/v2beta2", true},
		{28, "flowcontrol.apiserver.k8s.io/v1beta3", true},
		{29, "admissionregistration.k8s.io/v1beta1", false},
		{Newest, "v1/Service", true},
	} {
		if slices.Contains(Served(want.version), want.name) != want.served {
			t.Errorf("want %+v", want)
		}
	}
}
