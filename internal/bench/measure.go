package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// timing is a command and what its runs cost.
type timing struct {
	name, path string
	args       []string
	each       string
	exits      []int

	walls []time.Duration
	peak  int64
}

// measure times upgradelint, which comes first in the result, and the installed peers. They take
// turns, so that a busy moment on the machine hits all alike.
func (s scenario) measure(binary, keep string, runs int, random *rand.Rand) ([]*timing, error) {
	folder, err := os.MkdirTemp("", "upgradelint-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if keep != "" {
		folder = filepath.Join(keep, s.name)
		if err := os.MkdirAll(folder, 0o750); err != nil {
			return nil, err
		}
	}
	want, err := s.generate(folder, random)
	if err != nil {
		return nil, err
	}
	peers, err := installed(s.peers)
	if err != nil {
		return nil, err
	}
	ours := &timing{name: "upgradelint", path: binary, args: strings.Fields(s.args + " -o json"), exits: []int{1}}
	timings := append([]*timing{ours}, peers...)
	for range runs {
		var report bytes.Buffer
		if err := ours.run(folder, &report); err != nil {
			return nil, err
		}
		if err := want.foundIn(report.Bytes()); err != nil {
			return nil, err
		}
		for _, p := range peers {
			if err := p.run(folder, io.Discard); err != nil {
				return nil, err
			}
		}
	}
	return timings, nil
}

func (t *timing) run(folder string, output io.Writer) error {
	calls := [][]string{t.args}
	if t.each != "" {
		matches, err := fs.Glob(os.DirFS(folder), t.each)
		if err != nil {
			return err
		}
		calls = nil
		for _, match := range matches {
			calls = append(calls, append(slices.Clip(t.args), match))
		}
	}
	start := time.Now()
	for _, args := range calls {
		var complaints bytes.Buffer
		command := exec.Command(t.path, args...)
		command.Dir, command.Stdout, command.Stderr = folder, output, &complaints
		if err := command.Run(); err != nil && !slices.Contains(t.exits, command.ProcessState.ExitCode()) {
			return fmt.Errorf("%s: %w\n%s", t.name, err, &complaints)
		}
		t.peak = max(t.peak, peakMemory(command.ProcessState))
	}
	t.walls = append(t.walls, time.Since(start))
	return nil
}

func (t *timing) median() time.Duration {
	walls := slices.Sorted(slices.Values(t.walls))
	return (walls[(len(walls)-1)/2] + walls[len(walls)/2]) / 2
}

// foundIn checks a JSON report, because a fast run that is wrong does not count.
func (want planted) foundIn(text []byte) error {
	var report struct {
		Findings []struct{ Rule, Severity string }
	}
	if err := json.Unmarshal(text, &report); err != nil {
		return fmt.Errorf("reading the report: %w", err)
	}
	got := planted{}
	for _, found := range report.Findings {
		if found.Severity == "error" {
			got[found.Rule]++
		}
	}
	if !maps.Equal(got, want) {
		return fmt.Errorf("found the errors %v, but planted %v", got, want)
	}
	return nil
}
