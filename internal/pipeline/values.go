package pipeline

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

// HelmOptions are Helm's own flags. They apply to every chart.
type HelmOptions struct {
	Release, Namespace             string
	Files, SetJSON, Set, SetString []string
	APIVersions                    []string
	// tried holds the values of fixes on trial, which override the rest.
	tried []string
	// Values is what those give, in Helm's order of precedence.
	Values []helm.Layer
}

func (r *run) readValues() error {
	fromFile := func(name string) (helm.Layer, error) {
		var text []byte
		file, err := r.open(name)
		if err == nil {
			defer file.Close()
			text, err = files.ReadAll(file, r.Limits.Document)
		}
		if err != nil && (!r.atBase || !errors.Is(err, fs.ErrNotExist)) {
			return helm.Layer{}, fmt.Errorf("values file %s: %s", name, files.Cause(err))
		}
		return helm.ValuesFile(name, text)
	}
	r.Helm.Values = nil
	for _, source := range []struct {
		given []string
		parse func(string) (helm.Layer, error)
	}{{r.Helm.Files, fromFile}, {r.Helm.SetJSON, helm.SetJSON}, {r.Helm.Set, helm.Set}, {r.Helm.SetString, helm.SetString}, {r.Helm.tried, helm.Set}} {
		for _, given := range source.given {
			layer, err := source.parse(given)
			if err != nil && !r.atBase {
				return err
			}
			r.Helm.Values = append(r.Helm.Values, layer)
		}
	}
	return nil
}
