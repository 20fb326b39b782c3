package snapshot

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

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
}

// PodTemplate is the pod that a workload makes.
type PodTemplate struct {
	Meta Meta    `json:"metadata"`
	Spec PodSpec `json:"spec"`
}

// Pod is a single pod.
type Pod struct {
	Spec PodSpec
}

// PodSpec is the part of a pod's spec that matters to an upgrade.
type PodSpec struct {
	ServiceAccountName string      `json:"serviceAccountName"`
	OldServiceAccount  string      `json:"serviceAccount"`
	Containers         []Container `json:"containers"`
	Volumes            []Volume    `json:"volumes"`
}

// Container is one container of a pod.
type Container struct {
	Name    string                 `json:"name"`
	Image   string                 `json:"image"`
	Command []string               `json:"command"`
	Args    []string               `json:"args"`
	Env     []EnvVar               `json:"env"`
	EnvFrom []corev1.EnvFromSource `json:"envFrom"`
	Mounts  []Mount                `json:"volumeMounts"`
}

// EnvVar is an environment variable. Its value is never read, since it may be a secret.
type EnvVar struct {
	Name string `json:"name"`
}

// Mount is a volume's place in a container.
type Mount struct {
	Name string `json:"name"`
	Path string `json:"mountPath"`
}

// Volume is one volume of a pod.
type Volume struct {
	Name string `json:"name"`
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
