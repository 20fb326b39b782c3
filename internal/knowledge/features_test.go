package knowledge

import (
	"slices"
	"testing"

	"github.com/Masterminds/semver/v3"
)

func TestFeaturesAreComplete(t *testing.T) {
	for _, f := range Features() {
		if f.ID == "" || f.Since == 0 || len(f.Match) == 0 || f.Change == "" || f.Fix == "" || !slices.Contains([]Effect{Stops, Degrades, Advises}, f.Effect) {
			t.Errorf("incomplete entry: %+v", f)
		}
	}
}

func TestProjectsAreComplete(t *testing.T) {
	for _, project := range Projects() {
		for _, api := range project.APIs {
			if _, err := semver.StrictNewVersion(api.Removed); err != nil || api.Replacement == "" || project.Source == "" || len(project.Images) == 0 {
				t.Errorf("%s: incomplete entry: %+v", project.Name, api)
			}
		}
	}
}
