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
	Readiness probe `json:"readinessProbe"`
	Startup   probe `json:"startupProbe"`
}

type probe struct {
	Delay count `json:"initialDelaySeconds"`
}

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
	sized := &corev1.Pod{Spec: corev1.PodSpec{Overhead: s.Overhead.list()}}
	if len(s.Resources.Requests) > 0 {
		sized.Spec.Resources = new(s.Resources.defaulted())
	}
	spec.InitContainers, sized.Spec.InitContainers = digest(s.InitContainers)
	spec.Containers, sized.Spec.Containers = digest(s.Containers)
	spec.Requests = snapshot.ResourcesOf(resourcehelper.PodRequests(sized, resourcehelper.PodResourcesOptions{}))
	spec.Limits = snapshot.ResourcesOf(resourcehelper.PodLimits(sized, resourcehelper.PodResourcesOptions{}))
	for _, each := range s.Containers {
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
func digest(containers []container) (kept []snapshot.Container, sized []corev1.Container) {
	for _, each := range containers {
		each.Env = append([]snapshot.EnvVar(nil), slices.DeleteFunc(each.Env, func(variable snapshot.EnvVar) bool {
			return !strings.HasPrefix(variable.Name, "AWS_")
		})...)
		kept = append(kept, each.Container)
		sized = append(sized, corev1.Container{Resources: each.Resources.defaulted(), RestartPolicy: each.RestartPolicy})
	}
	return kept, sized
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
			status.LastExit, status.Restarts = cmp.Or(each.State.Terminated.Reason, each.Last.Terminated.Reason), each.Restarts
		}
	}
	if len(d.Status.Conditions) == 0 && len(d.Status.Containers) > 0 { // a dump that was trimmed
		status.Ready = !slices.ContainsFunc(d.Status.Containers, func(each containerStatus) bool { return !each.Ready })
	}
	object.Origin.Live = object.Origin.Live || status.Phase != ""
	object.Pod = &snapshot.Pod{Spec: d.Spec.model(), Status: status}
}
