package pipeline

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

// clustersOf names the configured clusters that an input belongs to.
func (r *run) clustersOf(u *unit) (names []string) {
	if u.cluster != "" {
		return []string{u.cluster}
	}
	for name, cluster := range r.Config.Clusters {
		if slices.ContainsFunc(cluster.Paths, func(glob string) bool { return r.Config.Covers(glob, u.Path) }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// configured finds the config entry of a group: the one that its inputs are listed in, the one of
// its name, or the only one if that lists no inputs.
func (r *run) configured(g *group) (string, config.Settings) {
	listed := g.configured
	if names := r.clustersOf(g.own[0]); listed == "" && len(names) > 0 {
		listed = names[0]
	}
	if cluster, ok := r.Config.Clusters[cmp.Or(listed, g.name)]; ok {
		return g.name, cluster.Settings
	}
	for name, cluster := range r.Config.Clusters {
		// What is named on the command line, such as a dump, is meant for the only cluster there is.
		if len(r.Config.Clusters) == 1 && (len(cluster.Paths) == 0 || g.own[0].named) {
			return map[bool]string{true: name, false: g.name}[g.name == defaultCluster], cluster.Settings
		}
	}
	return g.name, config.Settings{}
}

// configuredGroups joins what config lists together, and returns the other inputs too.
func (r *run) configuredGroups(units []*unit) (groups []*group, rest []*unit) {
	members := map[string][]*unit{}
	for _, u := range units {
		names := r.clustersOf(u)
		for _, name := range names {
			members[name] = append(members[name], u)
		}
		if len(names) == 0 {
			rest = append(rest, u)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if len(members) == 1 { // A dump or a plan named beside the one cluster is of that cluster.
			joins := func(u *unit) bool { return u.named && u.Kind != snapshot.Manifests && u.Kind != snapshot.Chart }
			members[name] = append(members[name], slices.DeleteFunc(slices.Clone(rest), func(u *unit) bool { return !joins(u) })...)
			rest = slices.DeleteFunc(rest, joins)
		}
		for _, g := range splitByCollision(name, members[name], 0) {
			if g.configured = name; g.name != name {
				g.name = name + " (" + g.name + ")"
			}
			groups = append(groups, g)
		}
	}
	return groups, rest
}

// configuredReleases makes a unit of each release whose chart or values lie under the paths being checked.
func (r *run) configuredReleases() (units []*unit) {
	c := r.Config
	for _, name := range slices.Sorted(maps.Keys(c.Clusters)) {
		for _, release := range c.Clusters[name].Releases {
			if !slices.ContainsFunc(append([]string{release.Chart}, release.Values...), r.checks) {
				continue
			}
			declared := &helm.Declared{
				Name: cmp.Or(release.Name, path.Base(release.Chart)), Namespace: release.Namespace, Chart: path.Base(release.Chart),
				Tree: c.Tree, Folder: c.Name(release.Chart), Origin: snapshot.Origin{File: c.File, Line: release.Line},
			}
			u := newUnit(fmt.Sprintf("%s#%s/%s/%s", c.File, name, release.Namespace, declared.Name), func(u *unit) {
				r.loadRelease(u, declared, release.Values)
			})
			u.cluster = name
			units = append(units, u)
		}
	}
	return units
}

// checks reports whether a path in the config lies under one on the command line.
func (r *run) checks(listed string) bool {
	listed = path.Clean(listed)
	return slices.ContainsFunc(r.Paths, func(root string) bool {
		root = r.Config.Tree.Relative(root)
		return root == "." || strings.Trim(root, "./") == "" || root == listed || strings.HasPrefix(listed, root+"/")
	})
}

func (r *run) loadRelease(u *unit, declared *helm.Declared, values []string) {
	tree := r.Config.Tree
	fail := func(reason string) {
		u.Gaps = append(u.Gaps, snapshot.Gap{Code: snapshot.GapUnreadable, Blocking: true, File: r.Config.File, Line: declared.Origin.Line, Reason: reason})
	}
	if u.Kind = snapshot.Chart; !isChart(tree, declared.Folder) {
		fail("release " + declared.Name + ": there is no chart in " + tree.Display(declared.Folder))
		return
	}
	for _, file := range values {
		display := tree.Display(r.Config.Name(file))
		text, err := tree.ReadText(r.Config.Name(file), r.Limits.Document)
		if err != nil {
			fail("values file " + display + ": " + files.Cause(err))
			return
		}
		layer, err := helm.ValuesFile(display, text)
		if err != nil {
			u.Gaps = append(u.Gaps, helm.LoadGap(display, err))
			return
		}
		declared.Values, u.uses = append(declared.Values, layer), append(u.uses, display)
	}
	u.releases = []*helm.Declared{declared}
}

// missingPaths reports the paths in config that do not exist, since their cluster would go unchecked.
func (r *run) missingPaths() (gaps []snapshot.Gap) {
	for _, name := range slices.Sorted(maps.Keys(r.Config.Clusters)) {
		for _, listed := range r.Config.Clusters[name].Paths {
			if _, err := fs.Stat(r.Config.Tree.FS, r.Config.Name(listed)); err != nil && !strings.ContainsAny(listed, "*?[{") {
				gaps = append(gaps, snapshot.Gap{Code: snapshot.GapUnreadable, Blocking: true, File: r.Config.File,
					Reason: fmt.Sprintf("cluster %s lists %s: %s", name, listed, files.Cause(err))})
			}
		}
	}
	return gaps
}
