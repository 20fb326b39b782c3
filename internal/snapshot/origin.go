package snapshot

import "time"

// Detail is how much of an object an input shows. What it does not show is unknown, never zero.
type Detail uint8

// The levels of Detail, fullest first.
const (
	// Whole is YAML or JSON.
	Whole Detail = iota
	// Described is `kubectl describe`, which leaves out affinity and finalizers.
	Described
	// Row is a line of a table. Nil labels, owners and selectors, and an empty namespace or node, are unknown.
	Row
)

// Origin says where an object was read.
type Origin struct {
	File string
	Line int
	// Live marks an object that a cluster reported, as opposed to one waiting to be applied.
	Live bool
	// Detail says how much of the object the input shows.
	Detail Detail
	// Clock is the newest time that the object mentions.
	Clock time.Time
	// Template is the chart template that made the object, as Helm's "# Source:" comment names it.
	Template string
	// Release is the Helm release whose render made the object.
	Release *Object
	// Doubtful marks an object that may not exist, or not in this cluster. It never raises an error.
	Doubtful bool
	// Stored marks an object from the manifest that Helm saved for a deployed release.
	Stored bool
	Fields Locator
}

// Locator finds an object's fields on demand: few objects get a finding, and in a chart the
// search costs a render. A field is a dotted path with list indexes as numbers and literal dots
// escaped, as in `spec.containers.0.image`. Implementations are safe for concurrent use.
type Locator interface {
	Locate(field string) Location
}

// Position is a line in a file.
type Position struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Excerpt is that line for display. It is empty where the line could hold a secret.
	Excerpt string `json:"-"`
}

// Location is where a user would go to change something. In a chart that is the line of the
// values key that feeds the field, with the template line beside it, or else the template line.
type Location struct {
	Position
	ValuesKey string    `json:"values_key,omitempty"`
	Template  *Position `json:"template,omitempty"`
}

// Saw moves the clock on to a time that has passed.
func (o *Origin) Saw(moment time.Time) {
	if moment.After(o.Clock) {
		o.Clock = moment
	}
}

// Fixed is the Locator of something that has just one place.
type Fixed Location

// Locate implements Locator.
func (f Fixed) Locate(string) Location { return Location(f) }
