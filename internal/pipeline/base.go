package pipeline

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/git"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// change is the difference between the work tree and the base of a pull request.
type change struct {
	commit *git.Commit
	// touched holds the files that differ and the folders above them, by their names in the repository.
	touched map[string]bool
	links   []string
	// unaffected remembers, for both passes, which folders are charts that need no render.
	unaffected map[string]bool
}

// sinceBase judges the base and then the work tree, with the base as what is deployed, and marks what is new.
func (r *run) sinceBase(judge judgeFunc) (*finding.Report, error) {
	r.pool.Warm()
	c, err := openChange(r.ctx, r.Paths[0], r.Base)
	if err != nil {
		return nil, err
	}
	defer c.commit.Close()
	base := &run{Options: r.Options, shared: r.shared, change: c, atBase: true}
	base.Before, base.Locate = nil, finding.Never
	if name, tracked := c.name(r.Config.File); tracked {
		// A base whose config does not parse any more is judged without one.
		if base.Config, err = config.Read(r.Config.Tree.Over(c.commit), path.Base(name)); err != nil {
			base.Config = new(config.Config)
		}
	}
	r.change = c
	sparing := !slices.ContainsFunc(append([]string{r.Config.File, r.Rules, r.Config.Rules}, r.Helm.Files...), c.touches)
	for {
		base.sparing, r.sparing = sparing, sparing
		old, err := base.analyse(judge, nil)
		if err != nil {
			return nil, err
		}
		report, err := r.analyse(judge, base.units)
		if err != nil {
			return nil, err
		}
		moved := movedClusters(old, report)
		// A new version or role reaches the charts that the change did not touch.
		if report.Unchanged > 0 && (len(moved) > 0 || slices.ContainsFunc(slices.Concat(r.units, base.units), c.touchesCloud)) {
			sparing = false
			continue
		}
		report.Base = c.commit.ID
		markNew(old, report, moved)
		r.markAddedIgnores(old, base.Config, report)
		return report, nil
	}
}

func openChange(ctx context.Context, first, ref string) (*change, error) {
	folder := "."
	if info, err := os.Stat(first); err == nil && info.IsDir() {
		folder = first
	} else if err == nil {
		folder = filepath.Dir(first)
	}
	commit, err := git.MergeBase(ctx, folder, ref)
	if err != nil {
		return nil, err
	}
	changed, err := commit.Changed(ctx)
	if err != nil {
		commit.Close()
		return nil, err
	}
	c := &change{commit: commit, touched: map[string]bool{}, links: commit.Links(), unaffected: map[string]bool{}}
	for _, name := range changed {
		for ; !c.touched[name]; name = path.Dir(name) {
			c.touched[name] = true
		}
	}
	return c, nil
}

// name gives a path's name in the repository, if it lies there.
func (c *change) name(display string) (string, bool) {
	full, err := filepath.Abs(display)
	if resolved, err := filepath.EvalSymlinks(filepath.Dir(full)); err == nil {
		full = filepath.Join(resolved, filepath.Base(full))
	}
	if err != nil || display == "" {
		return "", false
	}
	name, err := filepath.Rel(c.commit.Top(), full)
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}

func (c *change) touches(display string) bool {
	name, inside := c.name(display)
	return inside && c.touched[name]
}

func (c *change) touchesCloud(u *unit) bool {
	return len(u.cloud) > 0 && (c.touches(u.Path) || slices.ContainsFunc(u.uses, c.touches))
}

// spares reports a chart that stands alone, and that neither the change nor a way out of its folder can affect.
func (c *change) spares(u *unit) bool {
	if _, known := c.unaffected[u.Path]; !known {
		c.unaffected[u.Path] = u.folder && c.isUnaffectedChart(u.Path)
	}
	return u.alone && c.unaffected[u.Path]
}

func (c *change) isUnaffectedChart(display string) bool {
	name, inside := c.name(display)
	if !inside || c.touched[name] || slices.ContainsFunc(c.links, func(link string) bool { return strings.HasPrefix(link, name+"/") }) {
		return false
	}
	read := func(file string) []byte {
		if _, err := c.commit.Stat(path.Join(name, file)); err != nil {
			return nil
		}
		text, _ := os.ReadFile(filepath.Join(display, file)) // It is untouched, so git need not be asked.
		return text
	}
	metadata := read("Chart.yaml")
	return metadata != nil && !bytes.Contains(append(metadata, read("requirements.yaml")...), []byte("file://"))
}

