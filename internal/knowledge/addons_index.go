package knowledge

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"
)

//go:embed addons/*.yaml
var addonFiles embed.FS

//go:embed addons/index.txt
var addonIndexText string

// addonIndex maps each sign of an add-on, such as "chart=keda", to an entry that is parsed when met.
var addonIndex = sync.OnceValue(func() map[string]func() *Addon {
	index := map[string]func() *Addon{}
	for line := range strings.Lines(addonIndexText) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		load := sync.OnceValue(func() *Addon { return loadAddon(words[0]) })
		for _, sign := range words {
			index[sign] = load
		}
	}
	return index
})

func loadAddon(name string) (addon *Addon) {
	if name == "-" {
		return nil
	}
	text, err := addonFiles.ReadFile("addons/" + name + ".yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(text, &addon)
	}
	if err != nil {
		panic(fmt.Sprintf("embedded add-on %s: %v", name, err))
	}
	return addon
}

// AddonNamed returns an entry of the add-on table, or nil.
func AddonNamed(name string) *Addon {
	if load := addonIndex()[name]; load != nil {
		return load()
	}
	return nil
}

// AddonOfChart returns the add-on that a chart of that name installs, or nil.
func AddonOfChart(chart string) *Addon { return AddonNamed("chart=" + chart) }

// AddonOfEKS returns the add-on that EKS manages under a name, or nil.
func AddonOfEKS(name string) *Addon { return AddonNamed("eks=" + name) }

// AddonOfImage goes by the longest known ending of the image's path, because registries vary.
func AddonOfImage(repository string) *Addon {
	for more := true; more; _, repository, more = strings.Cut(repository, "/") {
		if load := addonIndex()["image="+repository]; load != nil {
			return load()
		}
	}
	return nil
}
