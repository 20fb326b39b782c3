//go:build linux && !race

package worker

import "syscall"

// capMemory has the kernel refuse memory past the limit, which stops even one huge allocation.
func capMemory(limit uint64) {
	if syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: limit, Max: limit}) != nil {
		go watchMemory(limit)
	}
}
