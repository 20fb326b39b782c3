// Package knowledge holds what upgradelint knows about Kubernetes releases and add-ons, as data.
package knowledge

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"
)

// AsOf is the day on which the tables were last checked against their sources.
const AsOf = "2027-01-02"

//go:embed addons/*.yaml
var addonFiles embed.FS

// Addon is one entry of the add-on table.
type Addon struct {
	Name string `json:"name"`
	// Images are the endings of the image's path. Registries vary, so they are not compared.
	Images []string `json:"images"`
	Charts []Chart  `json:"charts"`
	// Newest is the last version that the entry describes.
	Newest  string   `json:"newest"`
	Sources []string `json:"sources"`
	IAM     *IAM     `json:"iam"`
}

// Chart is a Helm chart that installs an add-on.
type Chart struct {
	Name     string `json:"name"`
	Versions Range  `json:"versions"`
	// AccountKey is the values key that holds the ServiceAccount's create, name and annotations.
	AccountKey string `json:"accountKey"`
	// AnnotationsKey overrides where its annotations are.
	AnnotationsKey string `json:"annotationsKey"`
	// FlagsKey is the values key that turns its entries into command-line flags.
	FlagsKey string `json:"flagsKey"`
}

// IAM is what an add-on needs from AWS.
type IAM struct {
	// OnlyWith is a flag, as name=value, without which the add-on does not talk to AWS.
	OnlyWith string `json:"onlyWith"`
	// PodIdentity is the versions whose AWS SDK can use EKS Pod Identity.
	PodIdentity Range    `json:"podIdentity"`
	Actions     []Action `json:"actions"`
}

// Action is an IAM action that some versions of an add-on call.
type Action struct {
	Name     string `json:"name"`
	Versions Range  `json:"versions"`
	// Fatal is the versions that exit when it is refused.
	Fatal *Range `json:"fatal"`
	// SkippedBy is a boolean flag that stops the call.
	SkippedBy string `json:"skippedBy"`
}

// Range is a set of versions, as in ">=1.24.0 <1.25.0 || 1.23.0". The empty range holds all.
type Range string

// Has ignores build suffixes such as -eksbuild.1, which would otherwise read as pre-releases.
func (r Range) Has(version *semver.Version) bool {
	if r == "" {
		return true
	}
	constraint, err := semver.NewConstraint(string(r))
	return err == nil && version != nil && constraint.Check(semver.New(version.Major(), version.Minor(), version.Patch(), "", ""))
}

// Addons returns the add-on table.
var Addons = sync.OnceValue(func() []*Addon {
	names, _ := fs.Glob(addonFiles, "addons/*.yaml")
	addons := make([]*Addon, len(names))
	for i, name := range names {
		text, _ := addonFiles.ReadFile(name)
		if err := yaml.UnmarshalStrict(text, &addons[i]); err != nil {
			panic(fmt.Sprintf("embedded table %s: %v", name, err))
		}
	}
	return addons
})
