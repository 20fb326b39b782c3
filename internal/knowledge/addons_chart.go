package knowledge

import (
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// Chart is a Helm chart that installs an add-on, and what its templates would make of its values.
type Chart struct {
	Name     string `json:"name"`
	Versions Range  `json:"versions"`
	// Apps gives the default image's version. The first row that matches counts.
	Apps []App `json:"apps"`
	// TagKeys override that version. The first that is set counts.
	TagKeys []string `json:"tagKeys"`
	// NeedsOneOf are keys without any of which the chart makes no workload.
	NeedsOneOf []string `json:"needsOneOf"`

	// AccountKey is the values key that holds the ServiceAccount's create, name and annotations.
	AccountKey string `json:"accountKey"`
	// AnnotationsKey overrides where its annotations are.
	AnnotationsKey string `json:"annotationsKey"`
	// MisplacedKeys are where people put those annotations to no effect.
	MisplacedKeys []string `json:"misplacedKeys"`
	// AccountSwitch is one more key that leaves the ServiceAccount out when it is false.
	AccountSwitch string `json:"accountSwitch"`
	// AccountName is the default name, where that is not the chart's full name.
	AccountName string `json:"accountName"`
	// NamePrefix is a flag whose value goes before the chart's name in the full name.
	NamePrefix string `json:"namePrefix"`
	// AlwaysJoins reports that the release's name starts the full name even if it holds the chart's.
	AlwaysJoins bool `json:"alwaysJoins"`

	// OwnRBACKeys change the ClusterRole, so that the chart's version no longer tells what it allows.
	OwnRBACKeys []string `json:"ownRBACKeys"`

	// FlagsKey is the values key that turns its entries into command-line flags.
	FlagsKey string `json:"flagsKey"`
	// Flags are those that have keys of their own.
	Flags []Flag `json:"flags"`
	// PodKey is the key above podAnnotations and hostNetwork, empty for the top.
	PodKey string `json:"podKey"`
	// EnvKeys hold variables, as a map or a list. SecretKeys bring in keys or a whole Secret.
	EnvKeys    []string `json:"envKeys"`
	SecretKeys []string `json:"secretKeys"`
	MountsKey  string   `json:"mountsKey"`
}

// Flag is a command-line flag that a chart fills from the first of some keys that is set.
type Flag struct {
	Name    string   `json:"name"`
	Keys    []string `json:"keys"`
	Default string   `json:"default"`
}

// App is the version that some charts install. It may refer to the chart's {version}, {minor} or {patch},
// and has only two numbers where the patch is not known.
type App struct {
	Charts Range  `json:"charts"`
	App    string `json:"app"`
}

// Chart describes the chart of a name and version. With no version it gives the newest layout.
func (a *Addon) Chart(name string, version *semver.Version) *Chart {
	for i, chart := range a.Charts {
		if chart.Name == name && (version == nil || chart.Versions.Has(version)) {
			return &a.Charts[i]
		}
	}
	return nil
}

// App is the version of the add-on that a version of the chart installs by default, if known.
func (c *Chart) App(version *semver.Version) string {
	for _, row := range c.Apps {
		if version != nil && row.Charts.Has(version) {
			return strings.NewReplacer(
				"{version}", version.String(),
				"{minor}", strconv.FormatUint(version.Minor(), 10),
				"{patch}", strconv.FormatUint(version.Patch(), 10),
			).Replace(row.App)
		}
	}
	return ""
}
