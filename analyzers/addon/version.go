package addon

import (
	"fmt"
	"math"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/upgradelint/upgradelint/internal/knowledge"
)

// version is an add-on's version, as far as the inputs tell. The zero value is unknown.
type version struct {
	number *semver.Version
	// line reports that the patch is not known.
	line bool
	// assumed reports a chart's default or a label, which what runs may differ from.
	assumed bool
}

// exactVersion needs all three numbers: a tag such as v1.24 moves, and so does a range.
func exactVersion(text string) *semver.Version {
	number, err := semver.NewVersion(strings.TrimSpace(strings.TrimPrefix(text, "=")))
	if core, _, _ := strings.Cut(text, "-"); err != nil || strings.Count(core, ".") < 2 || number.Major()+number.Minor() == 0 {
		return nil // 0.0.x marks a build from source
	}
	return number
}

// tableVersion reads what the table says that a chart installs, which may lack the patch.
func tableVersion(text string) version {
	number, _ := semver.NewVersion(text)
	return version{number: number, line: strings.Count(text, ".") == 1}
}

func (v version) known() bool { return v.number != nil }

// in reports whether the version is in the range whatever its patch is.
func (v version) in(versions knowledge.Range) bool {
	return versions.Has(v.number) && versions.Has(v.highest())
}

func (v version) mayBeIn(versions knowledge.Range) bool {
	return versions.Has(v.number) || versions.Has(v.highest())
}

func (v version) highest() *semver.Version {
	if !v.line {
		return v.number
	}
	return semver.New(v.number.Major(), v.number.Minor(), math.MaxInt32, "", "")
}

func (v version) String() string {
	switch {
	case !v.known():
		return ""
	case v.line:
		return fmt.Sprintf("%d.%d", v.number.Major(), v.number.Minor())
	}
	return v.number.String()
}
