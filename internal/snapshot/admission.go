package snapshot

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Webhook is one entry of a validating or mutating webhook configuration.
type Webhook struct {
	Name string
	// FailsClosed reports that a request is refused when the webhook cannot be called.
	FailsClosed bool
	// Service is empty for a webhook that is called by URL.
	Service                           Key
	Rules                             []admissionv1.RuleWithOperations
	NamespaceSelector, ObjectSelector *metav1.LabelSelector
	// Conditional marks matchConditions, which are not evaluated.
	Conditional bool
}

// Service is a Service, or the Endpoints or EndpointSlice of one.
type Service struct {
	// Name is the Service's own.
	Name     string
	Selector map[string]string
	External bool
	// ReadyEndpoints is nil for the Service itself.
	ReadyEndpoints *int
}

// APIService is an API that the API server passes on to a Service.
type APIService struct {
	// Service is empty for an API that the API server serves itself.
	Service Key
}

// Quota is a ResourceQuota without scopes.
type Quota struct {
	Hard, Used Resources
}

// Namespace holds spec.finalizers, which are apart from the metadata's.
type Namespace struct {
	Finalizers []corev1.FinalizerName
}

// Condition is an entry of status.conditions.
type Condition struct {
	Type    string                 `json:"type"`
	Status  corev1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason"`
	Message string                 `json:"message"`
}
