// Package incident gathers the failures in logs and dumps by what they are about, and says which
// could have led to which. The rules judge those links.
package incident

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/upgradelint/upgradelint/analyzers/drain"
	"github.com/upgradelint/upgradelint/analyzers/owners"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Symptom is one signature on one workload, node group or the like, however often and wherever it shows.
type Symptom struct {
	Signature *knowledge.Signature `json:"signature"`
	// Object names what it is about, and lies where the evidence does.
	Object *snapshot.Object `json:"object"`
	// Fields holds each field's values in the order in which they were met.
	Fields map[string][]string `json:"fields"`
	// Key tells it from other symptoms of the signature.
	Key string `json:"key"`
	// Source is "log", "state" for a status or an event in a dump, or "drain" for what a drain of the dump would meet.
	Source string `json:"source"`
	Seen   Seen   `json:"seen"`
	// Workload and Budget are its objects in the dump.
	Workload *snapshot.Object `json:"workload,omitempty"`
	Budget   *snapshot.Object `json:"budget,omitempty"`
	// Candidates are the symptoms that could have caused it, the closest first.
	Candidates []Candidate `json:"candidates"`

	evidence    snapshot.Position
	first, last time.Time
}

// Seen is the evidence of a symptom.
type Seen struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
}

// The sources of a symptom.
const (
	fromLog   = "log"
	fromState = "state"
	fromDrain = "drain"
)

// identifying are the fields in which two failures of a signature must not differ to be one
// symptom. Pods and nodes are not among them: one cause shows on many.
var identifying = []string{
	"cluster", "node_group", "namespace", "workload", "component", "pdb", "addon", "release", "kind", "name", "api_version",
	"webhook", "iam_action", "resource", "service_account", "flag", "volume", "image", "finalizer",
}

// The most symptoms of a signature, and values of a field, that are kept apart.
const (
	symptomLimit = 25
	valueLimit   = 20
)

type gatherer struct {
	signatures map[string]*knowledge.Signature
	workloads  owners.Workloads
	pods       map[string][]*snapshot.Object
	groups     map[string]string
	symptoms   []*Symptom
}

// Analyze turns a cluster's failures into symptoms with their possible causes.
func Analyze(cluster *snapshot.Cluster, signatures []*knowledge.Signature, simulation drain.Cluster) []*Symptom {
	g := gatherer{
		signatures: map[string]*knowledge.Signature{}, workloads: owners.Index(cluster.Now),
		pods: map[string][]*snapshot.Object{}, groups: map[string]string{},
	}
	for _, signature := range signatures {
		g.signatures[signature.ID] = signature
	}
	for _, object := range cluster.Now {
		if object.Pod != nil {
			g.pods[object.Name] = append(g.pods[object.Name], object)
		} else if object.Node != nil {
			g.groups[shortName(object.Name)] = drain.GroupOf(object)
		}
	}
	for _, failure := range cluster.Failures {
		if source := map[bool]string{true: fromLog, false: fromState}[failure.Object == nil]; !g.outdated(failure) {
			g.add(g.symptom(failure, source))
		}
	}
	g.replayDrains(simulation)
	for _, s := range g.symptoms {
		s.finish()
	}
	for _, s := range g.symptoms {
		s.Candidates = g.candidates(s)
	}
	return g.symptoms
}

// outdated reports an event about a pod that the same dump shows as Ready.
func (g *gatherer) outdated(failure *snapshot.Failure) bool {
	if failure.Object == nil || failure.Object.Event == nil || failure.Object.Origin.Detail != snapshot.Whole ||
		strings.Contains(failure.Signature, "evict") {
		return false
	}
	pod := g.pod(failure.Fields)
	return pod != nil && pod.Pod.Status.Ready
}

func (g *gatherer) pod(fields map[string]string) *snapshot.Object {
	for _, pod := range g.pods[fields["pod"]] {
		if pod.Namespace == "" || cmp.Or(fields["namespace"], pod.Namespace) == pod.Namespace {
			return pod
		}
	}
	return nil
}

