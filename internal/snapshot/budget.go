package snapshot

import policyv1 "k8s.io/api/policy/v1"

// Budget is a PodDisruptionBudget of any API version.
type Budget struct {
	Spec policyv1.PodDisruptionBudgetSpec
	// Status is nil unless a cluster reported it.
	Status *BudgetStatus
}

// BudgetStatus is what the disruption controller last wrote.
type BudgetStatus struct {
	Allowed int
	// Counted is false for a table row, which shows only Allowed.
	Counted                    bool
	Healthy, Desired, Expected int
	// SyncFailed reports that the controller could not count the pods.
	SyncFailed bool
}
