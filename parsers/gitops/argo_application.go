package gitops

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// application is an Application, or one that an ApplicationSet makes.
type application struct {
	object *snapshot.Object
	name   string
	spec   node
	// partial and doubtful are passed on to its releases.
	partial, doubtful bool
}

func (a application) sources() []node {
	if sources := a.spec.items("sources"); sources != nil {
		return sources
	}
	return []node{a.spec.get("source")}
}

func (e *expansion) application(object *snapshot.Object, spec node) {
	e.deploy(application{object: object, name: e.metadata(object.Name), spec: spec})
}

var pinnedRevision = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(v?\d+\.\d+|[0-9a-f]{7,40}$)`) })

func (e *expansion) deploy(app application) {
	for _, source := range app.sources() {
		url, name, options := source.text("repoURL"), source.text("path"), source.get("helm")
		r := e.newRelease(app.object.Origin, cmp.Or(options.text("releaseName"), app.name),
			cmp.Or(options.text("namespace"), app.spec.text("destination.namespace")))
		folder, found := e.resolve(url, name)
		switch {
		case source.get("plugin").exists():
			e.note(GapTemplated, app.object.Origin, "an Argo CD plugin makes these manifests, so they were not checked; pass its output")
			continue
		case source.text("chart") != "":
			r.remoteChart(source.text("chart"), source.get("targetRevision"))
		case strings.HasPrefix(url, "oci://") && options.exists() && path.Clean(name) == ".":
			r.remoteChart(url, source.get("targetRevision"))
		case name == "":
			continue // It only lends its files to the other sources.
		case found && e.isChart(folder) || !found && options.exists():
			r.chartInGit(url, source.get("path"))
			// The tree need not be at the revision that is pinned.
			r.Origin.Doubtful = r.Origin.Doubtful || r.Tree != nil && pinnedRevision().MatchString(source.text("targetRevision"))
		default:
			e.argoFolder(app, source)
			continue
		}
		r.Partial, r.Origin.Doubtful = app.partial, r.Origin.Doubtful || app.doubtful
		e.argoValues(r, app, source)
		r.declare()
	}
}

func (e *expansion) argoValues(r *release, app application, source node) {
	options := source.get("helm")
	for _, name := range options.texts("valueFiles") {
		file, found, absent := e.argoFile(r, app, source, name)
		if found {
			r.addFile(file)
		} else if name != "values.yaml" && (!absent || !options.flag("ignoreMissingValueFiles")) {
			r.Partial = true
		}
	}
	if values := options.get("valuesObject"); values.exists() { // Argo CD then ignores `values`.
		r.addMap(values, values)
	} else {
		r.addText(options.get("values"))
	}
	for _, parameter := range options.items("parameters") {
		r.set(parameter.text("name"), parameter.text("value"), parameter.flag("forceString"), parameter.get("value"))
	}
	for _, parameter := range options.items("fileParameters") {
		r.set(parameter.text("name"), unknown, true, parameter)
	}
	for _, overrides := range []string{".argocd-source.yaml", ".argocd-source-" + app.name + ".yaml"} {
		r.Partial = r.Partial || r.Tree != nil && e.exists(path.Join(r.Folder, overrides))
	}
}

// argoFile finds an entry of valueFiles. If it is not found, absent says that it exists nowhere else.
func (e *expansion) argoFile(r *release, app application, source node, name string) (file string, found, absent bool) {
	plain := !strings.ContainsAny(strings.TrimPrefix(name, "$"), "$*?[:")
	if rest, referred := strings.CutPrefix(name, "$"); referred {
		reference, rest, _ := strings.Cut(rest, "/")
		sources := app.sources()
		i := slices.IndexFunc(sources, func(other node) bool { return other.text("ref") == reference })
		if i < 0 {
			return "", false, false
		}
		url := sources[i].text("repoURL")
		file, found = e.resolve(url, rest)
		return file, found, plain && e.isThis(url)
	}
	switch {
	case r.Tree == nil:
		return "", false, false
	case path.IsAbs(name):
		file, found = e.resolve(source.text("repoURL"), name)
		return file, found, plain
	}
	file = path.Join(r.Folder, name)
	return file, e.exists(file), plain
}

func (e *expansion) argoFolder(app application, source node) {
	folder, found := e.folder(source.text("repoURL"), source.text("path"))
	if !found {
		e.noteMissingFolder(app.object, source.text("path"))
		return
	}
	options := source.get("kustomize")
	deployed := kustomized(app.object, folder, options)
	deployed.Namespace, deployed.DefaultNamespace = options.text("namespace"), app.spec.text("destination.namespace")
	deployed.Flat = !source.flag("directory.recurse")
	for _, override := range options.texts("images") {
		deployed.Images = append(deployed.Images, parseImage(override))
	}
	for _, entry := range options.items("replicas") {
		deployed.Patches = append(deployed.Patches, replicasPatch(entry)...)
	}
	e.Sources = append(e.Sources, deployed)
}

// parseImage reads the argument of `kustomize edit set image`: [name=]image[:tag][@digest].
func parseImage(override string) (image types.Image) {
	name, reference, renamed := strings.Cut(override, "=")
	if !renamed {
		reference = override
	}
	reference, image.Digest, _ = strings.Cut(reference, "@")
	if colon := strings.LastIndex(reference, ":"); colon > strings.LastIndex(reference, "/") {
		reference, image.NewTag = reference[:colon], reference[colon+1:]
	}
	if image.Name = reference; renamed {
		image.Name, image.NewName = name, reference
	}
	return image
}

// replicasPatch does what an entry of a kustomization's replicas does.
func replicasPatch(entry node) []types.Patch {
	count := entry.text("count")
	if count == "" || entry.text("name") == "" {
		return nil
	}
	if strings.Trim(count, "0123456789") != "" {
		count = `"` + unknown + `"`
	}
	target := &types.Selector{}
	target.Kind, target.Name = "Deployment|StatefulSet|ReplicaSet", regexp.QuoteMeta(entry.text("name"))
	return []types.Patch{{Target: target, Patch: `[{"op": "add", "path": "/spec/replicas", "value": ` + count + `}]`}}
}
