// Package textline answers the small questions that parsers ask of lines, without copying them.
package textline

import "bytes"

// Breaks counts the line ends in a text.
func Breaks(text []byte) int { return bytes.Count(text, []byte("\n")) }

// Indent counts the spaces and tabs that a line starts with.
func Indent(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " \t")) }

// HasPrefix reports whether a text starts with any of the prefixes.
func HasPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix {
			return true
		}
	}
	return false
}
