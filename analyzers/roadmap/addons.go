package roadmap

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// install is an add-on for which upstream lists Kubernetes versions, and the copies that share its version.
type install struct {
	*knowledge.Addon
	objects []*snapshot.Object
	// version may lack the patch. For an unseen one it is the least that the steps so far ask for.
	version  string
	unseen   bool
	callsAWS bool
}

func (p *planner) findAddons() (installs []*install) {
	for _, found := range p.Addons {
		entry := knowledge.AddonNamed(found.Name)
		if entry.Skews || len(entry.Kubernetes) == 0 || found.Version != "" && !entry.Describes(number(found.Version)) {
			continue
		}
		at := slices.IndexFunc(installs, func(other *install) bool { return other.Addon == entry && other.version == found.Version })
		if at < 0 {
			at, installs = len(installs), append(installs, &install{Addon: entry, version: found.Version, unseen: found.Version == ""})
		}
		installs[at].objects, installs[at].callsAWS = append(installs[at].objects, found.Object), installs[at].callsAWS || found.AWS != nil
	}
	return installs
}

// unseenAddons keeps inputs that show no add-on from reading as a cluster that has none.
func (p *planner) unseenAddons(from kube.Version) []finding.Step {
	if len(p.Addons) > 0 || from > p.From {
		return nil
	}
	return []finding.Step{{
		Stage:    finding.StageAddons,
		Summary:  "Add a dump of the workloads to the inputs: these show no known add-on, so no hop has steps for an autoscaler, an ingress controller or the like.",
		Commands: []string{"kubectl get deploy,ds,sts,sa -A -o json > workloads.json"},
	}}
}

// number reads a version. A release line stands for its newest patch.
func number(text string) *semver.Version {
	version, err := semver.NewVersion(text)
	switch {
	case err != nil:
		return new(semver.Version)
	case strings.Count(text, ".") == 1:
		return semver.New(version.Major(), version.Minor(), math.MaxInt32, "", "")
	}
	return version
}

func ends(versions knowledge.Range) (oldest, newest string) {
	words := strings.Fields(string(versions))
	return words[0], words[len(words)-1]
}

// breakage finds what is sure to go wrong with a version on a release, whatever the nodes run.
func (i *install) breakage(version string, release kube.Version) *knowledge.Breakage {
	for at, known := range i.Breakages {
		if known.OnNodes == "" && known.Doubt == "" && known.Covers(release) && known.Versions.Has(number(version)) {
			return &i.Breakages[at]
		}
	}
	return nil
}

// outgrown reports a version that is too old for a release. One older than the table goes as far as its first row.
func (i *install) outgrown(version string, release kube.Version) bool {
	row := i.Kubernetes[max(0, slices.IndexFunc(i.Kubernetes, func(row knowledge.Support) bool { return row.Versions.Has(number(version)) }))]
	return version == "" || row.Max != 0 && knowledge.Minor(release) > row.Max || i.breakage(version, release) != nil
}

// fitting lists the later rows that are listed for, and not known to break on, all the releases.
func (i *install) fitting(releases ...kube.Version) []knowledge.Support {
	return slices.DeleteFunc(slices.Clone(i.Kubernetes), func(row knowledge.Support) bool {
		_, newest := ends(row.Versions)
		return !number(newest).GreaterThan(number(i.version)) || slices.ContainsFunc(releases, func(release kube.Version) bool {
			return !row.Covers(release) || i.breakage(newest, release) != nil
		})
	})
}

// lasting picks the oldest of the rows that go furthest towards the goal, so that moves are few and short.
func lasting(rows []knowledge.Support, goal kube.Version) (version string, until kube.Version) {
	for _, row := range rows {
		reach := goal
		if row.Max != 0 {
			reach = min(goal, kube.Version(row.Max))
		}
		if reach > until {
			_, version = ends(row.Versions)
			until = reach
		}
	}
	return version, until
}

// moveAddons gives the moves that come before the control plane's, and those that must wait for it.
func (p *planner) moveAddons(from, to kube.Version) (before, after []finding.Step, moved map[*snapshot.Object]bool) {
	moved = map[*snapshot.Object]bool{}
	for _, each := range p.addons {
		if !each.outgrown(each.version, to) {
			continue
		}
		step, waits := p.moveAddon(each, from, to)
		if step.Stage = finding.StageAddons; step.Summary == "" {
			continue
		}
		for _, object := range each.objects {
			moved[object] = true
		}
		if waits {
			after = append(after, step)
		} else {
			before = append(before, step)
		}
	}
	return before, after, moved
}

