package helm

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
)

func TestSubchartsAliasesAndCRDs(t *testing.T) {
	chart := load(t, chartFS(`
-- Chart.yaml --
apiVersion: v2
name: app
version: 1.0.0
kubeVersion: ">=9"
dependencies:
- {name: db, version: 2.0.0, alias: main}
- {name: db, version: 2.0.0, alias: spare, condition: spare.enabled}
- {name: absent, version: 1.0.0, condition: absent.enabled}
-- values.yaml --
spare: {enabled: false}
---
absent: {enabled: false}
-- templates/NOTES.txt --
kind: not: yaml
-- templates/all.yaml --
---
{{- if .Capabilities.APIVersions.Has "example.com/v1/Widget" -}}
apiVersion: example.com/v1
kind: Widget
metadata: {name: {{ .Release.Name }}}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: role}
-- crds/widget.yaml --
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, served: true}]}
-- charts/database/Chart.yaml --
{apiVersion: v2, name: db, version: 2.0.0}
-- charts/database/templates/map.yaml --
`+configMap("{{ .Chart.Name }}")))

	input := Render(pool, chart, Options{Namespace: "prod", Named: true})
	equal(t, fmt.Sprint(input.Gaps), "[]")
	equal(t, listed(input), `CustomResourceDefinition /widgets.example.com app/crds/widget.yaml app/crds/widget.yaml
ConfigMap prod/main app/charts/main/templates/map.yaml app/charts/database/templates/map.yaml
Widget prod/app app/templates/all.yaml app/templates/all.yaml
ClusterRole /role app/templates/all.yaml app/templates/all.yaml
`)
	release := input.Objects[0].Release
	equal(t, fmt.Sprint(release.Rendered, release.KubeVersion, release.Subcharts), "true>=9[{db 2.0.0 main app/charts/main/}]")

	again := Render(pool, chart, Options{Values: layers(t, "spare.enabled=true")})
	equal(t, len(again.Objects[0].Release.Subcharts), 2)
	equal(t, input.Objects[1].Origin.Release, input.Objects[0])
}

func TestTemplatesSee(t *testing.T) {
	const capabilities = `{{ .Capabilities.KubeVersion }} {{ .Capabilities.APIVersions.Has "policy/v1beta1" }}`
	for _, test := range []struct {
		expression string
		options    Options
		want       string
	}{
		{capabilities, Options{Kube: 24, Platform: kube.EKS}, "v1.24.0-eks-a1b2c3d true"},
		{capabilities, Options{Kube: 25}, "v1.25.0 false"},
		{"{{ .Release.IsUpgrade }}", Options{Upgrade: true}, "true"},
		{`{{ if .Release.IsUpgrade }}{{ fail "give the old password" }}{{ end }}x`, Options{Upgrade: true}, "x"},
		{"{{ .Values.list }} {{ kindOf .Values.i }}", Options{Values: layers(t, "list: [a, b]\n", "list[1]=c,i=1")}, "[a c] int64"},
		{`{{ keys (dict "c" 1 "|" 1 "a" 1) | join "" }} {{ range keys (dict "z" 1 "y" 1) -}} {{ . }}{{ end }}`, Options{}, "ac| yz"},
		{`{{ randAlphaNum 5 | len }} {{ 70 | randAlpha | len }} {{ now.Year }} {{ (genCA "a" 1).Cert }}`, Options{}, "5 70 2030 certificate"},
	} {
		input := renderChart(t, "-- templates/a.yaml --\n"+configMap("'"+test.expression+"'"), test.options)
		if len(input.Objects) != 2 {
			t.Fatalf("%s: %v", test.expression, input.Gaps)
		}
		equal(t, input.Objects[1].Name, test.want)
	}
}

func TestRandomFunctionsRepeat(t *testing.T) {
	chart := "-- templates/a.yaml --\n" + configMap("{{ randAlphaNum 8 }}-{{ uuidv4 }}-{{ now | unixEpoch }}") + "---\n" + configMap("{{ randAlphaNum 8 }}")
	first := renderChart(t, chart, Options{})
	equal(t, listed(renderChart(t, chart, Options{})), listed(first))
	equal(t, strings.HasPrefix(first.Objects[1].Name, first.Objects[2].Name), false)
}

