package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/upgradelint/upgradelint/internal/finding"
)

var stageTitles = map[string]string{
	finding.StagePrepare: "Change first", finding.StageAddons: "Add-ons", finding.StageControlPlane: "Control plane",
	finding.StageNodes: "Nodes", finding.StageVerify: "Verify",
}

// stageTitle is empty for a step in the same stage as the one before it.
func stageTitle(steps []finding.Step, at int) string {
	switch stage := steps[at].Stage; {
	case at > 0 && steps[at-1].Stage == stage:
		return ""
	case stage == finding.StageAddons && slices.ContainsFunc(steps[:at], func(step finding.Step) bool { return step.Stage == finding.StageControlPlane }):
		return "Add-ons, right after the control plane"
	default:
		return stageTitles[stage]
	}
}

func hopHeading(report *finding.Report, hop finding.Hop) string {
	title := fmt.Sprintf("%s to %s", hop.From, hop.To)
	if len(report.Clusters) > 1 {
		title = hop.Cluster + ": " + title
	}
	return title
}

func supportWords(hop finding.Hop) string {
	switch support := hop.Support; {
	case support == nil:
		return ""
	case support.Status == finding.OutOfSupport:
		return fmt.Sprintf("EKS support for %s ended on %s: do not stay on it.", hop.To, support.ExtendedEnds)
	case support.Status == finding.InExtendedSupport:
		return fmt.Sprintf("%s is in EKS extended support, at a higher price, from %s to %s.", hop.To, support.StandardEnds, support.ExtendedEnds)
	default:
		return fmt.Sprintf("%s has EKS standard support to %s, and extended support to %s.", hop.To, support.StandardEnds, support.ExtendedEnds)
	}
}

// places gives the file and line of each finding, by its fingerprint.
func places(report *finding.Report) map[string]string {
	found := make(map[string]string, len(report.Findings))
	for _, f := range report.Findings {
		found[f.Fingerprint] = where(f.Location.Position)
	}
	return found
}

func roadmapVerdict(report *finding.Report) verdict {
	v, rolls := verdictOf(report), 0
	for _, hop := range report.Roadmap {
		if hop.Rolls {
			rolls++
		}
	}
	if !report.Incomplete() {
		v.Word = "Roadmap"
	}
	v.Detail = fmt.Sprintf("%s, with nodes replaced in %d; %s", counted(len(report.Roadmap), "hop"), rolls, v.Detail)
	return v
}

func (t *terminal) roadmap(report *finding.Report) error {
	located := places(report)
	for _, hop := range report.Roadmap {
		t.line(t.paint(hopHeading(report, hop), color.Bold, color.Underline), "  ", t.paint(supportWords(hop), color.Faint))
		for at, step := range hop.Steps {
			if title := stageTitle(hop.Steps, at); title != "" {
				t.line("  ", t.paint(title, color.Bold))
			}
			t.roadmapStep(fmt.Sprintf("%5d. ", at+1), step, located[step.Finding])
		}
		t.line()
	}
	t.gaps(report.Gaps)
	t.verdict(roadmapVerdict(report))
	return t.Flush()
}

func (t *terminal) roadmapStep(number string, step finding.Step, place string) {
	lead := number
	if step.Rule != "" {
		lead += t.graded(fmt.Sprintf("%s[%s]:", step.Severity, step.Rule), step.Severity) + " "
	}
	t.wrap(lead, len(number), step.Summary)
	t.nested(strings.Repeat(" ", len(number)), func() {
		if place != "" {
			t.line(t.frame("--> "), t.paint(place))
		}
		if step.Detail != "" {
			t.wrap(t.frame("= "), 2, step.Detail)
		}
		for _, command := range step.Commands {
			t.line("  ", t.paint(command, color.FgCyan))
		}
	})
}

// roadmap writes a checklist.
func (p *page) roadmap(report *finding.Report) {
	v, located := roadmapVerdict(report), places(report)
	p.paragraph("# Upgrade roadmap")
	p.paragraph("**%s:** %s.", v.Word, prose(v.Detail))
	for _, hop := range report.Roadmap {
		p.paragraph("## %s", prose(hopHeading(report, hop)))
		if support := supportWords(hop); support != "" {
			p.paragraph("%s", support)
		}
		for at, step := range hop.Steps {
			if title := stageTitle(hop.Steps, at); title != "" {
				p.paragraph("### %s", title)
			}
			p.checkbox(step, located[step.Finding])
		}
	}
}

func (p *page) checkbox(step finding.Step, place string) {
	text := prose(step.Summary)
	if step.Rule != "" {
		text = fmt.Sprintf("**%s** %s: %s", step.Severity, code(step.Rule), text)
	}
	if place != "" {
		text += " (" + code(place) + ")"
	}
	p.paragraph("- [ ] %s", text)
	if step.Detail != "" {
		p.paragraph("  %s", prose(step.Detail))
	}
	p.block("  ", "sh", step.Commands)
}
