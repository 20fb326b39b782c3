package pipeline

import (
	"slices"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/parallel"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

func (r *run) chartUnit(tree *files.Tree, folder string, named bool) *unit {
	r.pool.Warm()
	u := newUnit(tree.Display(folder), func(u *unit) { u.loaded(helm.LoadDir(tree, folder, r.Limits)) })
	u.named = named
	return u
}

func (u *unit) loaded(chart *helm.Chart, err error) {
	if u.Kind = snapshot.Chart; err != nil {
		u.Gaps = append(u.Gaps, helm.LoadGap(u.Path, err))
		return
	}
	u.chart = chart
}

// render renders what is deployed for the version it runs on, and the rest for the target.
func (r *run) render(units []*unit) {
	charts := slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return u.chart == nil })
	if len(charts) == 0 {
		return
	}
	upgrade := r.settle(&group{own: units})
	parallel.Map(charts, func(u *unit) *unit {
		options := helm.Options{
			Release: r.Helm.Release, Namespace: r.Helm.Namespace, Values: r.Helm.Values, APIVersions: r.Helm.APIVersions,
			Kube: upgrade.To, Platform: upgrade.Platform, Upgrade: true, Named: u.named, Limits: r.Limits,
		}
		if u.before && upgrade.From != 0 {
			options.Kube = upgrade.From
		}
		u.Input = helm.Render(r.pool, u.chart, options)
		return u
	})
}
