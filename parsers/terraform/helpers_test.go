package terraform

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func read(t *testing.T, text string) (*snapshot.Input, []*helm.Declared) {
	t.Helper()
	if IsJSON([]byte(text)) {
		return ReadJSON(strings.NewReader(text), "plan", limits.Default())
	}
	if !IsTextPlan([]byte(text)) {
		t.Fatal("not recognised")
	}
	return ReadText(strings.NewReader(text), "plan", limits.Default())
}

func named(t *testing.T, objects []*snapshot.Object, name string) *snapshot.Object {
	t.Helper()
	for _, object := range objects {
		if object.Name == name {
			return object
		}
	}
	t.Fatalf("no %s", name)
	return nil
}

// expect compares values as they print, separated by spaces.
func expect(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSuffix(fmt.Sprintln(got...), "\n"); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

// exposed is all that a reading holds, apart from the values of its releases.
func exposed(t *testing.T, input *snapshot.Input, releases []*helm.Declared) string {
	t.Helper()
	all := []any{input}
	objects := append(input.Objects, input.Before...)
	for _, declared := range releases {
		object := declared.Unrendered()
		for key := range object.Release.Values {
			all = append(all, fmt.Sprint(object.Locate(key)))
		}
		object.Release.Values = nil
		objects = append(objects, object)
	}
	for _, object := range objects {
		all = append(all, object, fmt.Sprint(object.Locate("user_data"), object.Locate("version")))
	}
	text, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