// movedClusters names the clusters whose Kubernetes version the change moves, or whose nodes it replaces.
func movedClusters(old, report *finding.Report) map[string]bool {
	moved := map[string]bool{}
	for _, cluster := range report.Clusters {
		at := slices.IndexFunc(old.Clusters, func(was finding.Cluster) bool { return was.Name == cluster.Name })
		if at >= 0 && (old.Clusters[at].From != cluster.From || old.Clusters[at].To != cluster.To || old.Clusters[at].ToGuessed && !cluster.ToGuessed) ||
			cluster.Rolls {
			moved[cluster.Name] = true
		}
	}
	return moved
}

func markNew(old, report *finding.Report, moved map[string]bool) {
	// A file that moves, or a cluster that splits, must not make its findings new.
	type essence struct{ fingerprint, rule, message, file string }
	forms := func(f *finding.Finding) []essence {
		return []essence{{fingerprint: f.Fingerprint}, {rule: f.Rule, message: f.Message, file: originOf(f).File}}
	}
	had := map[essence]finding.Severity{}
	for _, f := range old.Findings {
		for _, form := range forms(f) {
			had[form] = max(had[form], f.Severity)
		}
	}
	for _, f := range report.Findings {
		isNew := !slices.ContainsFunc(forms(f), func(form essence) bool { return had[form] >= f.Severity })
		f.New, f.Excused = &isNew, !isNew && (!moved[f.Cluster] || f.Severity < finding.Error)
	}
	for i, gap := range report.Gaps {
		if gap.File != "" && slices.ContainsFunc(old.Gaps, func(was snapshot.Gap) bool { return was.Code == gap.Code && was.File == gap.File && was.Blocking }) {
			report.Gaps[i].Blocking = false
		}
	}
}

// markAddedIgnores lists what a change silences, which its reviewers should see.
func (r *run) markAddedIgnores(old *finding.Report, was *config.Config, report *finding.Report) {
	for i, ignored := range report.Ignored {
		report.Ignored[i].Added = !slices.ContainsFunc(old.Ignored, func(before finding.Ignored) bool {
			return before.Rule == ignored.Rule && before.Object == ignored.Object
		})
	}
	for _, entry := range r.Config.Ignore {
		listed := slices.ContainsFunc(report.Ignored, func(ignored finding.Ignored) bool { return ignored.Reason == entry.Reason })
		if !listed && !slices.ContainsFunc(was.Ignore, func(before config.Ignore) bool { before.Line = entry.Line; return before == entry }) {
			report.Ignored = append(report.Ignored, finding.Ignored{Rule: entry.Rule + entry.Gap, Object: entry.Object + entry.File, Reason: entry.Reason, Added: true})
		}
	}
	for _, glob := range r.Config.Exclude {
		if !slices.Contains(was.Exclude, glob) {
			report.Ignored = append(report.Ignored, finding.Ignored{Rule: "every rule", Object: glob, Reason: "excluded in config", Added: true})
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(r.Config.Severity)) {
		if severity := r.Config.Severity[rule]; severity < finding.Error && severity != was.Severity[rule] {
			report.Ignored = append(report.Ignored, finding.Ignored{Rule: rule, Reason: "set to " + severity.String() + " in config", Added: true})
		}
	}
}

// inBase gives a path's name in the base commit, if this pass reads it from there.
func (r *run) inBase(display string) (string, bool) {
	if !r.atBase {
		return "", false
	}
	return r.change.name(display)
}

func (r *run) stat(display string) (fs.FileInfo, error) {
	if name, ok := r.inBase(display); ok {
		return r.change.commit.Stat(name)
	}
	return os.Stat(display)
}

func (r *run) open(display string) (io.ReadCloser, error) {
	if name, ok := r.inBase(display); ok {
		return r.change.commit.Open(name)
	}
	if r.rehearsal != nil && r.rehearsal.overlay[path.Clean(display)] != nil {
		return io.NopCloser(bytes.NewReader(r.rehearsal.overlay[path.Clean(display)]())), nil
	}
	return os.Open(display)
}

func (r *run) tree(folder string) (*files.Tree, error) {
	if name, ok := r.inBase(folder); ok {
		return files.NewTree(r.change.commit, name, folder), nil
	}
	tree, err := files.OpenTree(folder)
	if err == nil && r.rehearsal != nil {
		tree = tree.Overlaid(r.rehearsal.overlay)
	}
	return tree, err
}

// untrackedDump reads a named dump for the base too: what is wrong in the cluster is not the change's doing.
func (r *run) untrackedDump(display string) []*unit {
	if info, err := os.Stat(display); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	u := r.fileUnit(filepath.ToSlash(display), func() (io.ReadCloser, error) { return os.Open(display) })
	load := u.load
	u.named, u.load = true, func(u *unit) {
		if load(u); u.Kind != snapshot.Dump {
			u.Input, u.releases = &snapshot.Input{Path: u.Path}, nil
		}
	}
	return []*unit{u}
}
