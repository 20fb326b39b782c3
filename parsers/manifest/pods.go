package manifest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

type podTemplate struct {
	Meta snapshot.Meta `json:"metadata"`
	Spec podSpec       `json:"spec"`
}

func (t *podTemplate) model() snapshot.PodTemplate {
	return snapshot.PodTemplate{Meta: t.Meta, Spec: t.Spec.model()}
}

// podSpec adds the fields that the model keeps only a digest of.
type podSpec struct {
	snapshot.PodSpec
	OldServiceAccount string       `json:"serviceAccount"`
	Containers        []container  `json:"containers"`
	InitContainers    []container  `json:"initContainers"`
	Volumes           []volume     `json:"volumes"`
	Overhead          quantities   `json:"overhead"`
	Resources         requirements `json:"resources"`
	Security          security     `json:"securityContext"`
}

type container struct {
	snapshot.Container
	Resources     requirements                   `json:"resources"`
	RestartPolicy *corev1.ContainerRestartPolicy `json:"restartPolicy"`
	Ports         []struct {
		Host      count           `json:"hostPort"`
		Container count           `json:"containerPort"`
		IP        string          `json:"hostIP"`
		Protocol  corev1.Protocol `json:"protocol"`
	} `json:"ports"`
	Readiness probe    `json:"readinessProbe"`
	Startup   probe    `json:"startupProbe"`
	Liveness  probe    `json:"livenessProbe"`
	Security  security `json:"securityContext"`
}

type security struct {
	Seccomp present `json:"seccompProfile"`
}

type probe struct {
	Delay   count   `json:"initialDelaySeconds"`
	Exec    present `json:"exec"`
	Timeout present `json:"timeoutSeconds"`
}

func (p probe) untimed() bool { return bool(p.Exec && !p.Timeout) }

type requirements struct {
	Requests quantities `json:"requests"`
	Limits   quantities `json:"limits"`
}

// quantities leaves out what is no quantity, such as a placeholder, where a ResourceList would fail.
type quantities map[corev1.ResourceName]quantity

type quantity struct{ resource.Quantity }

func (q *quantity) UnmarshalJSON(text []byte) error {
	const longest = 32
	if exponent := strings.IndexAny(string(text), "eE"); len(text) <= longest && (exponent < 0 || len(text)-exponent < 6) {
		_ = q.Quantity.UnmarshalJSON(text) // It would work out every digit of 1e999999999.
	}
	return nil
}

func (q quantities) list() corev1.ResourceList {
	if len(q) == 0 {
		return nil
	}
	list := make(corev1.ResourceList, len(q))
	for name, amount := range q {
		list[name] = amount.Quantity
	}
	return list
}

// defaulted takes a missing request from its limit, as the API server does.
func (r requirements) defaulted() corev1.ResourceRequirements {
	result := corev1.ResourceRequirements{Requests: r.Requests.list(), Limits: r.Limits.list()}
	if result.Requests == nil {
		result.Requests = result.Limits
	}
	for name, limit := range result.Limits {
		if _, set := result.Requests[name]; !set {
			result.Requests[name] = limit
		}
	}
	return result
}

func (s *podSpec) model() snapshot.PodSpec {
	spec := s.PodSpec
	spec.ServiceAccountName = cmp.Or(spec.ServiceAccountName, s.OldServiceAccount, "default")
	spec.InitContainers, spec.Containers = digest(s.InitContainers), digest(s.Containers)
	spec.Seccomp = bool(s.Security.Seccomp)
	for _, each := range s.Containers {
		spec.Seccomp = spec.Seccomp || bool(each.Security.Seccomp)
		spec.UntimedProbe = spec.UntimedProbe || each.Readiness.untimed() || each.Liveness.untimed() || each.Startup.untimed()
		spec.ReadyAfter = max(spec.ReadyAfter, each.Readiness.Delay.or(0), each.Startup.Delay.or(0))
		for _, port := range each.Ports {
			host := port.Host.or(0)
			if host == 0 && spec.HostNetwork {
				host = port.Container.or(0)
			}
			if host > 0 {
				spec.HostPorts = append(spec.HostPorts,
					corev1.ContainerPort{HostPort: host, HostIP: port.IP, Protocol: cmp.Or(port.Protocol, corev1.ProtocolTCP)})
			}
		}
	}
	for _, each := range s.Volumes {
		spec.Volumes = append(spec.Volumes, snapshot.Volume(each))
	}
	return spec
}

// digest drops the variables that no rule reads, so that large dumps stay small.
func digest(containers []container) (kept []snapshot.Container) {
	for _, each := range containers {
		each.Env = append([]snapshot.EnvVar(nil), slices.DeleteFunc(each.Env, func(variable snapshot.EnvVar) bool {
			return !strings.HasPrefix(variable.Name, "AWS_")
		})...)
		kept = append(kept, each.Container)
	}
	return kept
}

