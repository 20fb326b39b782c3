package yamldoc

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	kubeyaml "sigs.k8s.io/yaml"
)

var awkward = []string{
	"a: yes\nb: 'yes'\nc: Off\nd: n\non: 1\n", "a: 2001-12-14\nb: 1.20\nc: 0644\nd: 0x1F\ne: 1_000\nf: 1e3\ng: ~\nh: 09\ni: -0\n",
	"a: {x: 1}\na: {y: 2}\n", "base: &b {x: 1, y: 2}\nm:\n  x: 0\n  <<: *b\n  y: 3\n", "a: &a {x: 1}\nb: &b {x: 2, z: 3}\nc:\n  <<: [*a, *b]\n",
	"a: !!str 1\nb: !!binary aGk=\nc: !custom 1\n", "a: |\n  one\n  two\nb: >-\n  three\n  four\n", "1: a\n1.5: b\ntrue: c\n", "- \"\\u00e9\\t\"\n- []\n- {}\n",
}

// agrees fails unless both readers refuse the text or both give the same value.
func agrees(t *testing.T, text string) {
	t.Helper()
	want, wantErr := kubeyaml.YAMLToJSON([]byte(text))
	root, fault := Parse([]byte(text))
	got := []byte("null")
	if root != nil {
		got, fault = AppendJSON(nil, root)
	}
	if (fault != nil) != (wantErr != nil) {
		t.Fatalf("%q: our fault is %v, kubectl's is %v", text, fault, wantErr)
	}
	var ours, theirs any
	if fault == nil && (json.Unmarshal(got, &ours) != nil || json.Unmarshal(want, &theirs) != nil || !reflect.DeepEqual(ours, theirs)) {
		t.Fatalf("%q: we read %s, kubectl reads %s", text, got, want)
	}
}

func TestMeansWhatItMeansToKubectl(t *testing.T) {
	for _, text := range awkward {
		agrees(t, text)
	}
}

func TestRandomDocumentsAgreeWithKubectl(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	scalars := strings.Fields(`yes No on y null ~ 1 -1 +1 007 0o7 0b1 1.0 1.30 .5 1e2 1_0 12:30 2027-01-02 v1.2 "1" 'on' 50% a-b *anchor`)
	keys := strings.Fields("a b c on 1 name")
	var value func(depth int) string
	value = func(depth int) string {
		if depth == 0 || random.IntN(3) == 0 {
			return scalars[random.IntN(len(scalars))] + " "
		}
		var parts []string
		for range random.IntN(4) {
			parts = append(parts, keys[random.IntN(len(keys))]+": "+value(depth-1))
			if random.IntN(5) == 0 {
				parts = append(parts, "<<: *anchor ")
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	for range 2000 {
		agrees(t, "first: &anchor {a: 1, z: 2}\nsecond: "+value(3))
	}
}

func TestAliasBombsAndCyclesAreRefused(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x]\n")
	for i := 1; i < 30; i++ {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	for _, text := range []string{bomb.String(), "a: &a [*a]", "a: &a {<<: *a}"} {
		if _, fault := Parse([]byte(text)); fault == nil || !fault.Limit {
			t.Errorf("%.30q gave %v, want a limit", text, fault)
		}
	}
}

func TestPositionShowsOnlyTheFieldsOwnLine(t *testing.T) {
	source := &Source{File: "f", Line: 10, Text: []byte("a:\n  b.c: 1 # note\n  list:\n  - {token: secret, n: 2}\n")}
	for path, want := range map[string]string{`a.b\.c`: "11   b.c: 1 true", "a.list.0.token": "13  true", "a.missing": "10 a: false"} {
		position, found := source.Position(path)
		if got := fmt.Sprint(position.Line, " ", position.Excerpt, " ", found); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