func TestGaps(t *testing.T) {
	const budget = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: a}\n"
	for name, test := range map[string]struct {
		template, more string
		named          bool
		want, reason   string
	}{
		"syntax":          {template: "\n{{ nope }}", want: "template-error true app/templates/a.yaml:2", reason: `"nope" not defined`},
		"required":        {template: `{{ required "set a name" .Values.name }}`, want: "missing-values false app/templates/a.yaml:1", reason: "set a name"},
		"required, named": {template: `{{ required "set a name" .Values.name }}`, named: true, want: "missing-values true app/templates/a.yaml:1"},
		"computed fail":   {template: `{{ fail (print "bad " .Values.password) }}`, want: "missing-values false app/templates/a.yaml:1"},
		"absent parent":   {template: `{{ .Values.a.b }}`, want: "missing-values false app/templates/a.yaml:1", reason: ".Values.a.b"},
		"tpl":             {template: `{{ tpl (print "{{ " .Values.password " }}") . }}`, want: "template-error true app/templates/a.yaml:1", reason: "tpl"},
		"range":           {template: `{{ range .Values.password }}{{ end }}`, want: "template-error true app/templates/a.yaml:1", reason: "range"},
		"in a helper": {template: `{{ include "h" . }}`, more: "-- templates/_h.tpl --\n{{ define \"h\" }}\n\n{{ semver .Values.password }}{{ end }}",
			want: "template-error true app/templates/_h.tpl:3", reason: "error calling semver"},
		"rendered YAML": {template: "{{/*\n\n*/ -}}\n" + configMap("a") + "data:\n  a: b: {{ .Values.password }}", want: "parse-error true app/templates/a.yaml:9"},
		"values.yaml":   {more: "-- values.yaml --\na: 1\nb: c: " + canary, want: "parse-error true app/values.yaml:2"},
		"no workload":   {template: budget, named: true, want: "no-workload false app:0", reason: "-f"},
		"lookup": {template: "{{ $old := lookup \"v1\" \"Pod\" \"\" \"\" }}\n{{- if $old -}}\n" + budget + "{{ end }}", named: true,
			want: "cluster-lookup false app/templates/a.yaml:2", reason: "PodDisruptionBudget"},
		"dependency": {template: `{{ include "db.name" . }}`, named: true,
			more: "-- Chart.yaml --\n{apiVersion: v2, name: app, version: 1.0.0, dependencies: [{name: db, version: 1.0.0}]}",
			want: "missing-dependency true app/Chart.yaml:0", reason: "(db)"},
		"library": {template: budget, more: "-- Chart.yaml --\n{apiVersion: v2, name: app, version: 1.0.0, type: library}"},
	} {
		t.Run(name, func(t *testing.T) {
			input := renderChart(t, "-- templates/a.yaml --\n"+test.template+"\n"+test.more, Options{Named: test.named, Values: layers(t, "password="+canary)})
			equal(t, input.Objects[0].Kind, snapshot.ReleaseKind)
			got := ""
			for _, gap := range input.Gaps {
				got += fmt.Sprintf("%s %t %s:%d", gap.Code, gap.Blocking, gap.File, gap.Line)
				if !strings.Contains(gap.Reason, test.reason) || strings.Contains(gap.Reason, canary) {
					t.Errorf("reason: %s", gap.Reason)
				}
			}
			equal(t, got, test.want)
		})
	}
}

func TestRunawayTemplates(t *testing.T) {
	for _, test := range []struct {
		template, flag string
		timeout        time.Duration
	}{
		{"{{ range 99999999999 }}{{ end }}", worker.TimeFlag, 500 * time.Millisecond},
		{`{{ repeat 2000000000 "x" }}`, worker.MemoryFlag, time.Minute},
	} {
		small := worker.NewPool(limits.Limits{Memory: 512 << 20, Timeout: test.timeout})
		input := Render(small, load(t, chartFS("-- templates/a.yaml --\n"+test.template)), Options{})
		small.Close()
		if gaps := input.Gaps; len(gaps) != 1 || gaps[0].Code != snapshot.GapLimit || !gaps[0].Blocking || !strings.Contains(gaps[0].Reason, test.flag) {
			t.Errorf("%s: %+v", test.template, gaps)
		}
		equal(t, input.Objects[0].Release.Rendered, false)
	}
}
