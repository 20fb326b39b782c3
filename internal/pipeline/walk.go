package pipeline

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// walk lists the charts and files below a folder.
func (r *run) walk(tree *files.Tree) (units []*unit) {
	_ = fs.WalkDir(tree.FS, tree.Start(), func(name string, entry fs.DirEntry, err error) error {
		top := name == tree.Start()
		switch {
		case err != nil:
			units = append(units, newUnit(tree.Display(name), func(u *unit) { u.fail(err) }))
		case !entry.IsDir() && isTerraform(name): // withoutRepeats leaves one unit for the folder.
			units = append(units, r.terraformUnit(tree, path.Dir(name), path.Dir(name) == tree.Start()))
		case !entry.IsDir():
			units = append(units, r.walkedFile(tree, name, entry))
		case !top && skippedFolder(entry.Name()):
			return fs.SkipDir
		case isChart(tree, name):
			units = append(units, r.chartUnit(tree, name, top))
			return fs.SkipDir
		}
		return nil
	})
	return units
}

func (r *run) walkedFile(tree *files.Tree, name string, entry fs.DirEntry) *unit {
	if !entry.Type().IsRegular() {
		if info, err := fs.Stat(tree.FS, name); err != nil || !info.Mode().IsRegular() {
			return newUnit(tree.Display(name), func(u *unit) { u.passOverLink(err) })
		}
	}
	return r.fileUnit(tree.Display(name), func() (io.ReadCloser, error) { return tree.FS.Open(name) })
}

// passOverLink notes a link that could have been a manifest. Pipes and devices cannot be one.
func (u *unit) passOverLink(err error) {
	if err != nil && isStructured(u.Path) {
		u.Gaps = append(u.Gaps, snapshot.Gap{Code: "link-not-followed", File: u.Path,
			Reason: "the link is broken or leads out of the repository; name its target on the command line to have it read"})
	}
}

func isStructured(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
}

func skippedFolder(name string) bool {
	return slices.Contains([]string{".git", ".terraform", ".terragrunt-cache", "node_modules"}, name)
}

func isChart(tree *files.Tree, folder string) bool {
	_, err := fs.Stat(tree.FS, path.Join(folder, "Chart.yaml"))
	return err == nil
}
