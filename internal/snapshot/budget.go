package snapshot

import policyv1 "k8s.io/api/policy/v1"

// Budget is a PodDisruptionBudget of any API version.
type Budget struct {
	Spec policyv1.PodDisruptionBudgetSpec
}
