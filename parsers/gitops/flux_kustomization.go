package gitops

import (
	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

const remoteSource = "a folder that this deploys is not in the inputs, so it was not checked; run upgradelint in its repository too"

func (e *expansion) kustomization(object *snapshot.Object, spec node) {
	reference := spec.get("sourceRef")
	if !reference.exists() {
		return // a patch to a Kustomization
	}
	url := e.document(e.referent(object, reference)).text("spec.url")
	if reference.text("name") == "flux-system" && !e.isAnother(url) {
		url = "" // Bootstrapping gives this name to the repository that holds the object.
	} else if url == "" {
		url = unknown
	}
	folder, found := e.folder(url, spec.text("path"))
	if !found {
		e.note(GapRemoteSource, object.Origin, remoteSource)
		return
	}
	if e.isChart(folder) {
		return
	}
	source := kustomized(object, folder, spec)
	source.Namespace, source.Variables = spec.text("targetNamespace"), e.postBuild(object, spec.get("postBuild"))
	spec.get("images").decode(&source.Images)
	for _, patch := range spec.items("patchesStrategicMerge") {
		source.Patches = append(source.Patches, types.Patch{Patch: asJSON(patch)})
	}
	for _, entry := range spec.items("patchesJson6902") {
		patch := types.Patch{Patch: asJSON(entry.get("patch"))}
		entry.get("target").decode(&patch.Target)
		source.Patches = append(source.Patches, patch)
	}
	e.Sources = append(e.Sources, source)
}

// kustomized reads the options that Flux and Argo CD spell alike.
func kustomized(object *snapshot.Object, folder string, options node) Source {
	source := Source{Folder: folder, Object: object, Components: options.texts("components"),
		NamePrefix: options.text("namePrefix"), NameSuffix: options.text("nameSuffix")}
	for _, entry := range options.items("patches") {
		var patch types.Patch
		if entry.decode(&patch) {
			patch.Patch = entry.text("patch")
			source.Patches = append(source.Patches, patch)
		}
	}
	return source
}

func asJSON(n node) string {
	if !n.exists() {
		return ""
	}
	text, _ := yamldoc.AppendJSON(nil, n.yaml) // Kustomize reports what is wrong with a patch.
	return string(text)
}

func (e *expansion) postBuild(object *snapshot.Object, postBuild node) map[string]string {
	if !postBuild.exists() {
		return nil
	}
	variables := map[string]string{AllSeen: ""}
	take := func(values map[string]node) {
		for name, value := range values {
			variables[name] = value.raw()
		}
	}
	for _, reference := range postBuild.items("substituteFrom") {
		data, seen := e.configMap(object, reference)
		if take(data.fields("")); !seen {
			delete(variables, AllSeen)
		}
	}
	take(postBuild.fields("substitute"))
	return variables
}
