package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// writeText writes findings in the manner of a compiler, then the gaps and the verdict.
func writeText(out io.Writer, report *finding.Report, options Options) error {
	t := newTerminal(out, options)
	if report.Drain != nil {
		t.drainTable(report)
	}
	folded := t.findings(report)
	t.gaps(report.Gaps)
	t.verdict(verdictOf(report))
	if folded {
		t.line(t.paint("Pass --notes to see the notes.", color.Faint))
	}
	return t.Flush()
}

// findings reports whether it left notes out.
func (t *terminal) findings(report *finding.Report) (folded bool) {
	for _, s := range stories(report.Findings) {
		if s.Severity == finding.Note && !t.Notes {
			folded = true
			continue
		}
		t.story(s, "", len(report.Clusters) > 1)
		t.line()
	}
	return folded
}

func (t *terminal) verdict(v verdict) {
	t.line(t.graded(v.Word+":", v.Severity), " ", t.paint(v.Detail+"."))
}

// story writes a finding, then what follows from it, then the way out of it all.
func (t *terminal) story(s *story, lead string, nameCluster bool) {
	first, rest := headline(s.Message)
	label, hang := fmt.Sprintf("%s[%s]:", s.Severity, s.Rule), 2+len([]rune(lead))/2
	t.wrap(lead+t.graded(label, s.Severity)+" ", hang, first, color.Bold)
	t.nested(strings.Repeat(" ", hang), func() {
		var about []string
		if s.Subject != nil && !strings.Contains(first, s.Object.String()) {
			about = append(about, s.Object.String())
		}
		if nameCluster {
			about = append(about, "cluster "+s.Cluster)
		}
		t.location(s.Location, about)
		if rest != "" {
			t.wrap(t.frame("= "), 2, rest)
		}
		for _, related := range s.Related {
			t.related(related)
		}
		for _, effect := range s.effects {
			t.line(t.frame("│"))
			t.story(effect, "└─ so ", false)
		}
		if s.Fix != nil && len(s.effects) > 0 {
			t.line()
		}
		if s.Fix != nil {
			t.fix("fix: ", *s.Fix)
		}
	})
}

func (t *terminal) location(location snapshot.Location, about []string) {
	if location.File == "" {
		return
	}
	if location.Template == nil {
		if location.ValuesKey != "" {
			about = append(about, "the value "+location.ValuesKey)
		}
		t.position(location.Position, strings.Join(about, ", "))
		return
	}
	t.position(*location.Template, strings.Join(about, ", "))
	t.position(location.Position, "the value "+location.ValuesKey)
}

func (t *terminal) position(position snapshot.Position, about string) {
	t.line(t.frame("--> "), t.paint(where(position)), "  ", t.paint(about, color.Faint))
	if position.Excerpt != "" {
		t.line(t.frame(fmt.Sprintf("%5s | ", strconv.Itoa(position.Line))), t.paint(strings.TrimSpace(position.Excerpt)))
	}
}

func (t *terminal) related(related finding.Related) {
	place := where(related.Location.Position)
	if related.Location.ValuesKey != "" {
		place = related.Location.ValuesKey + " at " + place
	}
	if place != "" {
		place = " (" + place + ")"
	}
	t.wrap(t.frame("= "), 2, related.Object.String()+" "+related.Note+place)
}

func (t *terminal) fix(label string, fix finding.Fix) {
	t.wrap(t.paint(label, color.Bold, color.FgGreen), len(label), fix.Summary)
	for _, command := range slices.Concat(fix.Commands, fix.Snippet) {
		t.line("       ", t.paint(command, color.FgCyan))
	}
	if len(fix.Set) > 0 {
		t.line("       ", t.paint(setFlags(fix.Set), color.FgCyan))
	}
	for _, alternative := range fix.Alternatives {
		t.fix(" or: ", alternative)
	}
}

func (t *terminal) gaps(gaps []snapshot.Gap) {
	for _, gap := range gaps {
		label, severity := "gap", finding.Warning
		if gap.Blocking {
			label, severity = "blocking gap", finding.Error
		}
		place := where(snapshot.Position{File: gap.File, Line: gap.Line})
		t.line(t.graded(fmt.Sprintf("%s[%s]", label, gap.Code), severity), t.paint(strings.TrimSuffix(": "+place, ": "), color.Bold))
		t.wrap("  ", 2, gap.Reason)
		if gap.Command != "" {
			t.line("    ", t.paint(gap.Command, color.FgCyan))
		}
	}
	if len(gaps) > 0 {
		t.line()
	}
}
