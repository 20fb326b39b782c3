package versions

import (
	"github.com/Masterminds/semver/v3"

	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// ChartRange is a chart whose kubeVersion refuses the target.
type ChartRange struct {
	Subject
	Chart      string `json:"chart"`
	Constraint string `json:"constraint"`
	// Server is the form of version that Helm would compare it with.
	Server string `json:"server"`
	// Invalid marks a constraint that does not parse, and Suffix one that only the vendor's suffix fails.
	Invalid bool `json:"invalid,omitempty"`
	Suffix  bool `json:"suffix,omitempty"`
	// RefusesFrom reports that it refuses the current version too.
	RefusesFrom bool `json:"refuses_from,omitempty"`
}

func (s *survey) chartRanges() (ranges []ChartRange) {
	for _, object := range s.Next {
		release := object.Release
		if release == nil || release.KubeVersion == "" || snapshot.Placeholder(release.KubeVersion) {
			continue
		}
		constraint, err := semver.NewConstraint(release.KubeVersion)
		if err == nil && admits(constraint, s.To, s.Platform) {
			continue
		}
		ranges = append(ranges, ChartRange{
			Subject: subjectOf(object, "Chart.yaml:kubeVersion"), Chart: release.Chart, Constraint: release.KubeVersion,
			Server: kube.ServerVersion(s.To, s.Platform), Invalid: err != nil, Suffix: err == nil && admits(constraint, s.To, kube.Generic),
			RefusesFrom: err == nil && s.From != 0 && !admits(constraint, s.From, s.Platform),
		})
	}
	return ranges
}

// admits tries every patch release, since the cluster's is not known.
func admits(constraint *semver.Constraints, version kube.Version, platform kube.Platform) bool {
	const patches = 30
	server := semver.MustParse(kube.ServerVersion(version, platform))
	for patch := range uint64(patches) {
		if constraint.Check(semver.New(server.Major(), server.Minor(), patch, server.Prerelease(), "")) {
			return true
		}
	}
	return false
}
