package snapshot

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Workload is a controller that makes pods from a template.
type Workload struct {
	// Replicas is nil when the object leaves it to the default or an autoscaler.
	// For a Job it is how many pods run at once.
	Replicas *int32
	// ReplicasUnknown marks a count that something else fills in later.
	ReplicasUnknown bool
	Selector        *metav1.LabelSelector
	Template        PodTemplate
	// TemplateField is where the template lies in the object.
	TemplateField string
	// Borrows names the Deployment whose template an Argo Rollout runs in its place.
	Borrows string
	// Fleeting marks a Job or CronJob that leaves no finished pods behind, or is suspended.
	Fleeting bool
	// Ordered marks a StatefulSet that makes a pod only when those before it are Ready.
	Ordered bool
	// Stateful is set for a StatefulSet that is shown whole.
	Stateful *Stateful
	// NoRetry marks a Job that fails for good when a pod is evicted.
	NoRetry bool
	// Status is nil unless a cluster reported it.
	Status *WorkloadStatus
}

// Stateful is what a StatefulSet cannot change once it exists, beside its selector.
type Stateful struct {
	ServiceName, PodPolicy string
	Claims                 []ClaimTemplate
}

// ClaimTemplate is the part of a volumeClaimTemplate that the API server fills no default into.
type ClaimTemplate struct {
	Name, Class string
	Labels      map[string]string
	AccessModes []string
	// Bytes is zero where the size is a placeholder.
	Bytes int64
}

// WorkloadStatus is what a controller last wrote.
type WorkloadStatus struct {
	// Wanted is a DaemonSet's desired number of pods.
	Wanted, Ready int
	// Rolling reports a rollout that has not finished and has not timed out.
	Rolling bool
}

// PodTemplate is the pod that a workload makes.
type PodTemplate struct {
	Meta Meta    `json:"metadata"`
	Spec PodSpec `json:"spec"`
}

// Template returns the pod that the object is or makes, and the field that holds its spec.
func (o *Object) Template() (template PodTemplate, specField string, ok bool) {
	switch {
	case o.Workload != nil:
		return o.Workload.Template, o.Workload.TemplateField + ".spec", true
	case o.Pod != nil:
		return PodTemplate{Meta: o.Meta, Spec: o.Pod.Spec}, "spec", true
	}
	return PodTemplate{}, "", false
}

// Scaler is a HorizontalPodAutoscaler or a KEDA ScaledObject.
type Scaler struct {
	TargetKind, TargetName string
	Min, Max               int32
	// MinField is where the floor is set.
	MinField string
	// Unknown marks bounds that something else fills in later.
	Unknown bool
}

// CRD is what a CustomResourceDefinition adds to the API.
type CRD struct {
	Group, Kind string
	// Served lists the versions that the API server answers for.
	Served []string
	// Scalable reports a scale subresource, which budgets need to count pods.
	Scalable bool
}
