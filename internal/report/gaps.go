package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// gapGroup is gaps that do not block and have one code and reason, so that seventy take a few lines.
type gapGroup struct {
	snapshot.Gap
	Places []string
}

func groupGaps(gaps []snapshot.Gap) (groups []*gapGroup) {
	byKind := map[[2]string]*gapGroup{}
	for _, gap := range gaps {
		kind := [2]string{gap.Code, gap.Reason}
		if gap.Blocking || byKind[kind] == nil {
			groups = append(groups, &gapGroup{Gap: gap})
			byKind[kind] = groups[len(groups)-1]
		}
		byKind[kind].Places = append(byKind[kind].Places, cmp.Or(where(snapshot.Position{File: gap.File, Line: gap.Line}), "the inputs"))
	}
	return groups
}

func (g *gapGroup) place() string {
	const named = 3
	if len(g.Places) > named {
		return fmt.Sprintf("%s and %d more", strings.Join(g.Places[:named], ", "), len(g.Places)-named)
	}
	return strings.Join(g.Places, ", ")
}

func (t *terminal) gaps(gaps []snapshot.Gap) {
	for _, gap := range groupGaps(gaps) {
		label, severity := "gap", finding.Warning
		if gap.Blocking {
			label, severity = "blocking gap", finding.Error
		}
		t.line(t.graded(fmt.Sprintf("%s[%s]:", label, gap.Code), severity), " ", t.paint(gap.place(), color.Bold))
		t.wrap("  ", 2, gap.Reason)
		if gap.Command != "" {
			t.line("    ", t.paint(gap.Command, color.FgCyan))
		}
	}
	if len(gaps) > 0 {
		t.line()
	}
}
