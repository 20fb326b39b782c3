//go:build !linux || race

package worker

// capMemory polls, since RLIMIT_DATA covers mapped memory only on Linux, where it would also
// count the race detector's shadow memory.
func capMemory(limit uint64) { go watchMemory(limit) }
