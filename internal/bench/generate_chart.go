package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing/fstest"
)

// chart generates a chart of a few components, of which the first has a budget that blocks.
func chart(folder string, random *rand.Rand) (planted, error) {
	return planted{"pdb-blocks-eviction": 1}, writeChart(folder, random, 0)
}

// writeChart lets the first component lose spare pods.
func writeChart(folder string, random *rand.Rand, spare int) error {
	files := fstest.MapFS{
		"Chart.yaml":             {Data: []byte("apiVersion: v2\nname: shop\nversion: 1.0.0\n")},
		"templates/_helpers.tpl": {Data: []byte(`{{- define "shop.name" -}}{{ .Release.Name | trunc 40 | trimSuffix "-" }}{{- end -}}`)},
	}
	var values []byte
	for i, component := range []string{"web", "api", "worker", "search"} {
		values = fmt.Appendf(values, "%s:\n  replicaCount: %d\n  minAvailable: %d\n", component, replicas, replicas-i-spare)
		value := func(key string) string { return "{{ .Values." + component + "." + key + " }}" }
		text := workload(random, `{{ include "shop.name" . }}-`+component, "{{ .Release.Namespace }}", value("replicaCount"), value("minAvailable"))
		files["templates/"+component+".yaml"] = &fstest.MapFile{Data: []byte(text)}
	}
	files["values.yaml"] = &fstest.MapFile{Data: values}
	return os.CopyFS(filepath.Join(folder, "chart"), files)
}