func (p *planner) moveAddon(i *install, from, to kube.Version) (step finding.Step, waits bool) {
	rows, broken := i.fitting(from, to), i.breakage(i.version, to)
	both := len(rows) > 0
	if !both {
		rows = i.fitting(to)
	}
	if len(rows) == 0 {
		return finding.Step{Summary: p.once(fmt.Sprintf("Find a version of %s, or a replacement, for this hop and the later ones: as of %s none was listed beyond %s.",
			i.Name, knowledge.AsOf, i.LastKubernetes()))}, false
	}
	oldest, _ := ends(rows[0].Versions)
	_, newest := ends(rows[len(rows)-1].Versions)
	span := strings.Join(slices.Compact([]string{oldest, newest}), " to ")
	target, until := lasting(rows, p.To)
	if i.unseen {
		step.Summary = fmt.Sprintf("Make sure that %s is on a version listed for this hop: %s.", i.Name, span)
		step.Detail = p.once("The inputs do not show the version of " + i.Name + "; with its image tag, its stops and new permissions would be listed.")
		i.version = oldest
		return step, !both
	}
	step.Summary = fmt.Sprintf("Move %s from %s to %s.", i.Name, i.version, target)
	if number(target).Minor() == number(i.version).Minor() && number(target).Major() == number(i.version).Major() && strings.Count(target, ".") == 1 {
		step.Summary = fmt.Sprintf("Move %s from %s to the newest patch of %s.", i.Name, i.version, target)
	}
	if both {
		step.Detail = fmt.Sprintf("Listed for both %s and %s: %s. This choice lasts to %s.", from, to, span, until)
	} else {
		step.Detail = p.once("No version of " + i.Name + " is listed for both sides of a hop, so it moves together with the control plane.")
	}
	if broken != nil {
		condition := map[bool]string{true: " with --" + broken.OnlyWith}[broken.OnlyWith != ""]
		step.Detail = sentences(step.Detail, fmt.Sprintf("On Kubernetes %s, version %s%s %s.", to, i.version, condition, broken.Effect))
	}
	step.Summary = sentences(step.Summary, i.stops(target), i.newPermissions(target))
	step.Detail = sentences(step.Detail, i.newGrants(target))
	i.version = target
	return step, !both && (broken == nil || i.breakage(target, from) != nil)
}

func (i *install) stops(target string) string {
	var required, advised []string
	for _, stop := range i.StopsBetween(number(i.version), number(target)) {
		if stop.Advised {
			advised = append(advised, stop.At)
		} else {
			required = append(required, fmt.Sprintf("Do not skip %s: %s", stop.At, strings.ToLower(stop.Why[:1])+stop.Why[1:]))
		}
	}
	if len(advised) > 0 {
		required = append(required, "Upstream advises a stop at "+list(advised)+".")
	}
	return sentences(required...)
}

// newPermissions names the IAM actions that the target calls, or dies without, and the present version does not.
func (i *install) newPermissions(target string) string {
	if !i.callsAWS {
		return ""
	}
	var actions, fatal []string
	old, next := number(i.version), number(target)
	for _, action := range i.IAM.Actions {
		dies := action.Fatal != nil && action.Fatal.Has(next) && !action.Fatal.Has(old)
		if action.Versions.Has(next) && (dies || !action.Versions.Has(old)) {
			actions = append(actions, action.Name)
		}
		if dies {
			fatal = append(fatal, action.Name)
		}
	}
	switch {
	case len(actions) == 0:
		return ""
	case len(fatal) == 0:
		return "First make sure that its role allows " + list(actions) + "."
	}
	return "First make sure that its role allows " + list(actions) + ": without " + list(fatal) + " it crash-loops."
}

func (i *install) newGrants(target string) string {
	var resources []string
	for _, grant := range i.RBAC {
		if grant.OnlyWith == "" && grant.Versions.Has(number(target)) && !grant.Versions.Has(number(i.version)) {
			resources = append(resources, grant.Resources...)
		}
	}
	if len(resources) == 0 {
		return ""
	}
	return "Its ClusterRole must now let it watch " + list(resources) + ", so update the chart or manifests and not only the image."
}
