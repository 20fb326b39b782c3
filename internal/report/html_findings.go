package report

import (
	"strings"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// openStories is the most stories that start unfolded.
const openStories = 20

// htmlStory is a story as the filter shows or hides it: whole.
type htmlStory struct {
	*finding.Story
	Open, NameCluster bool
}

func htmlStories(report *finding.Report, options Options) (stories []htmlStory) {
	room := openStories
	if report.Incidents != nil || report.Roadmap != nil { // The page has told them once already.
		room = 0
	}
	for _, story := range finding.Stories(report.Findings) {
		open := room > 0 && !folded(story, options)
		if open {
			room--
		}
		stories = append(stories, htmlStory{story, open, len(report.Clusters) > 1})
	}
	return stories
}

type severityCount struct {
	Severity finding.Severity
	Count    int
}

func severityCounts(findings []*finding.Finding) (counts []severityCount) {
	var all [finding.Never + 1]int
	for _, f := range findings {
		all[f.Severity]++
	}
	for severity := finding.Error; severity >= finding.Note; severity-- {
		if all[severity] > 0 {
			counts = append(counts, severityCount{severity, all[severity]})
		}
	}
	return counts
}

// htmlDiff is an edit, ready to show.
type htmlDiff struct {
	snapshot.Position
	// Removed is the old line if the finding shows it anyway. Unshown counts the others, which could hold a secret.
	Removed string
	Unshown int
	Added   []string
}

// cureDiff is nil unless a finding's cure has an edit.
func cureDiff(f *finding.Finding) *htmlDiff {
	if f.Fix == nil || f.Fix.Cure == nil || f.Fix.Cure.Edit == nil {
		return nil
	}
	edit := f.Fix.Cure.Edit
	diff := &htmlDiff{Position: snapshot.Position{File: edit.File, Line: edit.Line}, Unshown: edit.Remove}
	for _, line := range edit.Insert {
		diff.Added = append(diff.Added, strings.TrimRight(line, "\r\n"))
	}
	for _, at := range []*snapshot.Position{&f.Location.Position, f.Location.Template} {
		if at != nil && at.File == edit.File && at.Line == edit.Line && at.Excerpt != "" && edit.Remove > 0 {
			diff.Removed, diff.Unshown = at.Excerpt, edit.Remove-1
		}
	}
	return diff
}
