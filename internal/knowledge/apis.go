package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/kube"
)

//go:generate go run apis_generate.go

// Newest is the latest Kubernetes release that the tables describe.
const Newest kube.Version = 37

// API is the life of one built-in kind in one API version.
type API struct {
	// Group is empty for the core group.
	Group, Version, Kind string
	// Introduced is zero for the APIs of Kubernetes 1.0. Deprecated and Removed are zero when
	// nothing is announced; past Newest they are plans, which can still change.
	Introduced, Deprecated, Removed kube.Version
	// Replacement is the apiVersion to move to. It is empty when there is no successor, and may
	// be younger than the cluster at hand: see Successor.
	Replacement string
	// OffByDefault marks an API that a cluster serves only if it was switched on.
	OffByDefault bool
	// ClusterScoped marks a kind whose objects have no namespace.
	ClusterScoped bool
}

// APIVersion is the group and version as a manifest spells them.
func (a API) APIVersion() string {
	if a.Group == "" {
		return a.Version
	}
	return a.Group + "/" + a.Version
}

// ExistsIn reports whether a release has the API, be it on or off.
func (a API) ExistsIn(version kube.Version) bool {
	return a.Introduced <= version && (a.Removed == 0 || version < a.Removed)
}

// Successor returns the apiVersion to use in place of this one on a given release: the
// Replacement if that exists by then, else the youngest version of the kind that does.
func (a API) Successor(version kube.Version) string {
	if next, ok := LookupAPI(a.Replacement, a.Kind); !ok || next.ExistsIn(version) {
		return a.Replacement
	}
	best := a
	for _, other := range apis {
		if other.Group == a.Group && other.Kind == a.Kind && other.ExistsIn(version) && other.Introduced > best.Introduced {
			best = other
		}
	}
	if best == a {
		return a.Replacement
	}
	return best.APIVersion()
}

// LookupAPI finds a built-in API, past or present.
func LookupAPI(apiVersion, kind string) (API, bool) {
	group, version, grouped := strings.Cut(apiVersion, "/")
	if !grouped {
		group, version = "", apiVersion
	}
	index, found := slices.BinarySearchFunc(apis, API{Group: group, Version: version, Kind: kind}, func(a, b API) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Kind, b.Kind))
	})
	if !found {
		return API{}, false
	}
	return apis[index], true
}

// Served lists what a default cluster serves, in both forms that Helm's capabilities hold:
// "policy/v1" and "policy/v1/PodDisruptionBudget".
func Served(version kube.Version) []string {
	var served []string
	previous := ""
	for _, api := range apis {
		if api.OffByDefault || !api.ExistsIn(version) {
			continue
		}
		if name := api.APIVersion(); name != previous {
			served, previous = append(served, name), name
		}
		served = append(served, previous+"/"+api.Kind)
	}
	return served
}
