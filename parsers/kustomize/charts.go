package kustomize

import (
	"cmp"
	"io/fs"
	"path"
	"slices"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

// addCharts turns helmCharts into releases, since Kustomize would run Helm for them.
func (p *Plan) addCharts(l *layer) {
	home := types.HelmDefaultHome
	if l.HelmGlobals != nil {
		home = cmp.Or(l.HelmGlobals.ChartHome, home)
	}
	for i, chart := range l.HelmCharts {
		at := below(l.at, "helmCharts", i)
		release := &helm.Declared{
			Name: cmp.Or(chart.ReleaseName, "release-name"), Namespace: chart.Namespace, Chart: path.Base(chart.Name), Version: chart.Version,
			Origin: snapshot.Origin{File: at.Source.File, Line: at.Locate("name").Line, Fields: at},
		}
		folder := path.Join(l.folder, home, chart.Name)
		if chart.Repo != "" && chart.Version != "" { // where Kustomize unpacks what it pulls
			folder = path.Join(l.folder, home, chart.Name+"-"+chart.Version, chart.Name)
		}
		if p.isChart(folder) {
			release.Tree, release.Folder = p.Tree, folder
		}
		p.addValues(l, release, chart, at)
		p.releases, p.lacking = append(p.releases, release), p.lacking+1
	}
	l.HelmCharts, l.HelmGlobals = nil, nil
}

func (p *Plan) addValues(l *layer, release *helm.Declared, chart types.HelmChart, at yamldoc.At) {
	addFile := func(entry string) {
		name, found := p.fragment(l, entry)
		if found {
			_, found = p.objectsIn(name)
		}
		values, err := helm.ValuesFile(p.Tree.Display(name), p.file(name).text)
		if found && err == nil {
			release.Values = append(release.Values, values)
		} else {
			release.Partial = true
		}
	}
	if chart.ValuesFile != "" && (chart.ValuesMerge != "replace" || len(chart.ValuesInline) == 0) {
		addFile(chart.ValuesFile)
	}
	if len(chart.ValuesInline) > 0 {
		inline, err := helm.Inline(chart.ValuesInline, yamldoc.At{Source: at.Source, Path: at.Path + ".valuesInline"})
		release.Values, release.Partial = append(release.Values, inline), release.Partial || err != nil
		if chart.ValuesMerge == "merge" { // The file wins.
			slices.Reverse(release.Values)
		}
	}
	for _, entry := range chart.AdditionalValuesFiles {
		addFile(entry)
	}
}

func (p *Plan) isChart(folder string) bool {
	_, err := fs.Stat(p.Tree.FS, path.Join(folder, "Chart.yaml"))
	return err == nil
}
