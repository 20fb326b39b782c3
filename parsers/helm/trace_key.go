package helm

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// maxProbes bounds the renders spent on one field. The likeliest keys come first.
const maxProbes = 12

// renderedField is a scalar in a template's output.
type renderedField struct {
	document   int
	path, text string
	line       int
	// kind is that of the object, to notice when a probe shifts the documents.
	kind string
}

func findField(text string, index int, path string) *renderedField {
	documents := splitDocuments(text, true)
	if index >= len(documents) {
		return nil
	}
	root, _ := yamldoc.Parse([]byte(documents[index].text))
	start, value, found := yamldoc.Find(root, path)
	_, kind := yamldoc.Child(root, "kind")
	if !found || kind == nil || value.Kind != yaml.ScalarNode {
		return nil
	}
	return &renderedField{index, path, value.Value, documents[index].line + start.Line - 1, kind.Value}
}

// probe is a values key that may feed a field, and another value to try in it.
type probe struct {
	steps []string
	value any
	score int
}

// findKey changes one value at a time until the change shows in the field.
func (t *tracer) findKey(field *renderedField, sourceLine string) string {
	probes := t.probes(field, sourceLine)
	slices.SortStableFunc(probes, func(a, b probe) int { return cmp.Compare(b.score, a.score) })
	for _, probe := range probes[:min(len(probes), maxProbes)] {
		values := clone(t.values)
		replaceAt(values, probe.steps, probe.value)
		changed := findField(t.output(values), field.document, field.path)
		if changed != nil && changed.kind == field.kind && changed.text != field.text && strings.Contains(changed.text, scalarText(probe.value)) {
			return joinSteps(probe.steps)
		}
	}
	return ""
}

// probes lists the values in the template's reach that show in the field.
func (t *tracer) probes(field *renderedField, sourceLine string) []probe {
	fieldSteps := yamldoc.SplitPath(field.path)
	fieldName := fieldSteps[len(fieldSteps)-1]
	wanted := field.text
	if fieldName == "image" {
		wanted = imageTag(field.text)
	}
	scope := yamldoc.SplitPath(t.part.ValuesKey)
	reachable, _ := valueAt(t.values, scope)
	source := string(t.template.Data)

	var probes []probe
	eachValue(reachable, scope, func(steps []string, value any) {
		if len(steps) == len(scope) {
			return
		}
		name, text := steps[len(steps)-1], scalarText(value)
		_, isString := value.(string)
		score := 0
		switch {
		case text != "" && (text == wanted || text == field.text):
			score = 8
		case fieldName == "image" && strings.HasSuffix(strings.ToLower(name), "tag") && (value == nil || value == ""):
			score, value = 6, "0.0.0" // An empty tag stands for the chart's appVersion.
		case isString && len(text) > 1 && strings.Contains(wanted, text):
		case fieldName == "image" && isString && strings.HasSuffix(text, ":"+wanted):
		default:
			return
		}
		own := steps[len(scope):]
		if strings.Contains(sourceLine, "."+strings.Join(own, ".")) {
			score += 16
		}
		if name == fieldName || strings.Contains(sourceLine, "."+name) {
			score += 4
		}
		if parent := own[:max(1, len(own)-1)]; strings.Contains(source, "."+strings.Join(parent, ".")) {
			score += 3
		}
		probes = append(probes, probe{slices.Clone(steps), nudge(value), score})
	})
	return probes
}

// imageTag returns an image's tag, or else its digest, or else all of it.
func imageTag(image string) string {
	name, digest, _ := strings.Cut(image, "@")
	_, tag, _ := strings.Cut(name[strings.LastIndex(name, "/")+1:], ":")
	return cmp.Or(tag, digest, image)
}

func scalarText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return ""
}

// nudge returns a value of the same shape, so that a version or a percentage stays valid.
func nudge(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case int64:
		return value + 1
	case float64:
		return value + 1
	case string:
		if at := strings.LastIndexAny(value, "0123456789"); at >= 0 {
			return value[:at] + string('1'+(value[at]-'0')%9) + value[at+1:]
		}
		return value + "x"
	}
	return value
}
