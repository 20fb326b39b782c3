package addon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// install is one running copy of an add-on.
type install struct {
	identity.Subject
	entry *knowledge.Addon
	// field is where the version is set.
	field string
	// version is nil when the image has only a digest or a tag such as latest.
	version *semver.Version
}

// recognise finds add-ons by their images, which is what runs whatever the chart's version says.
func recognise(objects []*snapshot.Object) (installs []install) {
	for _, object := range objects {
		template, specField, ok := object.Template()
		if !ok || object.Hook() != "" || object.Controller() != nil && (object.Pod != nil || object.Kind == "ReplicaSet") {
			continue
		}
		for i, container := range template.Spec.Containers {
			repository, tag := splitImage(container.Image)
			if entry := entryForImage(repository); entry != nil {
				installs = append(installs, install{
					Subject: identity.Subject{Object: object, Template: template, Container: container},
					entry:   entry, field: specField + ".containers." + strconv.Itoa(i) + ".image", version: parseVersion(tag),
				})
				break
			}
		}
	}
	return installs
}

func splitImage(image string) (repository, tag string) {
	image, _, _ = strings.Cut(image, "@")
	if colon := strings.LastIndex(image, ":"); colon > strings.LastIndex(image, "/") {
		return image[:colon], image[colon+1:]
	}
	return image, ""
}

func entryForImage(repository string) *knowledge.Addon {
	for _, entry := range knowledge.Addons() {
		for _, ending := range entry.Images {
			if rest, ok := strings.CutSuffix(repository, ending); ok && (rest == "" || strings.HasSuffix(rest, "/")) {
				return entry
			}
		}
	}
	return nil
}

// parseVersion needs all three numbers: a tag such as v1.24 moves.
func parseVersion(text string) *semver.Version {
	version, err := semver.NewVersion(text)
	if core, _, _ := strings.Cut(text, "-"); err != nil || strings.Count(core, ".") < 2 {
		return nil
	}
	return version
}

// flag returns the value of the container's last --name flag, "true" for a bare one.
func (i install) flag(name string) (value string) {
	words := strings.Fields(strings.Join(slices.Concat(i.Container.Command, i.Container.Args), " "))
	for at, word := range words {
		if text, ok := strings.CutPrefix(word, "--"+name+"="); ok {
			value = strings.Trim(text, `"'`)
		} else if word == "--"+name {
			if value = "true"; at+1 < len(words) && !strings.HasPrefix(words[at+1], "-") {
				value = words[at+1]
			}
		}
	}
	return value
}

// previous finds the same install among older ones. Charts differ in whether they write a
// namespace and may rename the workload, so the only copy of an add-on matches too.
func (i install) previous(older, current []install) *install {
	same := func(other install) bool { return other.entry == i.entry }
	var candidates []*install
	for at, other := range older {
		if !same(other) {
			continue
		}
		if other.Object.Name == i.Object.Name && cmp.Or(other.Object.Namespace, i.Object.Home()) == i.Object.Home() {
			return &older[at]
		}
		candidates = append(candidates, &older[at])
	}
	if len(candidates) == 1 && len(slices.DeleteFunc(slices.Clone(current), func(other install) bool { return !same(other) })) == 1 {
		return candidates[0]
	}
	return nil
}
