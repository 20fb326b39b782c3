package logs

import (
	"strings"
	"testing"
)

func TestLiteralsAreFoundWhereverTheyAreSplit(t *testing.T) {
	f := builtIn(t).filter()
	for i, literal := range f.literals {
		if from, to := plainStretch(literal); to-from < 11 {
			continue
		}
		for split := range len(literal) {
			for _, gap := range []string{"\n", "\r\n│ ", "   │\n│ ", "\x1b[0m", `\n`, "\n" + actionsStamp} {
				for _, lead := range []string{"x ", "xx "} {
					found := false
					text := lead + strings.TrimSuffix(literal[:split], " ") + gap + literal[split:] + " and so on"
					f.search([]byte(text), func(which, _ int, _ bool) int {
						found = found || which == i
						return 0
					})
					if !found {
						t.Errorf("%q is not found in %q", literal, text)
					}
				}
			}
		}
	}
}
