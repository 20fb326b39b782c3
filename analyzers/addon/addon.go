// Package addon recognises cluster add-ons and works out what changes with their versions.
package addon

import (
	"strconv"
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Fact is one add-on as it will run.
type Fact struct {
	Name   string           `json:"name"`
	Object *snapshot.Object `json:"object"`
	// Field is where the version is set.
	Field string `json:"field"`
	Release
	// Previous is what is deployed now, if the inputs show it.
	Previous *Release `json:"previous,omitempty"`
	// AWS is missing for an add-on that does not talk to AWS.
	AWS *AWS `json:"aws,omitempty"`
}

// Release is a version of an add-on and the chart that it comes from.
type Release struct {
	// Version is missing when the image's tag does not tell.
	Version string `json:"version,omitempty"`
	Chart   *Chart `json:"chart,omitempty"`
}

// AWS is what an add-on asks of AWS, and as whom.
type AWS struct {
	Identity identity.Identity `json:"identity"`
	// PodIdentity reports whether this version can use EKS Pod Identity.
	PodIdentity bool     `json:"pod_identity,omitempty"`
	Actions     []Action `json:"actions"`
}

// Action is an IAM action that the add-on calls.
type Action struct {
	Name string `json:"name"`
	// Fatal reports that the add-on exits when the action is refused.
	Fatal bool `json:"fatal,omitempty"`
	// New reports that the previous version did not call it, or survived without it.
	New       bool             `json:"new,omitempty"`
	Verdict   identity.Verdict `json:"verdict"`
	SkippedBy string           `json:"skipped_by,omitempty"`
}

// Analyze describes every known add-on in the cluster.
func Analyze(cluster *snapshot.Cluster) (facts []Fact) {
	installs, older := recognise(cluster.Next), recognise(cluster.Before)
	for _, current := range installs {
		fact := Fact{Name: current.entry.Name, Object: current.Object, Field: current.field, Release: current.release()}
		previous := current.previous(older, installs)
		if previous != nil {
			fact.Previous = new(previous.release())
		}
		if current.usesAWS() {
			fact.AWS = current.aws(cluster, previous)
		}
		facts = append(facts, fact)
	}
	return facts
}

func (i install) release() Release {
	release := Release{Chart: i.chart()}
	if i.version != nil {
		release.Version = i.version.String()
	}
	return release
}

func (i install) usesAWS() bool {
	if i.entry.IAM == nil {
		return false
	}
	name, value, conditional := strings.Cut(i.entry.IAM.OnlyWith, "=")
	return !conditional || i.flag(name) == value
}

func (i install) aws(cluster *snapshot.Cluster, previous *install) *AWS {
	aws := &AWS{Identity: identity.Resolve(cluster, i.Subject), PodIdentity: i.entry.IAM.PodIdentity.Has(i.version)}
	for _, known := range i.entry.IAM.Actions {
		calls, fatal := i.calls(known)
		if !calls {
			continue
		}
		action := Action{Name: known.Name, Fatal: fatal, Verdict: aws.Identity.Allows(known.Name), SkippedBy: known.SkippedBy}
		if previous != nil && previous.version != nil {
			called, wasFatal := previous.calls(known)
			action.New = !called || fatal && !wasFatal
		}
		if aws.Identity.Way == identity.Declared && action.Verdict == identity.Missing && !action.New {
			action.Verdict = identity.Unknown // a declaration need not repeat what already works
		}
		aws.Actions = append(aws.Actions, action)
	}
	return aws
}

func (i install) calls(action knowledge.Action) (calls, fatal bool) {
	if action.SkippedBy != "" {
		value := i.flag(action.SkippedBy)
		if skipped, _ := strconv.ParseBool(value); skipped || snapshot.Placeholder(value) {
			return false, false
		}
	}
	calls = action.Versions.Has(i.version)
	return calls, calls && action.Fatal != nil && action.Fatal.Has(i.version)
}
