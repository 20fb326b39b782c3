package report

import "github.com/upgradelint/upgradelint/internal/finding"

type htmlHop struct {
	finding.Hop
	Heading, Calendar string
	// Worst is the severity of the worst finding that the hop has to clear.
	Worst  finding.Severity
	Stages []htmlStage
}

type htmlStage struct {
	Title string
	Steps []htmlStep
}

type htmlStep struct {
	finding.Step
	Place string
}

func htmlHops(report *finding.Report) (hops []htmlHop) {
	located := places(report)
	for _, hop := range report.Roadmap {
		shown := htmlHop{Hop: hop, Heading: hopHeading(report, hop), Calendar: supportWords(hop)}
		for at, step := range hop.Steps {
			if title := stageTitle(hop.Steps, at); title != "" || at == 0 {
				shown.Stages = append(shown.Stages, htmlStage{Title: title})
			}
			stage := &shown.Stages[len(shown.Stages)-1]
			stage.Steps = append(stage.Steps, htmlStep{step, located[step.Finding]})
			shown.Worst = max(shown.Worst, step.Severity)
		}
		hops = append(hops, shown)
	}
	return hops
}
