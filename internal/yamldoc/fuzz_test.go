package yamldoc

import (
	"encoding/json"
	"reflect"
	"regexp"
	"testing"

	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// hasTypedKey reports a key that is no string. Of 1 and "1", kubectl keeps either by chance.
func hasTypedKey(node *yaml.Node) bool {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Tag != "!!merge" && new(converter).literal(target(child)) != "" || hasTypedKey(child) {
			return true
		}
	}
	return false
}

// FuzzAppendJSON compares only texts that both readers take, since their scanners refuse slightly different ones.
func FuzzAppendJSON(f *testing.F) {
	for _, text := range awkward {
		f.Add([]byte(text))
	}
	bareTag := regexp.MustCompile(`!(?:[^!\w]|$)`) // It makes a string for kubectl, and our parser does not report it.
	f.Fuzz(func(t *testing.T, text []byte) {
		root, _ := Parse(text)
		if root == nil {
			return
		}
		got, fault := AppendJSON(nil, root)
		if fault != nil {
			return
		}
		if !json.Valid(got) {
			t.Fatalf("%q gave %s, which is no JSON", text, got)
		}
		if hasTypedKey(root) || bareTag.Match(text) {
			return
		}
		var ours, theirs any
		want, err := kubeyaml.YAMLToJSON(text)
		if err == nil && json.Unmarshal(got, &ours) == nil && json.Unmarshal(want, &theirs) == nil && !reflect.DeepEqual(ours, theirs) {
			t.Fatalf("%q: we read %s, kubectl reads %s", text, got, want)
		}
	})
}
