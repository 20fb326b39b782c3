// Package parallel spreads work over the cores and keeps results in input order.
package parallel

import (
	"iter"
	"runtime"
	"slices"
	"sync"
)

// Map applies work to every item.
func Map[In, Out any](items []In, work func(In) Out) []Out {
	if len(items) == 1 {
		return []Out{work(items[0])}
	}
	return Stream(slices.Values(items), work)
}

// Stream is Map for items that are still being produced. The producer runs at most a few items ahead.
func Stream[In, Out any](items iter.Seq[In], work func(In) Out) []Out {
	type job struct {
		item   In
		result *Out
	}
	cores := runtime.GOMAXPROCS(0)
	jobs := make(chan job, cores)
	var workers sync.WaitGroup
	var slots []*Out
	for item := range items {
		if len(slots) < cores {
			workers.Go(func() {
				for next := range jobs {
					*next.result = work(next.item)
				}
			})
		}
		slots = append(slots, new(Out))
		jobs <- job{item, slots[len(slots)-1]}
	}
	close(jobs)
	workers.Wait()
	results := make([]Out, len(slots))
	for i, slot := range slots {
		results[i] = *slot
	}
	return results
}
