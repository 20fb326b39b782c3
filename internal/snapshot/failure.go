package snapshot

import "time"

// Failure is a known error that a log, an event or a status shows, however often it repeats.
type Failure struct {
	// Signature is its id in the table of signatures.
	Signature string
	// Fields are the names that its text gives, such as "pod" or "iam_action".
	Fields map[string]string
	// Position is its first occurrence. The excerpt is unwrapped, cut short and has credentials masked.
	Position
	// LastLine is the line of its last occurrence.
	LastLine int
	Count    int
	// First and Last are zero where the text has no times. A time without a year has year 0.
	First, Last time.Time
	// Recovery marks not a failure but the text that says that one with these fields is over.
	Recovery bool
	// Unordered marks a recovery that also rules out failures which come after it.
	Unordered bool
	// Object is the pod, namespace or event whose state shows it. It is nil for a line of a log.
	Object *Object
}
