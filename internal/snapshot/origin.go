package snapshot

// Origin says where an object was read.
type Origin struct {
	File string
	Line int
	// Live marks an object that a cluster reported, as opposed to one waiting to be applied.
	Live bool
	// Template is the chart template that made the object, as Helm's "# Source:" comment names it.
	Template string
	// Release is the Helm release whose render made the object.
	Release *Object
	Fields  Locator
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
