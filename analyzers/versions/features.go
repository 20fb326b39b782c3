package versions

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// FeatureUse is the use of a feature that the target has dropped or changed. One use stands for
// all live objects with the same trait, unless the loss stops their pods.
type FeatureUse struct {
	Subject
	ID     string             `json:"id"`
	Since  kube.Version       `json:"since"`
	Effect knowledge.Effect   `json:"effect"`
	Change string             `json:"change"`
	Fix    string             `json:"fix"`
	Trait  snapshot.TraitName `json:"trait"`
	Value  string             `json:"value"`
	// Idle reports that no pod is known to need it.
	Idle bool `json:"idle,omitempty"`
}

// The traits that are read off the model, beside those that parsers note.
const (
	traitAnnotation snapshot.TraitName = "annotation"
	traitLabel      snapshot.TraitName = "label"
	traitNodeLabel  snapshot.TraitName = "nodeLabel"
	traitRegistry   snapshot.TraitName = "registry"
	traitProbe      snapshot.TraitName = "probe"
	traitRuntime    snapshot.TraitName = "runtime"
	traitOS         snapshot.TraitName = "os"
)

func (s *survey) featureUses() (uses []*FeatureUse) {
	byTrait := map[snapshot.TraitName][]*knowledge.Feature{}
	for _, feature := range knowledge.Features() {
		if s.affectedBy(feature) {
			for name := range feature.Match {
				byTrait[snapshot.TraitName(name)] = append(byTrait[snapshot.TraitName(name)], feature)
			}
		}
	}
	type cause struct {
		id, kind string
		idle     bool
		// object is nil where live objects share a use.
		object *snapshot.Object
	}
	groups, counted := map[cause]*FeatureUse{}, map[cause]bool{}
	note := func(object *snapshot.Object, trait snapshot.Trait, unused bool) {
		for _, feature := range byTrait[trait.Name] {
			key := cause{feature.ID, object.Kind, unused, object}
			if !feature.Matches(string(trait.Name), trait.Value) || counted[key] {
				continue
			}
			if counted[key] = true; object.Origin.Live && (feature.Effect != knowledge.Stops || object.Storage != nil) {
				key.object = nil
			}
			if group := groups[key]; group != nil {
				group.add(object)
				continue
			}
			groups[key] = &FeatureUse{
				Subject: subjectOf(object, trait.Field), ID: feature.ID, Since: kube.Version(feature.Since), Effect: feature.Effect,
				Change: feature.Change, Fix: feature.Fix, Trait: trait.Name, Value: trait.Value, Idle: unused,
			}
			uses = append(uses, groups[key])
		}
	}
	for _, object := range s.Next {
		for _, trait := range objectTraits(object) {
			note(object, trait, trait.Name == snapshot.TraitProvisioner)
		}
	}
	for _, object := range s.runners {
		eachPodTrait(object, func(trait snapshot.Trait, unused bool) { note(object, trait, unused || idle(object)) })
	}
	return uses
}

func (s *survey) affectedBy(feature *knowledge.Feature) bool {
	since, until := kube.Version(feature.Since), kube.Version(feature.Until)
	return since <= s.To && (until == 0 || s.To < until) && !slices.Contains(feature.Except, s.Platform) &&
		(feature.Effect != knowledge.Advises || cmp.Or(s.From, s.To-1) < since) &&
		(feature.Driver == "" || !s.hasDriver(feature.Driver))
}

// hasDriver looks for a CSI driver's own object, or a StorageClass that counts on it.
func (s *survey) hasDriver(name string) bool {
	return slices.ContainsFunc(s.Next, func(object *snapshot.Object) bool {
		return object.Name == name && object.Kind == "CSIDriver" || len(object.Traits) > 0 && object.Traits[0].Value == name
	})
}

func objectTraits(object *snapshot.Object) []snapshot.Trait {
	switch {
	case object.Node != nil:
		return []snapshot.Trait{
			{Name: traitRuntime, Value: object.Node.Runtime, Field: "status.nodeInfo.containerRuntimeVersion"},
			{Name: traitOS, Value: object.Node.OSImage, Field: "status.nodeInfo.osImage"},
		}
	case object.Kind == "Secret":
		return keyTraits(traitLabel, "metadata.labels", object.Labels)
	}
	return object.Traits
}

// keyTraits lists the keys that Kubernetes owns, which are the only ones that it can drop.
func keyTraits(name snapshot.TraitName, field string, entries map[string]string) (traits []snapshot.Trait) {
	for key := range maps.Keys(entries) {
		if strings.Contains(key, "kubernetes.io/") {
			traits = append(traits, snapshot.Trait{Name: name, Value: key, Field: yamldoc.JoinPath(field, key)})
		}
	}
	slices.SortFunc(traits, func(a, b snapshot.Trait) int { return cmp.Compare(a.Value, b.Value) })
	return traits
}

func eachPodTrait(object *snapshot.Object, visit func(trait snapshot.Trait, unused bool)) {
	template, specField, _ := object.Template()
	spec := template.Spec
	for i, volume := range spec.Volumes {
		visit(snapshot.Trait{Name: snapshot.TraitVolume, Value: volume.Type, Field: item(specField+".volumes", i) + "." + volume.Type}, !mounted(spec, volume.Name))
	}
	for _, trait := range keyTraits(traitAnnotation, strings.TrimSuffix(specField, "spec")+"metadata.annotations", template.Meta.Annotations) {
		if !spec.Seccomp || !strings.Contains(trait.Value, "seccomp") {
			visit(trait, false)
		}
	}
	for _, trait := range keyTraits(traitNodeLabel, specField+".nodeSelector", spec.NodeSelector) {
		visit(trait, false)
	}
	for _, label := range requiredLabels(spec.Affinity) {
		visit(snapshot.Trait{Name: traitNodeLabel, Value: label, Field: specField + ".affinity.nodeAffinity"}, false)
	}
	if spec.UntimedProbe {
		visit(snapshot.Trait{Name: traitProbe, Value: "exec", Field: specField + ".containers"}, false)
	}
	for i, container := range spec.Containers {
		field := item(specField+".containers", i)
		registry, _, _ := strings.Cut(container.Image, "/")
		visit(snapshot.Trait{Name: traitRegistry, Value: registry, Field: field + ".image"}, false)
		if !strings.Contains(container.Image, "kube-proxy") {
			continue
		}
		for word := range strings.FieldsSeq(strings.Join(slices.Concat(container.Command, container.Args), " ")) {
			if mode, ok := strings.CutPrefix(word, "--proxy-mode="); ok {
				visit(snapshot.Trait{Name: snapshot.TraitProxyMode, Value: mode, Field: field}, false)
			}
		}
	}
}

// requiredLabels lists the node labels that every term of a required affinity asks for.
func requiredLabels(affinity *corev1.Affinity) (labels []string) {
	if affinity == nil || affinity.NodeAffinity == nil || affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return nil
	}
	for i, term := range affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		var asked []string
		for _, test := range term.MatchExpressions {
			if (test.Operator == corev1.NodeSelectorOpExists || test.Operator == corev1.NodeSelectorOpIn) && (i == 0 || slices.Contains(labels, test.Key)) {
				asked = append(asked, test.Key)
			}
		}
		labels = asked
	}
	return labels
}
