package snapshot

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Pod is a single pod.
type Pod struct {
	Spec   PodSpec
	Status PodStatus
}

// PodSpec is the part of a pod's spec that matters to an upgrade.
type PodSpec struct {
	ServiceAccountName string      `json:"serviceAccountName"`
	Containers         []Container `json:"containers"`
	InitContainers     []Container `json:"initContainers"`
	Volumes            []Volume    `json:"volumes"`
	HostNetwork        bool        `json:"hostNetwork"`
	// Grace is terminationGracePeriodSeconds, nil for the default of 30.
	Grace *int64 `json:"terminationGracePeriodSeconds"`

	NodeName     string                            `json:"nodeName"`
	NodeSelector map[string]string                 `json:"nodeSelector"`
	Affinity     *corev1.Affinity                  `json:"affinity"`
	Tolerations  []corev1.Toleration               `json:"tolerations"`
	Spread       []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints"`
	Priority     int32                             `json:"priority"`
	Preemption   corev1.PreemptionPolicy           `json:"preemptionPolicy"`

	// Requests and Limits are a whole pod's, summed as the scheduler does. A template has none.
	Requests Resources `json:"-"`
	Limits   Resources `json:"-"`
	// HostPorts are the ports that the pod takes on its node.
	HostPorts []corev1.ContainerPort `json:"-"`
	// ReadyAfter is the least number of seconds before the probes can find the pod Ready.
	ReadyAfter int32 `json:"-"`
	// Seccomp reports a seccompProfile field, on the pod or a container.
	Seccomp bool `json:"-"`
	// UntimedProbe reports an exec probe without timeoutSeconds.
	UntimedProbe bool `json:"-"`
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
	Name string
	// Type is the field that names its source, such as "emptyDir" or "hostPath".
	Type string
	// Claim is the name of a persistentVolumeClaim. Path and PathType are a hostPath's.
	Claim, Path, PathType string
}

// PodStatus is what a cluster reported of a pod. Phase is empty when nothing did.
type PodStatus struct {
	Phase corev1.PodPhase
	Ready bool
	// Trouble is what kubectl's STATUS column would say of a pod that is not well, such as
	// CrashLoopBackOff or ImagePullBackOff, or Unschedulable. Container is the one it is said of.
	Trouble, Container string
	// Message is the kubelet's or the scheduler's explanation.
	Message string
	// LastExit is why the container last ended, such as OOMKilled or Error.
	LastExit string
	// Restarts is the most that any container has had.
	Restarts int
	// Started is when the last of its running containers started. A table shows Age instead.
	Started time.Time
	// Age is zero when it is unknown, or given in days.
	Age time.Duration
}

// Ran notes a container's restarts, and its start if it is running.
func (s *PodStatus) Ran(since time.Time, restarts int) {
	s.Restarts = max(s.Restarts, restarts)
	if since.After(s.Started) {
		s.Started = since
	}
}

// Finished reports a pod that has run to its end.
func (s PodStatus) Finished() bool {
	return s.Phase == corev1.PodSucceeded || s.Phase == corev1.PodFailed
}

// Unschedulable is the Trouble of a pod that no node fits.
const Unschedulable = corev1.PodReasonUnschedulable

// Resources are amounts in thousandths of a unit. A slice takes a tenth of a ResourceList's memory.
type Resources []Amount

// Amount is one resource's share.
type Amount struct {
	Name  corev1.ResourceName
	Milli int64
}

// ResourcesOf converts a ResourceList, in the order of the names.
func ResourcesOf(list corev1.ResourceList) Resources {
	if len(list) == 0 {
		return nil
	}
	resources := make(Resources, 0, len(list))
	for name, quantity := range list {
		resources = append(resources, Amount{name, quantity.MilliValue()})
	}
	slices.SortFunc(resources, func(a, b Amount) int { return cmp.Compare(a.Name, b.Name) })
	return resources
}

// Of returns one resource's amount, zero if it is absent.
func (r Resources) Of(name corev1.ResourceName) int64 {
	for _, amount := range r {
		if amount.Name == name {
			return amount.Milli
		}
	}
	return 0
}

// Event is something that a controller said about an object.
type Event struct {
	About                 Key
	Type, Reason, Message string
	// From is the component that said it.
	From        string
	Count       int
	First, Last time.Time
}
