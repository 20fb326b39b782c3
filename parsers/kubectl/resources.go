package kubectl

import (
	"strings"
	"sync"
)

// resource is a kind in the version that its group serves today.
type resource struct {
	kind, apiVersion string
	clusterWide      bool
}

const (
	namespaced  = false
	clusterWide = true
)

// resources finds a built-in kind by its singular, plural or short name.
var resources = sync.OnceValue(func() map[string]resource {
	byName := map[string]resource{}
	for _, group := range []struct {
		apiVersion  string
		clusterWide bool
		kinds       string
	}{
		{"v1", clusterWide, "Node:no Namespace:ns PersistentVolume:pv"},
		{"v1", namespaced, "Pod:po Service:svc Endpoints:ep ServiceAccount:sa PersistentVolumeClaim:pvc ConfigMap:cm Secret " +
			"Event:ev ReplicationController:rc ResourceQuota:quota LimitRange:limits"},
		{"apps/v1", namespaced, "Deployment:deploy ReplicaSet:rs StatefulSet:sts DaemonSet:ds ControllerRevision"},
		{"batch/v1", namespaced, "Job CronJob:cj"},
		{"autoscaling/v2", namespaced, "HorizontalPodAutoscaler:hpa"},
		{"policy/v1", namespaced, "PodDisruptionBudget:pdb"},
		{"policy/v1beta1", clusterWide, "PodSecurityPolicy:psp"},
		{"networking.k8s.io/v1", namespaced, "Ingress:ing NetworkPolicy:netpol"},
		{"networking.k8s.io/v1", clusterWide, "IngressClass"},
		{"discovery.k8s.io/v1", namespaced, "EndpointSlice"},
		{"coordination.k8s.io/v1", namespaced, "Lease"},
		{"rbac.authorization.k8s.io/v1", namespaced, "Role RoleBinding"},
		{"rbac.authorization.k8s.io/v1", clusterWide, "ClusterRole ClusterRoleBinding"},
		{"storage.k8s.io/v1", clusterWide, "StorageClass:sc CSIDriver CSINode VolumeAttachment"},
		{"scheduling.k8s.io/v1", clusterWide, "PriorityClass:pc"},
		{"apiregistration.k8s.io/v1", clusterWide, "APIService"},
		{"apiextensions.k8s.io/v1", clusterWide, "CustomResourceDefinition:crd"},
		{"admissionregistration.k8s.io/v1", clusterWide, "MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
	} {
		for entry := range strings.FieldsSeq(group.kinds) {
			kind, short, _ := strings.Cut(entry, ":")
			singular := strings.ToLower(kind)
			for _, name := range []string{singular, singular + "s", singular + "es", strings.TrimSuffix(singular, "y") + "ies", short, short + "s"} {
				byName[name] = resource{kind, group.apiVersion, group.clusterWide}
			}
		}
	}
	delete(byName, "")
	delete(byName, "s")
	return byName
})

// resourceNamed reads a name such as "deploy" or "certificate.cert-manager.io". Of a custom
// resource it knows neither the kind's capitals nor the version, so the version is left empty.
func resourceNamed(name string) resource {
	name, group, _ := strings.Cut(name, ".")
	known, ok := resources()[strings.ToLower(name)]
	if ok && (group == "" || group == "extensions" || strings.HasPrefix(known.apiVersion, group+"/")) || name == "" {
		return known
	}
	custom := resource{kind: strings.ToUpper(name[:1]) + name[1:]}
	if group != "" {
		custom.apiVersion = group + "/"
	}
	return custom
}
