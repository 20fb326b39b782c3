// Package limits holds the bounds that keep any input from hanging or crashing a run.
package limits

import "time"

// Limits are set above what real inputs need. Past one, the input is a blocking gap.
type Limits struct {
	// Document bounds one YAML document, list item or other text that is parsed whole, in bytes.
	Document int64
	// Archive bounds a chart, or everything unpacked from one archive, in bytes.
	Archive int64
	// Memory bounds a worker, in bytes.
	Memory int64
	// Timeout bounds one job in a worker.
	Timeout time.Duration
}

// Default returns the limits that apply unless flags raise them.
func Default() Limits {
	return Limits{Document: 32 << 20, Archive: 256 << 20, Memory: 2 << 30, Timeout: 20 * time.Second}
}
