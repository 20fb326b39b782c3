package pipeline

import (
	"bytes"
	"path"
	"slices"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/manifest"
	"github.com/upgradelint/upgradelint/parsers/paste"
)

// rehearsal is what a pass that verifies fixes does differently, so that it costs little.
// Its methods may be called on nil, which stands for an ordinary pass.
type rehearsal struct {
	*planner
	edits map[string][]*finding.Edit
	// overlay holds the edited files by their clean paths.
	overlay map[string]func() []byte
	// The findings on trial lie in these inputs, clusters and namespaces.
	inputs, clusters, namespaces map[string]bool
	// idle holds the charts that no such cluster includes.
	idle map[string]bool
}

func (h *rehearsal) skipsUnit(u *unit) bool { return h != nil && h.idle[u.Path] }

func (h *rehearsal) skipsRender(u *unit) bool { return h != nil && u.alone && !h.inputs[u.Path] }

// narrow leaves out the namespaces that no finding on trial involves. Where there are nodes, all compete for them.
func (h *rehearsal) narrow(cluster *snapshot.Cluster) {
	if h == nil || len(cluster.Now) > 0 || h.namespaces[""] {
		return
	}
	cluster.Next = slices.DeleteFunc(cluster.Next, func(o *snapshot.Object) bool {
		return o.Namespace != "" && !h.namespaces[o.Namespace] && o.Release == nil
	})
}

// copyTo fills another unit with what loading this one gave. Later stages append to the lists.
func (u *unit) copyTo(other *unit) *unit {
	other.Input, other.dumped, other.releases = new(*u.Input), u.dumped, slices.Clone(u.releases)
	other.alone = u.alone
	other.Objects, other.Gaps, other.Before = slices.Clone(u.Objects), slices.Clone(u.Gaps), slices.Clip(u.Before)
	return other
}

// remember keeps a file that stands alone for the passes that verify fixes.
func (r *run) remember(u *unit) {
	if r.Verify != 0 && !r.atBase && r.rehearsal == nil && len(u.variants)+len(u.uses) == 0 && u.chart == nil {
		r.parsed.Store(u.Path, u.copyTo(new(unit)))
	}
}

// reuse fills a unit from the first pass, and parses only the documents that were edited.
func (r *run) reuse(u *unit) bool {
	stored, _ := r.parsed.Load(u.Path)
	first, found := stored.(*unit)
	if !found || r.rehearsal == nil {
		return false
	}
	if r.rehearsal.overlay[path.Clean(u.Path)] == nil {
		first.copyTo(u)
		return true
	}
	if first.Kind != snapshot.Manifests {
		return false
	}
	spans, text := r.rehearsal.file(u.Path).Documents(r.rehearsal.edits[u.Path])
	read := paste.Read(bytes.NewReader(text), manifest.Source{File: u.Path, Line: 1, Limit: r.Limits.Document})
	objects, fresh := slices.Clone(first.Objects), read.Objects
	for i, object := range objects {
		if _, edited := slices.BinarySearchFunc(spans, object.Origin.Line, within); edited {
			if len(fresh) == 0 || fresh[0].Name != object.Name || fresh[0].Kind != object.Kind {
				return false
			}
			objects[i], fresh = fresh[0], fresh[1:]
			objects[i].Namespace, objects[i].Origin.Doubtful = object.Namespace, object.Origin.Doubtful
		}
	}
	if len(spans) == 0 || len(fresh)+len(read.Gaps) > 0 {
		return false
	}
	first.copyTo(u).Objects = objects
	return true
}

func within(span [2]int, line int) int {
	if span[1] < line {
		return -1
	}
	return max(span[0]-line, 0)
}
