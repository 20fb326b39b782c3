package manifest

import (
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

type rbacDocument struct {
	header
	Rules       []rbacv1.PolicyRule `json:"rules"`
	Aggregation *struct{}           `json:"aggregationRule"`
	Role        rbacv1.RoleRef      `json:"roleRef"`
	Subjects    []rbacv1.Subject    `json:"subjects"`
}

func (d *rbacDocument) fill(object *snapshot.Object) {
	object.RBAC = &snapshot.RBAC{Rules: d.Rules, Aggregated: d.Aggregation != nil, Role: d.Role.Name, Subjects: d.Subjects}
}
