package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is the garbage allowed between collections while the heap is small.
const headroom = 44 << 20

// paceCollector trades Go's rule, collect whenever the heap doubles, for one that suits a short
// run: hardly ever while the heap is small, and a little sooner once a dump has made it large.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	const floor = 4 << 20 // the runtime's own least heap, which it scales by the same percentage
	debug.SetGCPercent(max(int(100*headroom/max(live[0].Value.Uint64(), floor)), 60))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
