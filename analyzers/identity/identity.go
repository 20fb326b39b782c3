// Package identity follows a pod to the AWS credentials that it would use.
package identity

import (
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// RoleAnnotation gives a ServiceAccount an IAM role (IRSA).
const RoleAnnotation = "eks.amazonaws.com/role-arn"

// Way is where credentials come from.
type Way string

// The ways of an Identity.
const (
	None        Way = "none"         // the ServiceAccount is in the inputs and nothing gives it a role
	Elsewhere   Way = "elsewhere"    // the ServiceAccount is not in the inputs
	IRSA        Way = "irsa"         // an annotated ServiceAccount
	PodIdentity Way = "pod-identity" // an EKS Pod Identity association
	Keys        Way = "keys"         // static keys, or a Secret that may hold them
	Kube2IAM    Way = "kube2iam"     // a pod annotation for kube2iam or kiam
	Declared    Way = "declared"     // vouched for in config
)

// Verdict is whether an identity may call an action.
type Verdict string

// The verdicts.
const (
	Allowed Verdict = "allowed"
	Missing Verdict = "missing"
	Unknown Verdict = "unknown"
)

// Identity is how one container gets credentials.
type Identity struct {
	Way            Way    `json:"way"`
	Namespace      string `json:"namespace"`
	ServiceAccount string `json:"service_account"`
	// Account is the ServiceAccount, if the inputs hold it.
	Account *snapshot.Object `json:"account,omitempty"`
	// MisplacedAt is the workload's field that holds the role annotation, where it does nothing.
	MisplacedAt string `json:"misplaced_at,omitempty"`

	actions []string
}

// Subject is a container, or a release that is known to run one.
type Subject struct {
	Object    *snapshot.Object
	Template  snapshot.PodTemplate
	Container snapshot.Container
	// Account is the ServiceAccount that a chart which was not rendered is known to make.
	Account *snapshot.Object
	// Unsure reports values that cannot be seen, and may give an identity.
	Unsure bool
}

// Resolve finds the identity of a container, in the order in which the AWS SDK would.
func Resolve(cluster *snapshot.Cluster, subject Subject) Identity {
	id := Identity{Way: Elsewhere, Namespace: subject.Object.Home(), ServiceAccount: subject.Template.Spec.ServiceAccountName}
	if id.Account = id.find(cluster.Next); id.Account != nil {
		id.Way = None
	}
	id.MisplacedAt = misplacedRole(subject)
	for _, declared := range cluster.Identities {
		if declared.Namespace == id.Namespace && declared.ServiceAccount == id.ServiceAccount {
			id.Way, id.actions = Declared, declared.Actions
			return id
		}
	}
	deployed := id.find(cluster.Before)
	switch injected := id.injected(cluster, subject.Container); {
	case hasKeys(subject.Container):
		id.Way = Keys
	case injected != "":
		id.Way = injected
	case annotated(id.Account), annotated(deployed) && deployed.Origin.Live: // Helm keeps what others added
		id.Way = IRSA
	case subject.Template.Meta.Annotations["iam.amazonaws.com/role"] != "":
		id.Way = Kube2IAM
	}
	return id
}

func (id *Identity) find(objects []*snapshot.Object) *snapshot.Object {
	for _, object := range objects {
		if object.Kind == "ServiceAccount" && object.Name == id.ServiceAccount && object.Home() == id.Namespace {
			return object
		}
	}
	return nil
}

func annotated(account *snapshot.Object) bool {
	return account != nil && account.Annotations[RoleAnnotation] != ""
}

// injected reads the variables that EKS's webhook adds, from the container or its running pods.
func (id *Identity) injected(cluster *snapshot.Cluster, container snapshot.Container) Way {
	containers := []snapshot.Container{container}
	for _, object := range slices.Concat(cluster.Now, cluster.Before) {
		if object.Pod != nil && object.Pod.Spec.ServiceAccountName == id.ServiceAccount && object.Home() == id.Namespace {
			containers = append(containers, object.Pod.Spec.Containers...)
		}
	}
	for _, container := range containers {
		if hasVariable(container, "AWS_CONTAINER_CREDENTIALS_FULL_URI") {
			return PodIdentity
		}
		if hasVariable(container, "AWS_ROLE_ARN") {
			return IRSA
		}
	}
	return ""
}

func hasVariable(container snapshot.Container, names ...string) bool {
	return slices.ContainsFunc(container.Env, func(variable snapshot.EnvVar) bool { return slices.Contains(names, variable.Name) })
}

func hasKeys(container snapshot.Container) bool {
	return len(container.EnvFrom) > 0 ||
		hasVariable(container, "AWS_ACCESS_KEY_ID", "AWS_SHARED_CREDENTIALS_FILE", "AWS_CONFIG_FILE") ||
		slices.ContainsFunc(container.Mounts, func(mount snapshot.Mount) bool { return strings.Contains(mount.Path, "/.aws") })
}

func misplacedRole(subject Subject) string {
	const key = `metadata.annotations.eks\.amazonaws\.com/role-arn`
	switch {
	case subject.Object.Annotations[RoleAnnotation] != "":
		return key
	case subject.Template.Meta.Annotations[RoleAnnotation] != "" && subject.Object.Workload != nil:
		return subject.Object.Workload.TemplateField + "." + key
	}
	return ""
}

// Allows says whether the inputs show that the identity may call an action.
func (id *Identity) Allows(action string) Verdict {
	if len(id.actions) == 0 {
		return Unknown
	}
	for _, pattern := range id.actions {
		if matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(action)); matched {
			return Allowed
		}
	}
	return Missing
}
