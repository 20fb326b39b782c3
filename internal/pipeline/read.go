package pipeline

import (
	"errors"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/parallel"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
	"github.com/upgradelint/upgradelint/parsers/kustomize"
	"github.com/upgradelint/upgradelint/rules"
)

// unit is one input and how it was come by.
type unit struct {
	*snapshot.Input
	// named is set for a path on the command line, as opposed to one found in a walk.
	named  bool
	before bool
	// fromBase marks a unit that an earlier pass read at the base of the change.
	fromBase bool
	// cluster is set for a release that config gives to a cluster.
	cluster string
	// root is the path on the command line that led to it.
	root string
	// folder marks a chart, a module or a kustomization, and alone one that does not join its neighbours in a walk.
	folder, alone bool
	// uses lists the paths that are judged through this unit, and so not by themselves.
	uses []string
	// variants are further units that loading it gave, such as a module's other environments.
	variants []*unit
	// releases are those that it declares. They are rendered into its objects.
	releases []*helm.Declared
	// cloud is its AWS objects.
	cloud []*snapshot.Object
	// chart is set for a chart, which is rendered once the versions are known.
	chart *helm.Chart
	// dumped lists the stretches of lines that hold a cluster's objects.
	dumped [][2]int
	// growth is set for an archive and its members.
	growth *growth
	// repo and name place a file or a kustomization in its tree.
	repo *repository
	name string
	// plan is set for a kustomization, which is built once it is known that no other uses it.
	plan *kustomize.Plan
	// load fills the unit in.
	load func(*unit)
}

func (u *unit) fail(err error) {
	gap := snapshot.Gap{Code: snapshot.GapUnreadable, Blocking: true, File: u.Path, Reason: "cannot be read: " + files.Cause(err)}
	if errors.Is(err, files.ErrTooLarge) {
		if gap.Code = snapshot.GapLimit; !strings.Contains(gap.Reason, "--limit") {
			gap.Reason += "; raise it with --limit-document"
		}
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		gap.Code, gap.Reason = snapshot.GapTruncated, "it is cut short, so only its start was read"
	}
	u.Gaps = append(u.Gaps, gap)
}

// read finds and parses every input.
func (r *run) read() []*unit {
	var units []*unit
	for i, root := range slices.Concat(r.Paths, r.Before) {
		for _, u := range r.discover(root) {
			u.root, u.before = root, i >= len(r.Paths)
			units = append(units, u)
		}
	}
	units = withoutRepeats(append(units, r.configuredReleases()...))
	units = slices.DeleteFunc(units, r.rehearsal.skipsUnit)
	found := len(units)
	if r.sparing && !slices.ContainsFunc(units, func(u *unit) bool { return u.named && !u.folder }) {
		units = slices.DeleteFunc(units, func(u *unit) bool { return len(r.clustersOf(u)) == 0 && r.change.spares(u) })
	}
	r.spared = found - len(units)
	if r.postMortem {
		rules.Warm("symptoms")
	} else {
		rules.Warm("budgets", "workloads")
	}
	units = slices.Concat(parallel.Map(units, func(u *unit) []*unit {
		u.load(u)
		expandClusterConfigs(u)
		loaded := append([]*unit{u}, u.variants...)
		for _, each := range loaded {
			each.cloud = slices.DeleteFunc(slices.Clone(each.Objects), func(o *snapshot.Object) bool { return o.Cloud == nil })
		}
		return loaded
	})...)
	return r.deploy(units)
}

// spawn adds a variant.
func (u *unit) spawn(display string, kind snapshot.InputKind) *unit {
	variant := &unit{Input: &snapshot.Input{Path: display, Kind: kind}, named: u.named, before: u.before, root: u.root, alone: true}
	u.variants = append(u.variants, variant)
	return variant
}

// withoutUsed drops the modules, bases and charts that other inputs build on.
func withoutUsed(units []*unit) []*unit {
	used := map[reached]bool{}
	for _, u := range units {
		for _, name := range u.uses {
			used[reached{path.Clean(name), u.before}] = true
		}
		for _, release := range u.releases {
			if release.Tree != nil {
				used[reached{path.Clean(release.Tree.Display(release.Folder)), u.before}] = true
			}
		}
	}
	return slices.DeleteFunc(units, func(u *unit) bool { return used[reached{path.Clean(u.Path), u.before}] })
}

// reached is a path on one side of the change.
type reached struct {
	path   string
	before bool
}

// withoutRepeats drops a path that was reached twice, which would collide with itself.
func withoutRepeats(units []*unit) []*unit {
	first := map[reached]*unit{}
	return slices.DeleteFunc(units, func(u *unit) bool {
		key := reached{path.Clean(u.Path), u.before}
		if earlier := first[key]; earlier != nil {
			earlier.named = earlier.named || u.named
			return true
		}
		first[key] = u
		return false
	})
}

func newUnit(display string, load func(*unit)) *unit {
	return &unit{Input: &snapshot.Input{Path: display}, load: load}
}

func (r *run) discover(root string) []*unit {
	info, err := r.stat(root)
	switch {
	case r.atBase && (root == "-" || err != nil):
		return r.untrackedDump(root)
	case root == "-" || err != nil:
	case info.IsDir():
		tree, err := r.tree(root)
		if err != nil {
			return []*unit{newUnit(root, func(u *unit) { u.fail(err) })}
		}
		return r.walk(tree)
	case isTerraform(root): // A file means little without the rest of its module.
		if tree, err := r.tree(filepath.Dir(root)); err == nil {
			return []*unit{r.terraformUnit(tree, tree.Start(), true)}
		}
	}
	u := r.fileUnit(filepath.ToSlash(root), func() (io.ReadCloser, error) { return r.open(root) })
	if root == "-" {
		u = r.fileUnit("<stdin>", func() (io.ReadCloser, error) { return io.NopCloser(r.Stdin), nil })
	}
	if u.named = true; root != "-" && err == nil && info.Mode().IsRegular() {
		u = r.namedFile(u)
	}
	return []*unit{u}
}

func (r *run) fileUnit(display string, open func() (io.ReadCloser, error)) *unit {
	return newUnit(display, func(u *unit) {
		if r.reuse(u) {
			return
		}
		file, err := open()
		if err != nil {
			u.fail(err)
			return
		}
		defer file.Close()
		r.recognise(u, counted{file, r.Progress}, 0)
		r.remember(u)
	})
}

// counted adds what is read to a total, if there is one.
type counted struct {
	io.Reader
	total *atomic.Int64
}

func (c counted) Read(buffer []byte) (int, error) {
	n, err := c.Reader.Read(buffer)
	if c.total != nil {
		c.total.Add(int64(n))
	}
	return n, err
}
