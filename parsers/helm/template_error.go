package helm

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
)

// explain turns the engine's error into a position and a cause. The error can quote values, so
// only wording known to come from the engine or from a template's own text is passed on.
func (in *installation) explain(err error) *fault {
	failure := &fault{Code: GapTemplate, Cause: "a template fails; `helm template` shows why"}
	place := func(name, line string) {
		if index, file, ok := in.owner(name); ok {
			failure.Chart, failure.File = in.parts[index].Chart, file
			failure.Line, _ = strconv.Atoi(line)
		}
	}
	text := err.Error()
	if match := regexp.MustCompile(`(?s)^(parse|execution) error at \((.+?):(\d+)(?::\d+)?\): (.*)`).FindStringSubmatch(text); match != nil {
		place(match[2], match[3])
		if match[1] == "parse" {
			failure.Cause = "the template does not parse: " + match[4]
			return failure
		}
		failure.Code, failure.Cause = GapMissingValues, "the chart refuses these values"
		if in.isTemplateText(match[4]) {
			failure.Cause += " (" + strings.Join(strings.Fields(match[4]), " ") + ")"
		}
		failure.Cause += passValues
		return failure
	}

	// Each include adds a frame; the last one is where it went wrong.
	frame := regexp.MustCompile(`(?s)^template: (.+?):(\d+):\d+: executing ".*?" at <(.*?)>: (?:error calling include: )?`)
	expression := ""
	for match := frame.FindStringSubmatch(text); match != nil; match = frame.FindStringSubmatch(text) {
		place(match[1], match[2])
		expression, text = match[3], text[len(match[0]):]
	}
	switch {
	case expression == "":
	case strings.HasPrefix(text, "nil pointer evaluating") && strings.Contains(expression, ".Values."):
		failure.Code, failure.Cause = GapMissingValues, "the template reads "+expression+", whose parent is not set"+passValues
	case len(expression) > maxExcerpt/2:
		failure.Cause = "the template fails" + in.safeCause(text)
	default:
		failure.Cause = "the template fails at <" + expression + ">" + in.safeCause(text)
	}
	return failure
}

const passValues = "; pass the values you deploy with, using -f or --set"

func (in *installation) safeCause(text string) string {
	if match := regexp.MustCompile(`^template(?:: no template)? "(.*?)"`).FindStringSubmatch(text); match != nil && in.isTemplateText(match[1]) {
		return ": no template is named " + strconv.Quote(match[1])
	}
	if strings.HasPrefix(text, "rendering template has a nested reference") {
		return ": it includes itself without end"
	}
	known := regexp.MustCompile(`^(?:(?:nil pointer evaluating|can't evaluate field|wrong type for value|wrong number of args|invalid value; expected).*` +
		`|error calling \w+(?:: (?:incompatible types for comparison|invalid type for comparison|index of (?:untyped )?nil|len of nil pointer))?)`)
	if cause := known.FindString(text); cause != "" {
		return ": " + cause
	}
	if strings.HasPrefix(text, "range can't iterate") {
		return ": range needs a list or a map"
	}
	return ""
}

// isTemplateText reports whether a message stands in a template as one whole string literal.
func (in *installation) isTemplateText(message string) bool {
	quoted, raw := []byte(strconv.Quote(message)), []byte("`"+message+"`")
	for _, part := range in.parts {
		for _, template := range part.chart.Templates {
			if bytes.Contains(template.Data, quoted) || bytes.Contains(template.Data, raw) {
				return true
			}
		}
	}
	return false
}
