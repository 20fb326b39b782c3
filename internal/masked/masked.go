// Package masked recognises YAML that a later step turns into manifests: templates and encrypted files.
package masked

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// The codes of files that are not broken but cannot be read as they are.
const (
	GapTemplated = "templated-file"
	GapEncrypted = "encrypted-file"
)

// TemplatedGap reports a template that was not read.
func TemplatedGap(file string) snapshot.Gap {
	return snapshot.Gap{Code: GapTemplated, File: file, Reason: "the file is a template, so not all of it was read; render it and check the output"}
}

// EncryptedGap reports objects that were not read.
func EncryptedGap(file string) snapshot.Gap {
	return snapshot.Gap{Code: GapEncrypted, File: file, Reason: "encrypted objects were not read; decrypt the file and pipe it in to have them checked"}
}

// GitCrypt reports a file that git-crypt has locked.
func GitCrypt(head []byte) bool { return bytes.HasPrefix(head, []byte("\x00GITCRYPT")) }

// SOPS reports text with a value that SOPS has encrypted, beside the checksum that it adds to every document.
func SOPS(text []byte) bool {
	const value = "ENC[AES256_GCM,"
	if !bytes.Contains(text, []byte(value)) {
		return false
	}
	for line := range bytes.Lines(text) {
		key, _, found := bytes.Cut(line, []byte(value))
		if key = bytes.Trim(key, " \t\"':"); found && string(key) != "mac" && !bytes.HasSuffix(key, []byte("#")) {
			return true
		}
	}
	return false
}

// Ytt reports a ytt template. It is valid YAML, but its comments decide what it holds.
func Ytt(head []byte) bool { return bytes.Contains(head, []byte("#@")) && ytt().Match(head) }

var (
	ytt = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^\s*#@( ?load\(| (if|for|def) .*:\s*$|overlay/|data/values)|[:-] #@ \S`)
	})
	// bareAction is a template action outside quotes and comments.
	bareAction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^"'#]*(\{\{|\{%|\{#|<%|%\{)|^\s*\$\{`) })
	blockStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[:-] +[|>][-+\d]*\s*$`) })
)

// Template reports whether a template explains why text does not parse at a line, counted from 1.
// Actions in strings explain nothing elsewhere: alert rules and dashboards are full of them.
func Template(text []byte, faultLine int) bool {
	number, blockIndent := 0, -1
	for line := range strings.Lines(string(text)) {
		number++
		content := strings.TrimLeft(line, " \r\n")
		indent := len(line) - len(content)
		if content == "" || blockIndent >= 0 && indent > blockIndent {
			continue
		}
		atFault := number == faultLine && snapshot.Placeholder(line)
		if atFault || bareAction().MatchString(line) || nestsQuotes(line) {
			return true
		}
		if blockIndent = -1; blockStart().MatchString(line) {
			blockIndent = indent
		}
	}
	return false
}

// nestsQuotes finds a line such as name: "{{ include "x" . }}".
func nestsQuotes(line string) bool {
	before, rest, _ := strings.Cut(line, "{{")
	action, _, closed := strings.Cut(rest, "}}")
	return closed && slices.ContainsFunc([]string{`"`, `'`}, func(quote string) bool {
		return strings.Count(before, quote) == 1 && strings.Contains(action, quote) && !strings.Contains(action, `\`+quote)
	})
}
