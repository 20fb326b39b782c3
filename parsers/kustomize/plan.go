package kustomize

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/masked"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

// maxLayers stops bases that include each other so often that following them would never end.
const maxLayers = 5000

// Plan is a kustomization whose references have been followed, ready to be built once.
type Plan struct {
	*Builder
	// File is the kustomization file, empty for a folder that has none.
	File string
	// Component is set for what cannot be built by itself.
	Component bool
	// Uses are the other files that it is made of, and Fragments those of them that are no manifests.
	Uses, Fragments []string

	folder string
	// texts are the files as Kustomize is to see them.
	texts map[string][]byte
	// resources are the files of objects, and layers the kustomizations, in the order in which they apply.
	resources []string
	layers    []*layer
	releases  []*helm.Declared
	gaps      []snapshot.Gap
	// lacking counts the parts that were taken out. With unpatched, one of them could have changed the rest.
	lacking      int
	unpatched    bool
	customSchema bool
	open         []string
}

// layer is one kustomization file.
type layer struct {
	types.Kustomization
	folder string
	at     yamldoc.At
	// from and to bound the plan's resources that it acts on.
	from, to int
	edits    []edit
}

// start is how far the plan had come when a kustomization began. A Component shares its parent's.
type start struct{ resources, releases, lacking int }

// Plan follows the references of a folder's kustomization. With an overlay the folder needs none.
func (b *Builder) Plan(folder string, overlay *Overlay) *Plan {
	p := &Plan{Builder: b, folder: folder, File: FileIn(b.Tree, folder), texts: map[string][]byte{}}
	p.visit(folder, p.File, overlay, start{})
	p.Uses = slices.DeleteFunc(p.Uses, func(name string) bool { return name == p.File })
	return p
}

// Mentions reports whether a file of objects holds a word.
func (p *Plan) Mentions(word string) bool {
	return slices.ContainsFunc(p.resources, func(name string) bool { return bytes.Contains(p.file(name).text, []byte(word)) })
}

func (p *Plan) visit(folder, name string, overlay *Overlay, began start) {
	l, top := p.load(folder, name, overlay), len(p.open) == 0
	if l == nil {
		return
	}
	if top {
		p.Component, l.BuildMetadata = l.Kind == types.ComponentKind, []string{types.OriginAnnotations}
	}
	p.open = append(p.open, folder)
	l.Resources = slices.DeleteFunc(l.Resources, func(entry string) bool { return !p.addResource(l, entry) })
	p.addCharts(l)
	l.Components = slices.DeleteFunc(l.Components, func(entry string) bool {
		found := p.addFolder(l, entry, began)
		p.unpatched = p.unpatched || !found
		return !found
	})
	p.followFragments(l)
	p.open = p.open[:len(p.open)-1]

	l.from, l.to = began.resources, len(p.resources)
	p.layers = append(p.layers, l)
	for _, release := range p.releases[began.releases:] {
		release.Namespace = cmp.Or(l.Namespace, release.Namespace)
		// Patches are not applied to what a chart renders.
		release.Origin.Doubtful = release.Origin.Doubtful || len(l.edits)+len(l.Transformers)+len(l.Replacements) > 0
	}
	if p.lacking > began.lacking {
		p.tolerateAbsence(l)
	}
	l.MetaData = &types.ObjectMeta{Name: "offline"} // Kustomize refuses a file from which everything was taken out.
	p.texts[cmp.Or(name, path.Join(folder, konfig.DefaultKustomizationFileName()))], _ = json.Marshal(l.Kustomization)
}

func (p *Plan) load(folder, name string, overlay *Overlay) *layer {
	l := &layer{folder: folder, at: yamldoc.At{Source: &yamldoc.Source{File: p.Tree.Display(cmp.Or(name, folder)), Line: 1}}}
	if name == "" {
		l.Resources = p.listFolder(folder, overlay != nil && overlay.Flat)
	} else if p.Uses = append(p.Uses, name); !p.decode(l, name) {
		return nil
	}
	l.edits = p.editsOf(l.Kustomization, folder, l.at)
	l.FixKustomization()
	if overlay != nil {
		l.Namespace, l.NamePrefix, l.NameSuffix = cmp.Or(overlay.Namespace, l.Namespace), cmp.Or(overlay.NamePrefix, l.NamePrefix), cmp.Or(overlay.NameSuffix, l.NameSuffix)
		l.Patches, l.Images, l.Components = append(l.Patches, overlay.Patches...), append(l.Images, overlay.Images...), append(l.Components, overlay.Components...)
		if overlay.Declaration != nil {
			l.edits = append(l.edits, p.editsOf(overlay.Kustomization, folder, *overlay.Declaration)...)
		}
	}
	return l
}

func (p *Plan) decode(l *layer, name string) bool {
	objects, readable := p.objectsIn(name)
	if !readable {
		p.texts[name], p.unpatched = []byte(`{"metadata": {"name": "offline"}}`), true
		return false
	}
	if len(objects) == 0 {
		return true
	}
	l.at = objects[0]
	_, fault := yamldoc.AppendJSON(nil, rootOf(l.at)) // refuses alias bombs
	if fault == nil && l.Unmarshal(l.at.Source.Text) == nil {
		return true
	}
	if masked.Template(l.at.Source.Text, 0) {
		p.texts[name], p.unpatched = []byte(`{"metadata": {"name": "offline"}}`), true
		p.lack(masked.TemplatedGap(l.at.Source.File))
	} else {
		p.broken(l, "", "it has a field that Kustomize does not know, or one of the wrong type")
	}
	return false
}

