package kustomize

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// sourceOf finds the document that an object was built from: the one of its kind whose name is most of its own.
func (p *Plan) sourceOf(built resource) yamldoc.At {
	file := cmp.Or(built.File, p.File, p.folder)
	best, bestScore := yamldoc.At{Source: &yamldoc.Source{File: p.Tree.Display(file), Line: 1}}, -1
	candidates := []string{built.File}
	if built.File == "" { // A patch has replaced all its annotations.
		candidates = p.resources
	}
	for _, candidate := range candidates {
		objects, _ := p.file(candidate).objects()
		for _, at := range objects {
			root, score := rootOf(at), 0
			if scalar(root, "kind") != built.Kind {
				continue
			}
			if name := scalar(root, "metadata.name"); strings.Contains(built.Name, name) {
				score = 2 * len(name)
			}
			if scalar(root, "metadata.namespace") == built.Namespace {
				score++
			}
			if score > bestScore {
				best, bestScore = at, score
			}
		}
	}
	return best
}

// locator finds a field in the last edit that gives it the value it was built with, else in its base.
type locator struct {
	plan  *Plan
	base  yamldoc.At
	built *yamldoc.Source
}

// Document is the object as built. Its lines are not those of any file.
func (l *locator) Document() yamldoc.At { return yamldoc.At{Source: l.built} }

// Locate implements snapshot.Locator.
func (l *locator) Locate(field string) snapshot.Location {
	if node(l.built.Root(), field) != nil && field != "" {
		for _, layer := range slices.Backward(l.plan.layers) {
			if !slices.ContainsFunc(l.plan.resources[layer.from:layer.to], func(name string) bool { return l.plan.Tree.Display(name) == l.base.Source.File }) {
				continue
			}
			for _, edit := range slices.Backward(layer.edits) {
				if location, found := edit(l, field); found {
					return location
				}
			}
		}
	}
	inBase, _ := counterpart(l.built.Root(), rootOf(l.base), yamldoc.SplitPath(field))
	return l.base.Locate(inBase)
}

// counterpart follows steps through a built node and a source of it at once, pairing list items
// by name. It gives the path in the source as far as that goes, and whether the values agree.
func counterpart(built, source *yaml.Node, steps []string) (found string, agrees bool) {
	for _, step := range steps {
		_, built = yamldoc.Child(built, step)
		if name := scalar(built, "name"); name != "" && source != nil && source.Kind == yaml.SequenceNode {
			step = strconv.Itoa(slices.IndexFunc(source.Content, func(item *yaml.Node) bool { return scalar(item, "name") == name }))
		}
		if _, source = yamldoc.Child(source, step); source == nil {
			return found, false
		}
		found = yamldoc.JoinPath(found, step)
	}
	return found, built != nil && source != nil && (built.Value == source.Value || snapshot.Placeholder(source.Value))
}

// edit is a patch, or an entry of replicas or images. It reports where it sets a field of an object.
type edit func(object *locator, field string) (snapshot.Location, bool)

// editsOf lists a kustomization's edits in the order in which Kustomize applies them.
//
//nolint:staticcheck // Repositories still use the deprecated kinds of patch.
func (p *Plan) editsOf(k types.Kustomization, folder string, at yamldoc.At) (edits []edit) {
	for i, patch := range k.PatchesStrategicMerge {
		edits = append(edits, p.patchEdit(asPatch(patch), folder, below(at, "patchesStrategicMerge", i)))
	}
	for key, patches := range [][]types.Patch{k.Patches, k.PatchesJson6902} {
		for i, patch := range patches {
			entry := below(at, []string{"patches", "patchesJson6902"}[key], i)
			entry.Path += ".patch"
			edits = append(edits, p.patchEdit(patch, folder, entry))
		}
	}
	for i, replica := range k.Replicas {
		edits = append(edits, func(object *locator, field string) (snapshot.Location, bool) {
			return below(at, "replicas", i).Locate("count"), field == "spec.replicas" && object.named(regexp.QuoteMeta(replica.Name)) &&
				scalar(object.built.Root(), field) == strconv.FormatInt(replica.Count, 10)
		})
	}
	for i, image := range k.Images {
		edits = append(edits, func(object *locator, field string) (snapshot.Location, bool) {
			key := "newTag"
			if image.NewTag == "" {
				key = "name"
			}
			rest, same := strings.CutPrefix(scalar(object.built.Root(), field), cmp.Or(image.NewName, image.Name))
			return below(at, "images", i).Locate(key), path.Ext(field) == ".image" && same &&
				(rest == "" || rest[0] == '@' || strings.HasPrefix(rest, ":"+image.NewTag))
		})
	}
	return edits
}

// patchEdit takes inline as the place of the patch's text, unless that is in a file of its own.
func (p *Plan) patchEdit(patch types.Patch, folder string, inline yamldoc.At) edit {
	return func(object *locator, field string) (snapshot.Location, bool) {
		documents, text := p.documentsOf(patch, folder), rootOf(inline)
		literal := patch.Path == "" && text != nil && text.Style == yaml.LiteralStyle
		if literal {
			documents = split(inline.Source.File, inline.Source.Line+text.Line, []byte(patch.Patch))
		}
		for _, document := range slices.Backward(documents) {
			if found, sets := object.setBy(document.Root(), patch.Target, field); sets && (literal || patch.Path != "") {
				return yamldoc.At{Source: document}.Locate(found), true
			} else if sets {
				location := inline.Locate("")
				location.Excerpt = ""
				return location, true
			}
		}
		return snapshot.Location{}, false
	}
}

// setBy gives the path within a patch at which it sets a field.
func (l *locator) setBy(patch *yaml.Node, target *types.Selector, field string) (string, bool) {
	built, steps := l.built.Root(), yamldoc.SplitPath(field)
	kind, name := scalar(patch, "kind"), regexp.QuoteMeta(scalar(patch, "metadata.name"))
	if target != nil {
		kind, name = target.Kind, target.Name
	}
	if patch == nil || !matches(kind, scalar(built, "kind")) || !l.named(name) {
		return "", false
	}
	if patch.Kind != yaml.SequenceNode {
		if slices.Contains([]string{"apiVersion", "kind", "metadata", "metadata.name", "metadata.namespace", "spec"}, field) {
			return "", false // These only address the object.
		}
		return counterpart(built, patch, steps)
	}
	for i, operation := range slices.Backward(patch.Content) {
		pointer, reached := strings.Split(strings.TrimPrefix(scalar(operation, "path"), "/"), "/"), built
		if len(pointer) > len(steps) || scalar(operation, "op") == "test" {
			continue
		}
		for depth, step := range pointer {
			if step = strings.NewReplacer("~1", "/", "~0", "~").Replace(step); step != steps[depth] && step != "-" {
				reached = nil
			}
			_, reached = yamldoc.Child(reached, steps[depth])
		}
		if found, agrees := counterpart(reached, node(operation, "value"), steps[len(pointer):]); agrees {
			return strings.TrimSuffix(strconv.Itoa(i)+".value."+found, "."), true
		}
	}
	return "", false
}

// named reports whether a pattern matches the object's name before or after it was built.
func (l *locator) named(pattern string) bool {
	return matches(pattern, scalar(l.built.Root(), "metadata.name")) || matches(pattern, scalar(rootOf(l.base), "metadata.name"))
}

func matches(pattern, text string) bool {
	matched, _ := regexp.MatchString("^(?:"+pattern+")$", text)
	return matched || pattern == ""
}
