// Package report writes a run's result in each output format.
package report

import (
	"io"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/upgradelint/upgradelint/internal/finding"
)

// Options is what formats can be told.
type Options struct {
	// Notes shows notes in full instead of as a count.
	Notes bool
	// Colour allows terminal colours.
	Colour bool
	// FailOn is the least severity that fails the run.
	FailOn finding.Severity
}

// Writer writes one format.
type Writer func(io.Writer, *finding.Report, Options) error

// Formats lists the writers by the name that --format takes.
var Formats = map[string]Writer{
	"text":     writeText,
	"json":     writeJSON,
	"markdown": writeMarkdown,
	"sarif":    writeSARIF,
	"github":   writeGitHub,
	"gitlab":   writeGitLab,
	"junit":    writeJUnit,
	"html":     writeHTML,
}

// FormatNames lists the formats in order.
func FormatNames() []string { return slices.Sorted(maps.Keys(Formats)) }

func writeJSON(out io.Writer, report *finding.Report, _ Options) error {
	return EncodeJSON(out, report)
}

// EncodeJSON writes any value in the layout of the reports.
func EncodeJSON(out io.Writer, value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(out, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)),
		value, json.Deterministic(true))
}
