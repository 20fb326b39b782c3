// Package analyzers turns a snapshot of a cluster into the facts that rules judge.
package analyzers

import (
	"slices"
	"sync"

	"github.com/upgradelint/upgradelint/analyzers/addon"
	"github.com/upgradelint/upgradelint/analyzers/budget"
	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/analyzers/eks"
	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/analyzers/incident"
	"github.com/upgradelint/upgradelint/analyzers/namespace"
	"github.com/upgradelint/upgradelint/analyzers/versions"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Facts is the input of the rules. A rule runs only if a list that it reads is not empty.
type Facts struct {
	Cluster      Cluster           `json:"cluster"`
	Budgets      []budget.Fact     `json:"budgets,omitempty"`
	Overlaps     []*budget.Overlap `json:"overlaps,omitempty"`
	UnreadValues []UnreadValue     `json:"unread_values,omitempty"`
	addon.Inventory
	drain.Facts
	versions.Limits
	Terminating []*namespace.Terminating `json:"terminating,omitempty"`
	APIServices []namespace.APIService   `json:"api_services,omitempty"`
	Finalizers  []*namespace.Finalizer   `json:"finalizers,omitempty"`
	Symptoms    []*incident.Symptom      `json:"symptoms,omitempty"`
	EKS
	Distrusted []identity.Identity `json:"distrusted,omitempty"`
	// Objects is filled only for the user's own rules.
	Objects []Summary `json:"objects,omitempty"`

	// Simulation can play further drains. Rules do not see it.
	Simulation drain.Cluster `json:"-"`
}

// EKS is embedded under a name of its own.
type EKS = eks.Facts

// Cluster is the upgrade being judged. Versions are minors: 24 is 1.24.
type Cluster struct {
	Name      string        `json:"name"`
	From      kube.Version  `json:"from,omitempty"`
	To        kube.Version  `json:"to"`
	ToGuessed bool          `json:"to_guessed,omitempty"`
	Platform  kube.Platform `json:"platform"`
	// PostMortem is set by the diagnose command.
	PostMortem bool `json:"post_mortem,omitempty"`
}

// UnreadValue is a Helm value that the chart of a release does not read.
type UnreadValue struct {
	Release *snapshot.Object `json:"release"`
	Chart   string           `json:"chart"`
	Version string           `json:"version"`
	snapshot.UnreadValue
}

// Analyze gathers the facts of one cluster.
func Analyze(cluster *snapshot.Cluster, signatures func() []*knowledge.Signature) *Facts {
	facts := &Facts{Cluster: Cluster{
		Name: cluster.Name, From: cluster.From, To: cluster.To, ToGuessed: cluster.ToGuessed, Platform: cluster.Platform,
		PostMortem: cluster.PostMortem,
	}}
	facts.EKS, facts.Distrusted = eks.Analyze(cluster, drain.GroupOf), identity.Distrusted(cluster)
	var alongside sync.WaitGroup
	defer alongside.Wait()
	alongside.Go(func() {
		facts.Simulation = drain.New(cluster)
		facts.Facts = facts.Simulation.Facts()
		for _, group := range facts.CloudGroups {
			if request := (drain.Request{Group: group.Name}); group.Rolls && !group.Force {
				facts.Drains = append(facts.Drains, facts.Simulation.Failures(facts.Simulation.Play(request), request)...)
			}
		}
		if len(cluster.Failures) > 0 {
			facts.Symptoms = incident.Analyze(cluster, signatures(), facts.Simulation)
		}
	})
	if cluster.Exhaustive {
		facts.Objects = summarise(cluster.Next)
	}
	alongside.Go(func() { facts.Limits = versions.Analyze(cluster) })
	facts.Budgets, facts.Overlaps = budget.Analyze(cluster)
	facts.Terminating, facts.APIServices, facts.Finalizers = namespace.Deleting(cluster), namespace.Unavailable(cluster), namespace.Untended(cluster)
	facts.Inventory = addon.Analyze(cluster)
	// Most budgets are sound, and only an add-on's predicted crash could make one matter.
	facts.Budgets = slices.DeleteFunc(facts.Budgets, func(fact budget.Fact) bool {
		return !cluster.Exhaustive && fact.Sound() && !slices.ContainsFunc(facts.Addons, func(found addon.Fact) bool { return slices.Contains(fact.HoldsIfCrashing, found.Object) })
	})
	for _, found := range facts.Addons {
		for _, unread := range found.Unread {
			facts.UnreadValues = append(facts.UnreadValues, UnreadValue{found.Object, found.Chart.Name, found.Chart.Version, unread})
		}
	}
	for _, object := range cluster.Next {
		if object.Release == nil {
			continue
		}
		for _, unread := range object.Release.Unread {
			facts.UnreadValues = append(facts.UnreadValues, UnreadValue{object, object.Release.Chart, object.Release.Version, unread})
		}
	}
	return facts
}
