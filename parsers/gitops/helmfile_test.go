package gitops

import (
	"testing"

	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func (r repo) helmfile() Result { return Helmfile(r.tree(), "helmfile.yaml", limits.Default()) }

func TestHelmfile(t *testing.T) {
	r := repo{"web/Chart.yaml": chartYAML, "values/a.yaml": "file: 1", "more.yaml": "releases: [{name: d, chart: 'oci://example.com/web:3.0.0'}]",
		"base.yaml": "bases: [base.yaml]\ntemplates: {shared: {namespace: shop, set: [{name: list, values: [p, q]}]}}",
		"helmfile.yaml": `bases: [base.yaml]
---
helmfiles: [more.yaml]
templates:
  default: &default
    namespace: ops
    values:
    - values/{{` + "`{{ .Release.Name }}`" + `}}.yaml
    - inline: 2
releases:
- name: a
  <<: *default
  chart: repo/web
  version: 1.0.0
- {name: b, chart: ./web, inherit: [{template: shared}], secrets: [s.yaml]}
- {name: c, chart: repo/web, condition: c.enabled}
- {name: gone, chart: repo/web, installed: false}
`}
	result := r.helmfile()
	wantReleases(t, result, "ops/a web@1.0.0 file=1 inline=2", "shop/b web@0.3.0 in web list.0=p list.1=q partial", "/c web@ doubtful", "/d web@3.0.0")
	wantGaps(t, result)
	r.wantLine(t, result.Releases[0], snapshot.ChartVersionField, "version:")
	r.wantLine(t, result.Releases[0], "inline", "inline:")
	r.wantLine(t, result.Releases[0], "file", "file:")
}

func TestTemplatedHelmfile(t *testing.T) {
	r := repo{"v.yaml.gotmpl": "name: {{ .Release.Name }}\nrole: {{ exec \"x\" (list) }}", "helmfile.yaml": `releases:
- name: plain
  chart: repo/web
  version: {{ env "V" | default "1.0.0" }}
{{ if .Values.on }}
- name: maybe
  chart: repo/web
  version: 2.0.0
{{ end }}
- name: file
  chart: repo/web
  values: [v.yaml.gotmpl]
`}
	result := r.helmfile()
	wantReleases(t, result, "/plain web@${unknown} partial", "/maybe web@2.0.0 partial doubtful", "/file web@ name=file role=${unknown} partial")
	wantGaps(t, result)
}

func TestBrokenHelmfile(t *testing.T) {
	wantGaps(t, repo{"helmfile.yaml": "releases: [a"}.helmfile(), "parse-error true")
	wantGaps(t, repo{"helmfile.yaml": "releases: [{{ .x }}"}.helmfile(), "templated false")
	wantGaps(t, repo{"helmfile.yaml": "releases: [{name: a, chart: a/b, values: [v.yaml]}]", "v.yaml": "a: ["}.helmfile(), "parse-error true")
}

func TestIsHelmfile(t *testing.T) {
	const releases = "releases:\n- name: a\n  chart: a/b\n"
	for _, test := range []struct {
		name, head string
		want       bool
	}{
		{"a/helmfile.yaml.gotmpl", "", true},
		{"helmfile.d/10-apps.yaml", releases, true},
		{"apps.yaml", "repositories: []\n" + releases, true},
		{"values.yaml", releases, false},
		{"helmfile.d/values.yaml", "a: 1", false},
		{".github/workflows/helmfile.yaml", "on: push\njobs: {}", false},
	} {
		if IsHelmfile(test.name, []byte(test.head)) != test.want {
			t.Errorf("%s: want %v", test.name, test.want)
		}
	}
}

func FuzzHelmfile(f *testing.F) {
	f.Add("templates: {a: {inherit: [{template: a}]}}\nreleases:\n{{ range .x }}\n- &a {name: '{{`{{ .Release.Name }}`}}', chart: a/b, inherit: [{template: a}], values: [*a]}\n{{/* x */}}{{ \"\\")
	f.Fuzz(func(t *testing.T, text string) {
		for _, declared := range (repo{"helmfile.yaml": text}).helmfile().Releases {
			if location := declared.Unrendered().Locate(snapshot.ChartVersionField); location.Line < 1 {
				t.Errorf("%s has no line", declared.Name)
			}
		}
	})
}
