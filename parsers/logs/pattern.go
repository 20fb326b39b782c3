package logs

import (
	"fmt"
	"hash/maphash"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

// pattern is a regular expression that is compiled on first use.
type pattern struct {
	compile func() (*compiled, error)
}

type compiled struct {
	*regexp.Regexp
	// required is text that every match holds.
	required string
	// digitsAlike says that the expression tells digits apart only within the numbered words.
	digitsAlike bool
	// numbered are its pieces of plain text that hold a digit, such as "ec2:".
	numbered []string
}

// newPattern returns nil for an empty source.
func newPattern(id, source string) *pattern {
	if source == "" {
		return nil
	}
	return &pattern{sync.OnceValues(func() (*compiled, error) {
		expression, err := regexp.Compile(source)
		if err != nil {
			return nil, fmt.Errorf("signature %s: %w", id, err)
		}
		tree, _ := syntax.Parse(source, syntax.Perl)
		c := &compiled{Regexp: expression, required: requiredText(tree), digitsAlike: true}
		c.studyDigits(tree)
		return c, nil
	})}
}

func requiredText(tree *syntax.Regexp) (longest string) {
	switch tree.Op {
	case syntax.OpLiteral:
		if tree.Flags&syntax.FoldCase == 0 {
			return string(tree.Rune)
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, part := range tree.Sub {
			if text := requiredText(part); len(text) > len(longest) {
				longest = text
			}
		}
	}
	return longest
}

func (c *compiled) studyDigits(tree *syntax.Regexp) {
	switch tree.Op {
	case syntax.OpLiteral:
		if text := string(tree.Rune); strings.ContainsAny(text, "0123456789") {
			c.numbered = append(c.numbered, text)
			c.digitsAlike = c.digitsAlike && tree.Flags&syntax.FoldCase == 0
		}
	case syntax.OpCharClass:
		for i := 0; i < len(tree.Rune); i += 2 {
			low, high := tree.Rune[i], tree.Rune[i+1]
			if low > '0' && low <= '9' || high >= '0' && high < '9' {
				c.digitsAlike = false
			}
		}
	}
	for _, part := range tree.Sub {
		c.studyDigits(part)
	}
}

// memoSize bounds each table of remembered results.
const memoSize = 2048

// searcher runs patterns for one goroutine. Texts that differ only in digits that a pattern cannot
// tell apart match at the same offsets, so retries with new counters and addresses cost one run.
type searcher struct {
	seed  maphash.Seed
	memo  map[searchKey][][]int
	shape []byte
	// fault is a pattern's failure to compile.
	fault error
}

type searchKey struct {
	pattern *compiled
	shape   uint64
}

func newSearcher() *searcher {
	return &searcher{seed: maphash.MakeSeed(), memo: map[searchKey][][]int{}}
}

// compiled returns nil for a faulty pattern.
func (s *searcher) compiled(p *pattern) *compiled {
	c, err := p.compile()
	if err != nil {
		s.fault = err
	}
	return c
}

// all returns the offsets of every match and its groups. The caller must not change them.
func (s *searcher) all(c *compiled, text string) [][]int {
	if c == nil || !strings.Contains(text, c.required) {
		return nil
	}
	key := searchKey{c, maphash.Bytes(s.seed, s.shapeOf(c, text))}
	found, known := s.memo[key]
	if !known {
		if found = c.FindAllStringSubmatchIndex(text, -1); len(found) > 8 {
			return found
		}
		if len(s.memo) >= memoSize {
			clear(s.memo)
		}
		s.memo[key] = found
	}
	return found
}

func (s *searcher) shapeOf(c *compiled, text string) []byte {
	shape := append(s.shape[:0], text...)
	// Every request has a new UUID, and no wording depends on its value.
	const uuid = "ffffffff-ffff-ffff-ffff-ffffffffffff"
	for dash := indexFrom(text, "-", min(8, len(text))); dash >= 0; dash = indexFrom(text, "-", dash+1) {
		if id := text[dash-8:]; hasShape(id, "????????-????-????-????-????????????") && strings.Trim(id[:len(uuid)], "0123456789abcdef-") == "" {
			copy(shape[dash-8:], uuid)
		}
	}
	if c.digitsAlike {
		for i, b := range shape {
			if isDigit(b) {
				shape[i] = '0'
			}
		}
		for _, word := range c.numbered {
			for at := indexFrom(text, word, 0); at >= 0; at = indexFrom(text, word, at+1) {
				shape = append(shape, 0xff, byte(at), byte(at>>8), byte(at>>16))
			}
			shape = append(shape, 0xfe)
		}
	}
	s.shape = shape
	return shape
}

func indexFrom(text, word string, from int) int {
	if at := strings.Index(text[from:], word); at >= 0 {
		return from + at
	}
	return -1
}

func isDigit(b byte) bool { return b-'0' <= 9 }
