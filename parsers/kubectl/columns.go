package kubectl

import (
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/textline"
)

// column says which words can be a cell. Rows are cut by that and not by position, because pasting
// and watching both destroy alignment.
type column struct {
	name string
	// starts tests the cell's first word. Nil allows any.
	starts func(string) bool
	// blank allows an empty cell, and phrase one of several words.
	blank, phrase bool
}

// row holds cells by their column's name.
type row map[string]string

type span struct{ start, end int }

// words splits a line at spaces, but keeps "27 (51s ago)" and "kubelet, node-1" together.
func words(line string) (spans []span) {
	const longestAside = 40
	for at := 0; at < len(line); {
		if line[at] == ' ' || line[at] == '\t' {
			at++
			continue
		}
		start, last := at, len(spans)-1
		adjacent := last >= 0 && spans[last].end == at-1 && line[at-1] == ' '
		joins := adjacent && line[at-2] == ','
		if adjacent && line[at] == '(' {
			if closing := strings.IndexByte(line[at:min(at+longestAside, len(line))], ')'); closing > 0 {
				at, joins = at+closing, true
			}
		}
		for at < len(line) && line[at] != ' ' && line[at] != '\t' {
			at++
		}
		if joins {
			spans[last].end = at
		} else {
			spans = append(spans, span{start, at})
		}
	}
	return spans
}

// cut shares a line's words out among the columns, or returns nil if they do not fit.
func cut(line string, spans []span, columns []column) row {
	c := cutter{line: line, spans: spans, columns: columns}
	c.fit(0, 0)
	return c.cells
}

type cutter struct {
	line    string
	spans   []span
	columns []column
	cells   row
	// tried keeps the search from going exponential.
	tried []bool
}

func (c *cutter) fit(index, word int) bool {
	if index == len(c.columns) {
		if word == len(c.spans) {
			c.cells = make(row, len(c.columns))
		}
		return c.cells != nil
	}
	col := c.columns[index]
	if col.blank || col.phrase {
		if c.tried == nil {
			c.tried = make([]bool, len(c.columns)*(len(c.spans)+1))
		}
		state := word*len(c.columns) + index
		if c.tried[state] {
			return false
		}
		c.tried[state] = true
	}
	if word < len(c.spans) && (col.starts == nil || col.starts(c.line[c.spans[word].start:c.spans[word].end])) {
		for last := word; last < len(c.spans) && (last == word || col.phrase); last++ {
			if c.fit(index+1, last+1) {
				c.cells[col.name] = c.line[c.spans[word].start:c.spans[last].end]
				return true
			}
		}
	}
	return col.blank && c.fit(index+1, word)
}

// headings returns the column names of a header line, or nil for any other line.
func headings(text []byte) (names []string) {
	const mostColumns = 64
	if !textline.HasPrefix(text, "NAME", "LAST SEEN", "EVENT") || slices.ContainsFunc(text, func(c byte) bool { return c >= 'a' && c <= 'z' }) {
		return nil
	}
	twoWords := []string{
		"NOMINATED NODE", "READINESS GATES", "MIN AVAILABLE", "MAX UNAVAILABLE", "ALLOWED DISRUPTIONS", "NODE SELECTOR", "LAST SEEN",
		"FIRST SEEN", "APP VERSION", "ACCESS MODES", "RECLAIM POLICY", "LAST SCHEDULE", "CREATED AT",
	}
	for word := range strings.FieldsSeq(string(text)) {
		if last := len(names) - 1; last >= 0 && slices.Contains(twoWords, names[last]+" "+word) {
			names[last] += " " + word
		} else {
			names = append(names, word)
		}
	}
	if len(names) < 2 || len(names) > mostColumns || !slices.Contains(names, "NAME") && !slices.Contains(names, "LAST SEEN") {
		return nil
	}
	return names
}

// commonColumn is a column that means the same for every kind. Of any other, anything is allowed.
func commonColumn(name string) column {
	switch name {
	case "EVENT":
		return column{name: name, starts: oneOf("ADDED", "MODIFIED", "DELETED")}
	case "NAMESPACE", "NAME":
		return column{name: name, starts: isObjectName}
	case "AGE":
		return column{name: name, starts: isAge}
	case "LABELS":
		return column{name: name, starts: isLabels}
	case "CREATED AT":
		return column{name: name, starts: func(text string) bool { return only(text, digits+"-:TZ") }}
	}
	return column{name: name, blank: true, phrase: true}
}
