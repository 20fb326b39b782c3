// Command bench times upgradelint beside the peers on PATH, on inputs that it generates, and
// prints a Markdown table.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func main() {
	binary := flag.String("binary", "bin/upgradelint", "`path` of the binary to time")
	only := flag.String("only", "", "run the scenarios whose name holds this `text`")
	runs := flag.Int("runs", 5, "timed runs of each command")
	seed := flag.Uint64("seed", 1, "seed of the generated inputs")
	keep := flag.String("keep", "", "write the inputs to this `folder` and leave them there, to profile with")
	flag.Parse()
	if err := bench(*binary, *only, *keep, *runs, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(binary, only, keep string, runs int, seed uint64) error {
	chosen := slices.DeleteFunc(slices.Clone(scenarios), func(s scenario) bool { return !strings.Contains(s.name, only) })
	if at := slices.IndexFunc(chosen, func(s scenario) bool { return s.name == only }); at >= 0 {
		chosen = chosen[at : at+1] // drain-15000 is also the start of drain-150000
	}
	if len(chosen) == 0 || runs < 1 {
		return errors.New("nothing to run: check -only and -runs")
	}
	binary, err := filepath.Abs(binary)
	if err != nil {
		return err
	}
	fmt.Printf("Median of %d runs, seed %d, %s/%s, %d cores.\n\n", runs, seed, runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Scenario | Tool | Wall time | Ratio to upgradelint | Peak memory |\n|---|---|--:|--:|--:|")
	for _, s := range chosen {
		timings, err := s.measure(binary, keep, runs, rand.New(rand.NewPCG(seed, 0)))
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		for _, t := range timings {
			seconds := t.median().Seconds()
			fmt.Printf("| %s | %s | %.0f ms | %.2f | %.0f MB |\n",
				s.name, t.name, seconds*1e3, seconds/timings[0].median().Seconds(), float64(t.peak)/1e6)
		}
	}
	return nil
}
