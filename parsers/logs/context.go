package logs

import "strings"

// addContext fills a sighting's empty fields from the lines around it.
func (r *blockReader) addContext(i int) {
	s := &r.found[i]
	first, last := r.surroundings(s)
	// Other messages of the same kind bound the search. Repeats of this one do not, but what lies
	// beyond the one before has been searched for it already.
	var repeat *sighting
	low, high := first, last
	for j := i - 1; j >= 0 && r.found[j].last >= first; j-- {
		if other := &r.found[j]; other.sameKind(s.variant) && other.first != s.first {
			if low = other.last + 1; other.message[other.lead:] == s.message[s.lead:] && other.at == s.at {
				repeat, first = other, low
			}
			break
		}
	}
	for j := i + 1; j < len(r.found) && r.found[j].first <= last; j++ {
		if other := &r.found[j]; other.sameKind(s.variant) && other.first != s.first {
			// What follows a retry leads up to the next, as "evicting pod" does.
			high, last = other.first-1, other.first-1
			break
		}
	}
	if low == s.first && i > 1 && r.found[i-2].last+1 == r.found[i-1].first && r.found[i-2].sameKind(s.variant) {
		first = low // a flood of one kind has no surroundings
	}

	var text strings.Builder
	bounds := [2]int{0, 0}
	offset := 0
	for line := first; line <= last; line++ {
		if line == low {
			bounds[0] = text.Len()
		}
		if line == s.first {
			offset, line = text.Len(), s.last
			text.WriteString(s.message)
			text.WriteByte(' ')
		} else if part := r.line(line).text; part != "" {
			text.WriteString(part)
			if line == last || !r.spans[line].broken && !r.isCut(line) {
				text.WriteByte(' ')
			}
		}
		if line <= high {
			bounds[1] = text.Len()
		}
	}
	s.fields = r.fromContext(s.signature, s.fields, strings.TrimSuffix(text.String(), " "), offset+s.start, offset+s.end, bounds)
	if repeat != nil && s.fields.agrees(repeat.fields) {
		s.fields = s.fields.with(repeat.fields)
	}
}

func (p *page) isCut(i int) bool {
	return (p.line(i).full || p.fillsScreen(i)) && p.joint(i) >= likelyCut
}

// surroundings returns the lines near a message that are output of the same command.
func (p *page) surroundings(s *sighting) (first, last int) {
	for first = s.first; first > max(0, s.first-2*contextLines) && p.spans[s.first].start-p.spans[first-1].end < reachBytes; {
		// Short lines are those of pretty-printed JSON or YAML, where a name lies further off.
		if s.first-first >= contextLines && p.spans[s.first].start-p.spans[first].start > 1<<10 {
			break
		}
		if first--; p.startsCommand(first) {
			break
		}
	}
	for last = s.last; last < min(len(p.spans)-1, s.last+contextLines) && p.spans[last+1].start-p.spans[s.last].end < reachBytes; last++ {
		if p.startsCommand(last + 1) {
			break
		}
	}
	return first, last
}

func (p *page) startsCommand(i int) bool {
	return hasAnyPrefix(p.line(i).text, "$ ", "❯ ", "==== START", "==== END")
}
