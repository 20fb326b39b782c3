package helm

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
)

var pool = worker.NewPool(limits.Default())

func TestMain(m *testing.M) {
	if worker.Active() {
		worker.Serve(Jobs()...)
	}
	defer pool.Close()
	m.Run()
}

const canary = "hunter2"

// chartFS lays a txtar out under app/, with a Chart.yaml unless it has one.
func chartFS(archive string) fstest.MapFS {
	fsys := fstest.MapFS{"app/Chart.yaml": {Data: []byte("apiVersion: v2\nname: app\nversion: 1.0.0\nappVersion: 2.5.0\n")}}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		fsys["app/"+file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return fsys
}

func load(t *testing.T, fsys fs.FS) *Chart {
	t.Helper()
	chart, err := LoadDir(files.NewTree(fsys, ".", "."), "app", limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	return chart
}

// layers reads each source as a --set expression, or as values file my.yaml if it ends a line.
func layers(t *testing.T, sources ...string) []Layer {
	t.Helper()
	var all []Layer
	for _, source := range sources {
		layer, err := Set(source)
		if strings.HasSuffix(source, "\n") {
			layer, err = ValuesFile("my.yaml", []byte(source))
		}
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, layer)
	}
	return all
}

func renderChart(t *testing.T, archive string, options Options) *snapshot.Input {
	t.Helper()
	return Render(pool, load(t, chartFS(archive)), options)
}

// listed gives the objects after the release, one a line.
func listed(input *snapshot.Input) string {
	var text strings.Builder
	for _, object := range input.Objects[1:] {
		fmt.Fprintf(&text, "%s %s/%s %s %s\n", object.Kind, object.Namespace, object.Name, object.Origin.Template, object.Origin.File)
	}
	return text.String()
}

func configMap(name string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\n"
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
