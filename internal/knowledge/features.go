package knowledge

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/upgradelint/upgradelint/internal/kube"
)

var (
	//go:embed features.yaml
	featuresFile []byte
	//go:embed custom_apis.yaml
	customAPIsFile []byte
)

// Effect is what the loss of a feature does to whatever uses it.
type Effect string

// The effects, worst first. Advice is given only for the upgrade that brings the change.
const (
	Stops    Effect = "stops"
	Degrades Effect = "degrades"
	Advises  Effect = "advice"
)

// Feature is something other than an API that a Kubernetes release drops or changes.
type Feature struct {
	ID string `json:"id"`
	// Since is the first minor release that the entry holds for, and Until the first that it does not.
	Since  int    `json:"since"`
	Until  int    `json:"until"`
	Effect Effect `json:"effect"`
	// Match lists values by the name of a trait. A final * stands for any ending.
	Match map[string][]string `json:"match"`
	// Driver is the CSI driver that takes over.
	Driver string `json:"driver"`
	// Except lists the platforms that are not affected.
	Except []kube.Platform `json:"except"`
	// Change continues a sentence that starts "Kubernetes 1.N".
	Change string `json:"change"`
	Fix    string `json:"fix"`
}

// Matches reports whether a trait is a use of the feature.
func (f *Feature) Matches(trait, value string) bool {
	return slices.ContainsFunc(f.Match[trait], func(pattern string) bool {
		prefix, open := strings.CutSuffix(pattern, "*")
		return value == pattern || open && strings.HasPrefix(value, prefix)
	})
}

// Project is an add-on that has dropped versions of its custom resources.
type Project struct {
	Name string `json:"project"`
	// Images are the endings of the path of the image whose version decides.
	Images []string `json:"images"`
	Source string   `json:"source"`
	// Convert is a sentence on how to migrate.
	Convert string      `json:"convert"`
	APIs    []CustomAPI `json:"apis"`
}

// CustomAPI is a set of API versions that one release of a project dropped.
type CustomAPI struct {
	APIVersions []string `json:"apiVersions"`
	Kinds       []string `json:"kinds"`
	Removed     string   `json:"removed"`
	Replacement string   `json:"replacement"`
}

// Features returns the table of removed features.
var Features = sync.OnceValue(func() []*Feature { return decodeList[Feature]("features.yaml", featuresFile) })

// Projects returns the table of removed custom resources.
var Projects = sync.OnceValue(func() []*Project { return decodeList[Project]("custom_apis.yaml", customAPIsFile) })

// LookupCustomAPI finds a dropped version of a custom resource. The project is nil for any other.
func LookupCustomAPI(apiVersion, kind string) (*Project, CustomAPI) {
	for _, project := range Projects() {
		for _, api := range project.APIs {
			if slices.Contains(api.APIVersions, apiVersion) && (api.Kinds == nil || slices.Contains(api.Kinds, kind)) {
				return project, api
			}
		}
	}
	return nil, CustomAPI{}
}

func decodeList[T any](name string, text []byte) (entries []*T) {
	if err := yaml.UnmarshalStrict(text, &entries); err != nil {
		panic(fmt.Sprintf("embedded table %s: %v", name, err))
	}
	return entries
}
