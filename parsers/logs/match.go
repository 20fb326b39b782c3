package logs

import (
	"slices"
	"strings"
)

// match is a variant found in a message.
type match struct {
	*variant
	fields fields
	// at is the offset of the literal; start and end are those of the pattern's match.
	at, start, end int
}

// recogniser finds the variants in unwrapped messages, for one goroutine.
type recogniser struct {
	*searcher
	matcher *Matcher
	known   map[string][]match
}

func (m *Matcher) newRecogniser() *recogniser {
	return &recogniser{searcher: newSearcher(), matcher: m, known: map[string][]match{}}
}

// matches returns what a message holds, in the order of the variants. The caller must not change it.
func (r *recogniser) matches(text string) []match {
	found, known := r.known[text]
	if known {
		return found
	}
	var present []int
	r.matcher.filter().search([]byte(text), func(literal, _ int, whole bool) int {
		if whole && !slices.Contains(present, literal) {
			present = append(present, literal)
		}
		return 0
	})
	slices.Sort(present)
	for _, i := range present {
		found = r.appendMatches(found, r.matcher.variants[i], text)
	}
	if len(text) <= 1<<10 {
		if len(r.known) >= memoSize {
			clear(r.known)
		}
		r.known[text] = found
	}
	return found
}

func (r *recogniser) appendMatches(found []match, v *variant, text string) []match {
	var exceptions [][]int
	if v.unless != nil {
		unless := r.compiled(v.unless)
		if unless == nil {
			return found
		}
		exceptions = r.all(unless, text)
	}
	// literalIn finds a literal that overlaps a part of the text and that no exception overlaps.
	literalIn := func(start, end int) int {
		for at := indexFrom(text, v.literal, max(0, start-len(v.literal)+1)); at >= 0 && at < end; at = indexFrom(text, v.literal, at+1) {
			if !slices.ContainsFunc(exceptions, func(e []int) bool { return e[0] < at+len(v.literal) && at < e[1] }) {
				return at
			}
		}
		return -1
	}
	if v.pattern == nil {
		for at := literalIn(0, len(text)); at >= 0; at = literalIn(at+2*len(v.literal)-1, len(text)) {
			found = append(found, match{v, v.implied, at, at, at + len(v.literal)})
		}
		return found
	}
	c := r.compiled(v.pattern)
	for _, offsets := range r.all(c, text) {
		if at := literalIn(offsets[0], offsets[1]); at >= 0 {
			found = append(found, match{v, captured(c, text, offsets).with(v.implied), at, offsets[0], offsets[1]})
		}
	}
	return found
}

// overrides reports whether a variant's failure hides another's in the same message.
func (v *variant) overrides(other *variant) bool {
	return !v.recovery && !other.recovery && slices.Contains(v.signature.Overrides, other.signature.ID)
}

func (v *variant) sameKind(other *variant) bool {
	return v.signature == other.signature && v.recovery == other.recovery
}

// fromContext fills empty fields from the context patterns' matches nearest to a part of a text.
// A match that names something else than the fields do is about another failure. One that lies
// outside the bounds counts only if it names the same thing.
func (r *recogniser) fromContext(s *signature, own fields, text string, start, end int, bounds [2]int) fields {
	for _, p := range s.context {
		c := r.compiled(p)
		if c == nil || !c.adds(own) {
			continue
		}
		var nearest fields
		least := len(text) + 1
		for _, offsets := range r.all(c, text) {
			distance := max(0, start-offsets[1], offsets[0]-end)
			if distance >= least {
				continue
			}
			found := captured(c, text, offsets)
			if agree, shared := own.compare(found); agree && (shared > 0 || offsets[1] > bounds[0] && offsets[0] < bounds[1]) {
				nearest, least = found, distance
			}
		}
		own = own.with(nearest)
	}
	return own
}

// adds reports whether a pattern has a group for a field that is still empty.
func (c *compiled) adds(own fields) bool {
	return slices.ContainsFunc(c.SubexpNames(), func(name string) bool { return name != "" && own[name] == "" })
}

// excerpt returns the part of a message around a match, fit for display.
func excerpt(text string, m match) string {
	const length, lead = 300, 120
	// Leave out the rest of a logger's record.
	start, end := 0, max(m.end-1, m.at)
	if end += stringEnd(text[end:]); end < m.end {
		end = m.end
	}
	for _, opening := range [...]string{`"msg":"`, `message":"`, `"error":"`, ` err="`, ` msg="`, ` error="`} {
		if at := strings.LastIndex(text[:min(m.start, m.at)], opening); at >= 0 {
			start = max(start, at+len(opening))
		}
	}
	if start == 0 && !strings.HasPrefix(text, `{"`) {
		end = len(text)
	}
	// Masking comes before cutting, which could part a secret from what marks it as one.
	shown := mask(text[start:end])
	at := max(0, strings.Index(shown, m.literal))
	if len(shown) == end-start {
		at = m.at - start
	}
	from := max(0, min(at-lead, len(shown)-length))
	to := min(len(shown), from+length)
	part := strings.TrimSpace(strings.ToValidUTF8(shown[from:to], ""))
	if from > 0 {
		part = "…" + part
	}
	if to < len(shown) {
		part += "…"
	}
	return strings.Clone(part)
}
