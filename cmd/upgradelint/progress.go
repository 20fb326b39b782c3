package main

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mattn/go-isatty"
)

// showProgress keeps a line on a terminal's standard error once a run takes more than a second.
func showProgress() (read *atomic.Int64, stop func()) {
	if !isatty.IsTerminal(os.Stderr.Fd()) {
		return nil, func() {}
	}
	const eraseLine = "\r\x1b[K"
	read, done := new(atomic.Int64), make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() {
		for pause := time.Second; ; pause = time.Second / 5 {
			select {
			case <-done:
				fmt.Fprint(os.Stderr, eraseLine)
				return
			case <-time.After(pause):
				fmt.Fprintf(os.Stderr, "%sRead %d MB...", eraseLine, read.Load()/1e6)
			}
		}
	})
	return read, func() {
		close(done)
		writer.Wait()
	}
}
