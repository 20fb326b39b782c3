package helm

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"text/template/parse"
)

// `or X` takes any further arguments and gives X, so it can stand in for any function.
const (
	fixedText        = `or "c3RhbmQtaW4="`
	fixedCertificate = `or (dict "Cert" "certificate" "Key" "key")`
)

// standIn is a template function that would make renders differ, and the text that replaces its
// name. The engine has no way to swap a function. Skipping key generation also saves up to a second.
type standIn struct{ function, text string }

var standIns = []standIn{
	{"now", `(toDate "2006-01-02" "2030-01-01")`},
	{"ago", `or "1h0m0s"`},
	{"uuidv4", `(print "abcdef00-0000-4000-8000-000000000000")`},
	{"randInt", "min"},
	{"shuffle", "toString"},
	{"randBytes", fixedText}, {"bcrypt", fixedText}, {"htpasswd", fixedText},
	{"derivePassword", fixedText}, {"genPrivateKey", fixedText},
	{"genCA", fixedCertificate}, {"genCAWithKey", fixedCertificate}, {"buildCustomCert", fixedCertificate},
	{"genSelfSignedCert", fixedCertificate}, {"genSelfSignedCertWithKey", fixedCertificate},
	{"genSignedCert", fixedCertificate}, {"genSignedCertWithKey", fixedCertificate},
	{"mustToYaml", "toYaml"}, // New in Helm 4.
	// The text of these depends on where they stand.
	{function: "randAlpha"}, {function: "randAlphaNum"}, {function: "randAscii"}, {function: "randNumeric"},
	{function: "keys"},
}

// withStandIns rewrites a template so that it renders the same every time. Lines do not move.
func withStandIns(name string, text []byte) []byte {
	if !slices.ContainsFunc(standIns, func(s standIn) bool { return callsFunction(text, s.function) }) {
		return text
	}
	var edits []edit
	for treeName, tree := range parseTemplate(name, string(text)) {
		calls := 0
		eachNode(tree.Root, func(node parse.Node) {
			call, ok := node.(*parse.IdentifierNode)
			if !ok {
				return
			}
			index := slices.IndexFunc(standIns, func(s standIn) bool { return s.function == call.Ident })
			switch offset := int(call.Pos); {
			case index < 0:
			case call.Ident == "keys":
				edits = append(edits, edit{offset: endOfCommand(text, offset), text: " | sortAlpha "})
			case standIns[index].text == "":
				calls++
				edits = append(edits, edit{offset, len(call.Ident), fixedRandom(call.Ident, fmt.Sprint(treeName, calls))})
			default:
				edits = append(edits, edit{offset, len(call.Ident), standIns[index].text})
			}
		})
	}
	return applyEdits(text, edits)
}

// callsFunction is a quick test that spares most files a parse. It may say yes wrongly, never no.
func callsFunction(text []byte, function string) bool {
	isLetter := func(i int) bool { return i >= 0 && i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z' }
	for from := 0; ; {
		at := bytes.Index(text[from:], []byte(function))
		if at < 0 {
			return false
		}
		at += from
		from = at + len(function)
		if !isLetter(at-1) && !isLetter(from) {
			return true
		}
	}
}

// fixedRandom is a call that takes a length and gives text which differs from site to site,
// so that objects with random names stay apart.
func fixedRandom(function, site string) string {
	letters := sha256.Sum256([]byte(site))
	for i, b := range letters {
		if function == "randNumeric" {
			letters[i] = '1' + b%9
		} else {
			letters[i] = "bcdghjkmpqrstvwx"[b%16] // No word of these is a YAML boolean.
		}
	}
	return fmt.Sprintf(`printf "%%0[2]*.[2]*[1]s" %q`, letters[:])
}

var commandTokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|` + "`[^`]*`" + `|[()|]|(?:\s-)?}}`)
})

// endOfCommand finds where the command at offset stops; the syntax tree only has starts.
func endOfCommand(text []byte, offset int) int {
	for depth := 0; ; {
		token := commandTokens().FindIndex(text[offset:])
		if token == nil {
			return len(text)
		}
		switch first := text[offset+token[0]]; {
		case first == '"' || first == '\'' || first == '`':
		case first == '(':
			depth++
		case depth == 0:
			return offset + token[0]
		case first == ')':
			depth--
		}
		offset += token[1]
	}
}
