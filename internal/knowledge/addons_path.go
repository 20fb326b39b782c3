package knowledge

import (
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/upgradelint/upgradelint/internal/kube"
)

// Fitting returns the versions that upstream lists for a Kubernetes release, oldest first.
// It returns none where the table does not tell.
func (a *Addon) Fitting(release kube.Version) (ranges []Range) {
	for _, row := range a.Kubernetes {
		if row.Covers(release) {
			ranges = append(ranges, row.Versions)
		}
	}
	return ranges
}

// LastKubernetes is the newest release that the entry speaks of, zero if it lists none.
func (a *Addon) LastKubernetes() (last kube.Version) {
	for _, row := range a.Kubernetes {
		if row.Max == 0 {
			return Newest
		}
		last = max(last, kube.Version(row.Max))
	}
	return min(last, Newest)
}

// Describes reports that a version is no newer than the entry.
func (a *Addon) Describes(version *semver.Version) bool { return Range("<=" + a.Newest).Has(version) }

// StopsBetween returns the release lines that an upgrade passes through, in order, without its ends.
func (a *Addon) StopsBetween(from, to *semver.Version) (stops []Stop) {
	for _, stop := range a.Stops {
		if stop.From.Has(from) && stop.To.Has(to) {
			stops = append(stops, stop)
		}
	}
	if a.Stride != nil && from.Major() == to.Major() {
		for minor := from.Minor() + a.Stride.Minors; minor < to.Minor(); minor += a.Stride.Minors {
			line := fmt.Sprintf("%d.%d", from.Major(), minor)
			if !a.Describes(semver.New(from.Major(), minor, 0, "", "")) {
				break
			}
			if !slices.ContainsFunc(stops, func(stop Stop) bool { return stop.At == line }) {
				stops = append(stops, Stop{At: line, Advised: true, Source: a.Stride.Source})
			}
		}
	}
	slices.SortFunc(stops, func(a, b Stop) int { return semver.MustParse(a.At).Compare(semver.MustParse(b.At)) })
	return stops
}
