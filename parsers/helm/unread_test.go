package helm

import (
	"fmt"
	"strings"
	"testing"
)

const readingChart = `
-- Chart.yaml --
apiVersion: v2
name: app
version: 1.0.0
dependencies:
- {name: db, version: 2.0.0, condition: db.enabled}
-- values.yaml --
rbac:
  serviceAccount:
    annotations: {}
replicaCount: 1
resources: {cpu: 1}
probe: {path: /}
text: "{{ .Values.viaTpl }}"
db: {size: 1}
-- templates/_helpers.tpl --
{{ define "probe" }}{{ .probe.path }} {{ .probe.port }} {{ .root.Values.viaHelper }}{{ end }}
-- templates/a.yaml --
# {{ toJson .Values.rbac.serviceAccount.annotations }} {{ .Values.replicaCount }} {{ .Values.db.readByParent }}
# {{ with .Values.resources }}{{ toJson . }}{{ end }} {{ tpl .Values.text . }}
# {{ include "probe" (dict "probe" .Values.probe "root" $) }} {{ index .Values "by-index" }}
# {{ if false }}{{ $v := .Values }}{{ $v.off.branch }} {{ range .Values.ranged }}{{ end }} {{ get .Values.chosen .Release.Name }}{{ end }}
-- charts/db/Chart.yaml --
{apiVersion: v2, name: db, version: 2.0.0}
-- charts/db/values.yaml --
size: 2
-- charts/db/templates/a.yaml --
# {{ .Values.size }} {{ .Values.undeclared }}
`

func unread(t *testing.T, chart, values string) string {
	t.Helper()
	input := renderChart(t, chart, Options{Values: layers(t, values+"\n")})
	equal(t, fmt.Sprint(input.Gaps), "[]")
	return fmt.Sprint(input.Objects[0].Release.Unread)
}

func TestUnreadValues(t *testing.T) {
	for values, want := range map[string]string{
		"serviceAccount: {annotations: {a.b/c: x}}": `[{serviceAccount [serviceAccount.annotations.a\.b/c] rbac.serviceAccount.annotations}]`,
		"rbac: {serviceAccountAnnotations: {a: x}}": `[{rbac.serviceAccountAnnotations [rbac.serviceAccountAnnotations.a] rbac.serviceAccount.annotations}]`,
		"replicaCuont: 2":              "[{replicaCuont [replicaCuont] replicaCount}]",
		"probe: {port: 1, dropped: 1}": "[{probe.dropped [probe.dropped] }]",
		"size: 3":                      "[{size [size] db.size}]",
		"db: {dropped: 1}":             "[{db.dropped [db.dropped] }]",
	} {
		equal(t, unread(t, readingChart, values), want)
	}
	equal(t, unread(t, strings.Replace(readingChart, "db: {size: 1}", "db: {old: 1}", 1), ""), "[{db.old [db.old] }]")
}

func TestValuesThatMayBeRead(t *testing.T) {
	for _, values := range []string{
		"rbac: {serviceAccount: {annotations: {any: x}}}",
		"resources: {memory: 1}",
		"{viaTpl: 1, viaHelper: 1, by-index: 1, 'off': {branch: 1}, ranged: {a: 1}, chosen: {a: 1}}",
		"{text: '{{ .Values.mine }}', mine: 1}",
		"{global: {a: 1}, tags: {a: true}}",
		"db: {enabled: true, undeclared: 1, readByParent: 1}",
		"db: {enabled: false, anything: 1}",
		"{x-shared: {small: &small {cpu: 2}}, resources: *small}",
		"{gone: null, empty: {}}",
	} {
		if got := unread(t, readingChart, values); got != "[]" {
			t.Errorf("%s: %s", values, got)
		}
	}
	for _, action := range []string{
		"toJson .Values", "$all := merge (dict) .", ".Values.AsMap | len", `tpl (printf "{{ .Values.%s }}" "any") .`,
		`include (print "a" "ll") .`, "$v := dict }}{{ $v = .Values }}{{ $v.any", `include "deep" .Values`,
	} {
		chart := readingChart + `-- templates/_more.tpl --
{{ define "all" }}{{ .Values.any }}{{ end }}
{{ define "deep" }}{{ with .next }}{{ include "deep" . }}{{ end }}{{ .any }}{{ end }}
-- templates/b.yaml --
{{ if false }}{{ ` + action + " }}{{ end }}"
		if got := unread(t, chart, "any: 1"); got != "[]" {
			t.Errorf("%s: %s", action, got)
		}
	}
}