// symptom adds to a failure's fields what its pod's name and the dump tell.
func (g *gatherer) symptom(failure *snapshot.Failure, source string) *Symptom {
	s := &Symptom{
		Signature: g.signatures[failure.Signature], Source: source, Fields: map[string][]string{},
		Seen: Seen{Text: failure.Excerpt, Count: failure.Count}, evidence: failure.Position, first: failure.First, last: failure.Last,
	}
	for field, value := range failure.Fields {
		s.note(field, value)
	}
	if pod := g.pod(failure.Fields); pod != nil {
		s.Workload = g.workloads.Subject(pod)
		s.note("namespace", pod.Namespace)
		s.note("node", pod.Pod.Spec.NodeName)
		if account := pod.Pod.Spec.ServiceAccountName; account != "default" {
			s.note("runs_as", account)
		}
	}
	s.note("workload", owners.WorkloadName(failure.Fields["pod"]))
	if s.field("node_group") == "" && s.field("pod") == "" {
		s.note("node_group", g.groups[shortName(s.field("node"))])
	}
	return s
}

func shortName(node string) string {
	short, _, _ := strings.Cut(node, ".")
	return short
}

func (s *Symptom) note(field, value string) {
	if values := s.Fields[field]; value != "" && len(values) < valueLimit && !slices.Contains(values, value) {
		s.Fields[field] = append(values, value)
	}
}

func (s *Symptom) field(name string) string {
	if values := s.Fields[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (s *Symptom) differs(other *Symptom, field string) bool {
	return s.field(field) != "" && other.field(field) != "" && !slices.Contains(s.Fields[field], other.field(field))
}

// twin finds the symptom that another is a repeat of. Past the limit, the last one takes them all.
func (g *gatherer) twin(s *Symptom) *Symptom {
	alike := 0
	for _, known := range g.symptoms {
		if known.Signature != s.Signature {
			continue
		}
		if alike++; alike == symptomLimit || !slices.ContainsFunc(identifying, func(field string) bool { return known.differs(s, field) }) {
			return known
		}
	}
	return nil
}

func (g *gatherer) add(s *Symptom) {
	known := g.twin(s)
	if known == nil {
		g.symptoms = append(g.symptoms, s)
		return
	}
	for field, values := range s.Fields {
		for _, value := range values {
			known.note(field, value)
		}
	}
	known.Workload, known.Budget = cmp.Or(known.Workload, s.Workload), cmp.Or(known.Budget, s.Budget)
	if known.Source != s.Source { // A pasted table is both a line of text and a status.
		return
	}
	known.Seen.Count += s.Seen.Count
	if known.first.IsZero() || !s.first.IsZero() && s.first.Before(known.first) {
		known.first = s.first
	}
	if s.last.After(known.last) {
		known.last = s.last
	}
}

func (s *Symptom) finish() {
	for _, field := range identifying {
		s.Key += s.field(field) + "/"
	}
	s.Seen.First, s.Seen.Last = moment(s.first), moment(s.last)
	s.Object = s.entity()
	s.Object.Origin = snapshot.Origin{File: s.evidence.File, Line: s.evidence.Line, Fields: snapshot.Fixed{Position: s.evidence}}
}

// moment writes a time as ISO 8601, which has a form for one whose year is not known.
func moment(at time.Time) string {
	switch {
	case at.IsZero():
		return ""
	case at.Year() == 0:
		return at.Format("--01-02T15:04:05")
	}
	return at.UTC().Format(time.RFC3339)
}

// entity names the most particular thing that the symptom is about.
func (s *Symptom) entity() *snapshot.Object {
	named := func(kind, namespace, name string) *snapshot.Object {
		return &snapshot.Object{Kind: kind, Meta: snapshot.Meta{Name: name, Namespace: namespace}}
	}
	if s.Workload != nil {
		return named(s.Workload.Kind, s.Workload.Namespace, s.Workload.Name)
	}
	if s.field("kind") != "" && s.field("name") != "" {
		return named(s.field("kind"), s.field("namespace"), s.field("name"))
	}
	for _, each := range [][2]string{{"pod", "Pod"}, {"pdb", "PodDisruptionBudget"}, {"release", snapshot.ReleaseKind}} {
		if name := s.field(each[0]); name != "" {
			return named(each[1], s.field("namespace"), name)
		}
	}
	for _, each := range [][2]string{
		{"addon", "Addon"}, {"node_group", "NodeGroup"}, {"webhook", "Webhook"}, {"namespace", "Namespace"}, {"node", "Node"}, {"cluster", "Cluster"},
	} {
		if name := s.field(each[0]); name != "" {
			return named(each[1], "", name)
		}
	}
	return new(snapshot.Object)
}