// objectsIn parses a file of the kustomization, or notes why it cannot be read.
func (p *Plan) objectsIn(name string) (objects []yamldoc.At, readable bool) {
	f, display := p.file(name), p.Tree.Display(name)
	objects, fault := f.objects()
	switch {
	case errors.Is(f.err, files.ErrTooLarge):
		p.lack(snapshot.Gap{Code: snapshot.GapLimit, Blocking: true, File: display, Reason: files.Cause(f.err) + "; raise it with --limit-document"})
	case f.err != nil:
		p.lack(snapshot.Gap{Code: snapshot.GapUnreadable, Blocking: true, File: display, Reason: "cannot be read: " + files.Cause(f.err)})
	case masked.GitCrypt(f.text):
		p.lack(masked.EncryptedGap(display))
	case masked.Ytt(f.text), fault != nil && masked.Template(f.text, fault.Line):
		p.lack(masked.TemplatedGap(display))
	case fault != nil:
		p.lack(snapshot.Gap{Code: snapshot.GapParse, Blocking: true, File: display, Line: fault.Line, Reason: "invalid YAML: " + fault.Cause})
	default:
		return objects, true
	}
	return nil, false
}

func (p *Plan) addResource(l *layer, entry string) bool {
	name, info := p.resolve(l, entry)
	if info == nil {
		return false
	}
	if info.IsDir() {
		return p.addFolder(l, entry, start{len(p.resources), len(p.releases), p.lacking})
	}
	p.Uses = append(p.Uses, name)
	_, readable := p.objectsIn(name)
	if readable {
		p.resources, p.texts[name] = append(p.resources, name), p.file(name).text
	}
	return readable
}

func (p *Plan) addFolder(l *layer, entry string, began start) bool {
	folder, info := p.resolve(l, entry)
	if info == nil {
		return false
	}
	switch name := FileIn(p.Tree, folder); {
	case name == "" && p.Ignored(path.Join(folder, konfig.DefaultKustomizationFileName()), false):
		p.lack(l.gap(GapGenerated, entry, generatedReason))
	case name == "":
		p.broken(l, entry, p.Tree.Display(folder)+" has no kustomization file")
	case slices.Contains(p.open, folder):
		p.broken(l, entry, p.Tree.Display(folder)+" includes itself")
	case len(p.layers)+len(p.open) > maxLayers:
		p.lack(snapshot.Gap{Code: snapshot.GapLimit, Blocking: true, File: p.Tree.Display(p.folder), Reason: "it is made of too many kustomizations to be built"})
	default:
		p.visit(folder, name, nil, began)
		return true
	}
	return false
}

const generatedReason = "it lists a file that git ignores and that is not there, so it was built without; generate the file first"

var remote = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`://|^git::|^[\w.-]+@[\w.-]+[:/]|^(github\.com|gitlab\.com|bitbucket\.org)[:/]|\?(ref|version)=|\.git(/|$)`)
})

// resolve finds what an entry names, or notes why it is not there and gives no info.
func (p *Plan) resolve(l *layer, entry string) (string, fs.FileInfo) {
	name := path.Join(l.folder, entry)
	info, err := fs.Stat(p.Tree.FS, name)
	switch {
	case err == nil && !path.IsAbs(entry):
		return name, info
	case remote().MatchString(entry):
		p.lack(l.gap(GapRemote, entry, "remote bases and files are not fetched, so the kustomization was built without them; pipe the output of `kustomize build` in"))
	case snapshot.Placeholder(entry):
		p.lack(masked.TemplatedGap(l.at.Source.File))
	case !fs.ValidPath(name) || path.IsAbs(entry):
		p.broken(l, entry, "it lists a path outside the repository; without git, name a folder that holds the bases too")
	case errors.Is(err, fs.ErrNotExist) && (p.Ignored(name, false) || path.Ext(name) == "" && p.Ignored(name, true)):
		p.lack(l.gap(GapGenerated, entry, generatedReason))
	default:
		p.broken(l, entry, p.Tree.Display(name)+" cannot be read: "+files.Cause(err))
	}
	return name, nil
}

func (p *Plan) lack(gap snapshot.Gap) {
	if p.lacking++; !slices.Contains(p.gaps, gap) {
		p.gaps = append(p.gaps, gap)
	}
}

func (p *Plan) broken(l *layer, entry, cause string) {
	gap := l.gap(GapBuild, entry, "the kustomization does not build: "+cause)
	gap.Blocking = true
	p.lack(gap)
}

// gap points at the first line that holds an entry.
func (l *layer) gap(code, entry, reason string) snapshot.Gap {
	source := l.at.Source
	gap := snapshot.Gap{Code: code, File: source.File, Reason: reason}
	if before, _, found := bytes.Cut(source.Text, []byte(entry)); found && entry != "" {
		gap.Line = source.Line + bytes.Count(before, []byte("\n"))
	}
	return gap
}
