package logs

import (
	"bytes"
	"encoding/binary"
	"strings"
)

// The filter samples the text rather than read all of it: eight bytes at every fourth offset for
// long literals, and four at every second for short ones. A stretch of a literal is sure to be
// sampled if it has the span below, so a literal of two spans is found wherever a wrap splits it.
const (
	longGram, longSpan   = 8, 11
	shortGram, shortSpan = 4, 5

	hashBits   = 18
	multiplier = 0x9E3779B97F4A7C15
)

// filter finds literals, and the pieces that wrapping leaves of them.
type filter struct {
	literals []string
	sampled  [1 << hashBits / 64]uint64
	grams    map[uint32][]gram
	// tiny are the literals that are too short to be sampled.
	tiny []int
}

// gram is a place in a literal.
type gram struct{ literal, offset int }

func hashGram(bytes uint64) uint32 { return uint32(bytes * multiplier >> (64 - hashBits)) }

func newFilter(literals []string) *filter {
	f := &filter{literals: literals, grams: map[uint32][]gram{}}
	for i, literal := range literals {
		if len(literal) < shortSpan {
			f.tiny = append(f.tiny, i)
			continue
		}
		from, to := plainStretch(literal)
		size, span := shortGram, shortSpan
		if to-from > 2*longSpan {
			size, span = longGram, longSpan
		}
		starts := []int{from, to - span}
		if to-from > 3*span {
			starts = append(starts, (from+to-span)/2)
		}
		for _, start := range starts {
			for offset := start; offset+size <= start+span; offset++ {
				var word [8]byte
				copy(word[:], literal[offset:offset+size])
				hash := hashGram(binary.LittleEndian.Uint64(word[:]))
				f.sampled[hash/64] |= 1 << (hash % 64)
				f.grams[hash] = append(f.grams[hash], gram{i, offset})
			}
		}
	}
	return f
}

// plainStretch finds the longest part of a literal that quoting leaves as it is.
func plainStretch(literal string) (from, to int) {
	start := 0
	for i := 0; i <= len(literal); i++ {
		if i == len(literal) || strings.IndexByte(`"\<>&`, literal[i]) >= 0 {
			if i-start > to-from {
				from, to = start, i
			}
			start = i + 1
		}
	}
	if to-from < shortSpan {
		return 0, len(literal)
	}
	return from, to
}

func (f *filter) has(bytes uint64) uint64 {
	hash := hashGram(bytes)
	return f.sampled[hash/64] >> (hash % 64) & 1
}

// next returns the first offset from a given one whose samples may be of a literal.
func (f *filter) next(text []byte, at int) int {
	for ; at+8 <= len(text); at += 4 {
		word := binary.LittleEndian.Uint64(text[at : at+8])
		if f.has(word)|f.has(uint64(uint32(word)))|f.has(uint64(uint32(word>>16))) != 0 {
			break
		}
	}
	return at
}

// search calls found with the offsets at which a literal or a piece of one lies, in no strict order.
// Found returns the offset before which nothing more is of interest.
func (f *filter) search(text []byte, found func(literal, at int, whole bool) (resume int)) {
	for at := f.next(text, 0); at < len(text); at = f.next(text, at) {
		var padded [8]byte
		copy(padded[:], text[at:])
		word := binary.LittleEndian.Uint64(padded[:])
		resume := at + 4
		for i, sample := range [...]uint64{word, uint64(uint32(word)), uint64(uint32(word >> 16))} {
			if f.has(sample) == 0 {
				continue
			}
			start := min(at+i/2*2, len(text))
			for _, g := range f.grams[hashGram(sample)] {
				if piece, whole := extend(text, start, f.literals[g.literal], g.offset); piece {
					resume = max(resume, found(g.literal, start, whole))
				}
			}
		}
		at = resume
	}
	for _, i := range f.tiny {
		for at := 0; at < len(text); at++ {
			skip := bytes.Index(text[at:], []byte(f.literals[i]))
			if skip < 0 {
				break
			}
			at += skip
			found(i, at, true)
		}
	}
}

// extend compares outwards from a sample. A piece is a fair part of the literal that ends only
// where a wrapper may have broken in.
func extend(text []byte, at int, literal string, offset int) (piece, whole bool) {
	after, before := 0, 0
	for offset+after < len(literal) && at+after < len(text) && text[at+after] == literal[offset+after] {
		after++
	}
	if after < shortGram || offset+after < len(literal) && !breaksAt(text, at+after) {
		return false, false
	}
	for before < offset && before < at && text[at-before-1] == literal[offset-before-1] {
		before++
	}
	length := before + after
	if length == len(literal) {
		return true, true
	}
	return length >= min((len(literal)-1)/2, longSpan) && (before == offset || resumesAt(text, at-before)), false
}

// breaksAt reports the start of a line end, padding, a border, a colour code or an escape.
func breaksAt(text []byte, at int) bool {
	if at >= len(text) {
		return true
	}
	if text[at] == ' ' {
		if text[at-1] == ' ' || at+1 == len(text) {
			return true
		}
		at++
	}
	b := text[at]
	return b <= ' ' || b >= 0x80 || b == '\\' || b == '[' || b == '^'
}

// resumesAt reports what may be the end of a line's prefix, a colour code or an escape.
func resumesAt(text []byte, at int) bool {
	if at == 0 || text[at] == ' ' || text[at-1] <= ' ' || text[at-1] >= 0x80 {
		return true
	}
	return bytes.ContainsAny(text[max(0, at-6):at], `\[`)
}
