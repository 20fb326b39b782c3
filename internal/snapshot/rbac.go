package snapshot

import rbacv1 "k8s.io/api/rbac/v1"

// RBAC is what a ClusterRole allows, or whom a ClusterRoleBinding gives one to.
type RBAC struct {
	Rules []rbacv1.PolicyRule
	// Aggregated marks a role whose rules are gathered from other roles.
	Aggregated bool

	// Role is the name of the ClusterRole that a binding gives.
	Role     string
	Subjects []rbacv1.Subject
}
