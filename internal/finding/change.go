package finding

import "github.com/upgradelint/upgradelint/internal/snapshot"

// Change is a cure that a rule proposes, in terms of an object. Where the user would make it is worked out later.
type Change struct {
	Subject *snapshot.Object `json:"-"`
	Field   string           `json:"field"`
	// Summary says it in words.
	Summary string `json:"summary"`
	// Advice replaces the summary of the finding's fix, where this change is a second choice.
	Advice string `json:"advice"`

	// Value is what the field becomes, under the name Rename if that is set.
	Value  string `json:"value"`
	Rename string `json:"rename"`
	// Beside is set for a field that is missing, and names the sibling to put it next to.
	Beside string `json:"beside"`
	Remove bool   `json:"remove"`
	// Pattern is replaced by Value, on the field's line or up to Reach lines below.
	Pattern string `json:"pattern"`
	Reach   int    `json:"reach"`
	// Key is a Helm values key to set, in place of a field.
	Key string `json:"key"`
}

// Edit replaces Remove lines of a file, from Line on, with Insert. The lines keep their endings.
type Edit struct {
	File   string   `json:"file"`
	Line   int      `json:"line"`
	Remove int      `json:"remove"`
	Insert []string `json:"insert"`
}

// Cure is a change that has been verified.
type Cure struct {
	Summary string `json:"summary"`
	// Set lists its Helm values, as --set takes them.
	Set []string `json:"set,omitempty"`
	// Edit is missing where the change is to a flag, or its lines could hold a secret.
	Edit *Edit `json:"edit,omitempty"`
}
