package pipeline

import (
	"bytes"
	"path"
	"slices"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/kustomize"
)

func (r *run) kustomizationUnit(repo *repository, name string, named bool) *unit {
	r.pool.Warm()
	u := newUnit(repo.Display(name), func(u *unit) {
		// Flux's own Kustomization objects are often kept under this file name.
		if text, err := repo.ReadText(name, r.Limits.Document); err == nil && kustomize.IsManifest(text) {
			u.folder, u.alone = false, false
			r.recognise(u, bytes.NewReader(text), 0)
			return
		}
		u.follow(repo.builder.Plan(path.Dir(name), nil))
	})
	u.repo, u.name, u.named, u.folder, u.alone = repo, name, named, true, !named
	return u
}

func (u *unit) follow(plan *kustomize.Plan) {
	u.plan = plan
	u.use(plan.Uses)
}

// use notes names of the unit's tree as judged through it.
func (u *unit) use(names []string) {
	for _, name := range names {
		if display := u.repo.Display(name); display != u.Path {
			u.uses = append(u.uses, display)
		}
	}
}

func (u *unit) build(options kustomize.Options) (built bool) {
	options.Named = u.named
	result := u.plan.Build(options)
	u.Kind, u.Objects, u.releases, u.Gaps = snapshot.Manifests, result.Objects, result.Releases, result.Gaps
	if !result.Built {
		u.Kind = snapshot.Other
	}
	if len(u.releases) > 0 {
		u.Kind = snapshot.Manifests
	}
	return result.Built
}

// setAsideStrays keeps files that lie in a kustomization's folder, but that it does not list, from
// joining anything: they are not deployed with it, and may be patches that were switched off.
func setAsideStrays(units []*unit) {
	folders := map[reached]bool{}
	for _, u := range units {
		if u.plan != nil {
			folders[reached{path.Dir(u.Path), u.before}] = true
		}
	}
	for _, u := range units {
		if u.named || u.plan != nil || u.Kind != snapshot.Manifests || len(u.cloud) > 0 {
			continue
		}
		folder := path.Dir(u.Path)
		if path.Base(folder) == "patches" {
			folder = path.Dir(folder)
		}
		u.alone = u.alone || folders[reached{folder, u.before}]
		u.Objects = slices.DeleteFunc(u.Objects, func(o *snapshot.Object) bool { return o.Group() == "kustomize.config.k8s.io" })
	}
}