// size adds up the pod's requests and limits as the scheduler does.
func (s *podSpec) size() (requests, limits snapshot.Resources) {
	sized := func(containers []container) (list []corev1.Container) {
		for _, each := range containers {
			list = append(list, corev1.Container{Resources: each.Resources.defaulted(), RestartPolicy: each.RestartPolicy})
		}
		return list
	}
	if len(s.Containers) == 1 && len(s.InitContainers)+len(s.Overhead)+len(s.Resources.Requests) == 0 { // nothing to add up
		only := s.Containers[0].Resources.defaulted()
		return snapshot.ResourcesOf(only.Requests), snapshot.ResourcesOf(only.Limits)
	}
	pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: sized(s.Containers), InitContainers: sized(s.InitContainers), Overhead: s.Overhead.list()}}
	if len(s.Resources.Requests) > 0 {
		pod.Spec.Resources = new(s.Resources.defaulted())
	}
	var options resourcehelper.PodResourcesOptions
	return snapshot.ResourcesOf(resourcehelper.PodRequests(pod, options)), snapshot.ResourcesOf(resourcehelper.PodLimits(pod, options))
}

type volume snapshot.Volume

func (v *volume) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var fields map[string]jsontext.Value
	if err := json.UnmarshalDecode(decoder, &fields); err != nil {
		return err
	}
	var source struct {
		Claim string `json:"claimName"`
		Path  string `json:"path"`
		Type  string `json:"type"`
	}
	v.Type = "emptyDir" // the default of a volume that names no source
	for key, value := range fields {
		switch {
		case key == "name":
			_ = json.Unmarshal(value, &v.Name)
		case key == "persistentVolumeClaim" || key == "hostPath":
			_ = json.Unmarshal(value, &source)
			fallthrough
		case value.Kind() != 'n':
			v.Type = key
		}
	}
	v.Claim, v.Path, v.PathType = source.Claim, source.Path, source.Type
	return nil
}

type podDocument struct {
	header
	Spec   podSpec `json:"spec"`
	Status struct {
		Phase      corev1.PodPhase   `json:"phase"`
		Conditions conditions        `json:"conditions"`
		Init       []containerStatus `json:"initContainerStatuses"`
		Containers []containerStatus `json:"containerStatuses"`
	} `json:"status"`
}

type containerStatus struct {
	Name     string         `json:"name"`
	Ready    bool           `json:"ready"`
	Restarts int            `json:"restartCount"`
	State    containerState `json:"state"`
	Last     containerState `json:"lastState"`
}

type containerState struct {
	Running struct {
		Since stamp `json:"startedAt"`
	} `json:"running"`
	Waiting struct {
		Reason  string `json:"reason"`
		Message string `json:"message"`
	} `json:"waiting"`
	Terminated struct {
		Reason   string `json:"reason"`
		ExitCode int    `json:"exitCode"`
	} `json:"terminated"`
}

func (d *podDocument) fill(object *snapshot.Object) {
	status := snapshot.PodStatus{Phase: d.Status.Phase}
	status.Ready = d.Status.Conditions.note(object, string(corev1.PodReady)).Status == corev1.ConditionTrue
	if scheduled := d.Status.Conditions.note(object, string(corev1.PodScheduled)); scheduled.Reason == snapshot.Unschedulable {
		status.Trouble, status.Message = scheduled.Reason, scheduled.Message
	}
	for _, each := range slices.Concat(d.Status.Init, d.Status.Containers) {
		trouble := each.State.Waiting.Reason
		if each.State.Terminated.ExitCode != 0 {
			trouble = cmp.Or(each.State.Terminated.Reason, "Error")
		}
		if trouble != "" && (status.Trouble == "" || status.Trouble == "PodInitializing" || status.Trouble == "ContainerCreating") {
			status.Trouble, status.Container, status.Message = trouble, each.Name, each.State.Waiting.Message
			status.LastExit = cmp.Or(each.State.Terminated.Reason, each.Last.Terminated.Reason)
		}
		status.Ran(each.State.Running.Since.Time, each.Restarts)
	}
	if len(d.Status.Conditions) == 0 && len(d.Status.Containers) > 0 { // a dump that was trimmed
		status.Ready = !slices.ContainsFunc(d.Status.Containers, func(each containerStatus) bool { return !each.Ready })
	}
	object.Origin.Live = object.Origin.Live || status.Phase != ""
	object.Pod = &snapshot.Pod{Spec: d.Spec.model(), Status: status}
	object.Pod.Spec.Requests, object.Pod.Spec.Limits = d.Spec.size()
}
