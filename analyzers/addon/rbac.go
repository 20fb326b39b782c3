package addon

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Denial is an add-on whose ClusterRole lacks resources that its version watches.
type Denial struct {
	Installed
	// Role is missing for a release that was not rendered.
	Role *snapshot.Object `json:"role,omitempty"`
	// Missing holds only the resources that are not allowed.
	Missing []knowledge.Grant `json:"missing"`
}

func (i *install) denials(cluster *snapshot.Cluster, installed Installed) []Denial {
	if len(i.entry.RBAC) == 0 || !i.version.known() || i.form == asEKSAddon {
		return nil
	}
	roles, complete := i.clusterRoles(cluster.Next)
	denial := Denial{Installed: installed}
	if i.form != asRelease {
		// A role that allows none of these is an addition to one that the inputs lack.
		main := slices.IndexFunc(roles, func(role *snapshot.Object) bool {
			return mayList(role, "", "nodes") || mayList(role, "", "services")
		})
		if main < 0 {
			return nil
		}
		denial.Role = roles[main]
	}
	for _, grant := range i.entry.RBAC {
		if !complete || !i.needs(grant) {
			continue
		}
		grant.Resources = slices.DeleteFunc(slices.Clone(grant.Resources), func(resource string) bool {
			return slices.ContainsFunc(roles, func(role *snapshot.Object) bool { return mayList(role, grant.Group, resource) })
		})
		if len(grant.Resources) > 0 {
			denial.Missing = append(denial.Missing, grant)
		}
	}
	if denial.Missing == nil {
		return nil
	}
	return []Denial{denial}
}

// needs reports a grant that has to come from a role in the inputs.
func (i *install) needs(grant knowledge.Grant) bool {
	if i.form == asRelease && (!i.stockRole || !knowledge.Range("<"+grant.Chart).Has(exactVersion(i.object.Release.Version))) {
		return false
	}
	return i.version.in(grant.Versions) && i.meets(grant.OnlyWith) && (grant.Unless == "" || i.flag(grant.Unless) == "")
}

// clusterRoles returns the roles bound to the install, and whether the inputs show all their rules.
func (i *install) clusterRoles(objects []*snapshot.Object) (roles []*snapshot.Object, complete bool) {
	complete = true
	for _, binding := range objects {
		if binding.RBAC == nil || !slices.ContainsFunc(binding.RBAC.Subjects, i.runsAs) {
			continue
		}
		at := slices.IndexFunc(objects, func(role *snapshot.Object) bool {
			return role.RBAC != nil && role.Kind == "ClusterRole" && role.Name == binding.RBAC.Role
		})
		if at >= 0 && !objects[at].RBAC.Aggregated {
			roles = append(roles, objects[at])
		} else {
			complete = false
		}
	}
	return roles, complete
}

func (i *install) runsAs(subject rbacv1.Subject) bool {
	namespace, account := i.subject.Object.Namespace, i.subject.Template.Spec.ServiceAccountName
	switch subject.Kind {
	case rbacv1.ServiceAccountKind:
		return subject.Name == account && (subject.Namespace == namespace || subject.Namespace == "" || namespace == "")
	case rbacv1.GroupKind:
		return subject.Name == "system:serviceaccounts" || subject.Name == "system:serviceaccounts:"+namespace
	}
	return subject.Name == "system:serviceaccount:"+namespace+":"+account
}

// mayList does not ask for watch: an informer that may list but not watch still fills its cache.
func mayList(role *snapshot.Object, group, resource string) bool {
	names := func(patterns []string, name string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return pattern == name || pattern == "*" || snapshot.Placeholder(pattern) })
	}
	return slices.ContainsFunc(role.RBAC.Rules, func(rule rbacv1.PolicyRule) bool {
		return len(rule.ResourceNames) == 0 && names(rule.APIGroups, group) && names(rule.Resources, resource) && names(rule.Verbs, "list")
	})
}
