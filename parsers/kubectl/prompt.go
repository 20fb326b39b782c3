package kubectl

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/textline"
)

// command is what a prompt line says of the output below it.
type command struct {
	namespace string
	// resource is set when the command asks for a single kind.
	resource resource
}

// IsPrompt reports a line on which a command was typed.
func IsPrompt(line []byte) bool {
	_, ok := cutPrompt(bytes.TrimSpace(line))
	return ok
}

// IsWarning reports what kubectl and helm write to standard error beside output that is whole.
func IsWarning(line []byte) bool {
	const klogDate = len("W0102")
	return textline.HasPrefix(line, "Warning: ", "WARNING: ", "Flag --") ||
		len(line) > klogDate && line[0] == 'W' && line[klogDate] == ' ' && isNumber(string(line[1:klogDate]))
}

// IsError reports a line in which kubectl says that it failed.
func IsError(line []byte) bool {
	const klogDate = len("E0102")
	return textline.HasPrefix(line, "Error from server", "error: ", "Unable to connect") ||
		len(line) > klogDate && (line[0] == 'E' || line[0] == 'I') && line[klogDate] == ' ' && isNumber(string(line[1:klogDate]))
}

// cutPrompt returns the command that follows a shell's prompt, or that stands without one.
func cutPrompt(text []byte) (typed []byte, ok bool) {
	const longestPrompt = 120
	if textline.HasPrefix(text, "kubectl get ", "kubectl describe ", "kubectl version", "helm list", "helm ls", "helm status ") {
		return text, true
	}
	head := text[:min(len(text), longestPrompt)]
	if sign := bytes.IndexByte(head, '$'); sign >= 0 && (sign == len(text)-1 || text[sign+1] == ' ') {
		if before := head[:sign]; sign == 0 || bytes.ContainsAny(before, "@~") && bytes.Count(before, []byte(" ")) <= 2 {
			return text[sign+1:], true
		}
	}
	for _, tool := range []string{" kubectl ", " helm ", " k get ", " k describe "} {
		if at := bytes.Index(head, []byte(tool)); at > 0 && isPromptSign(bytes.TrimSpace(head[:at])) {
			return text[at:], true
		}
	}
	return nil, false
}

func isPromptSign(before []byte) bool {
	return textline.HasPrefix(before, "➜") || slices.ContainsFunc([]string{"$", "#", ">", "%", "❯", "+", "λ"}, func(sign string) bool {
		return bytes.HasSuffix(before, []byte(sign))
	})
}

func parseCommand(typed string) (parsed command) {
	if strings.Contains(typed, ";") || strings.Contains(typed, "&&") {
		return parsed // there is no telling which command printed what
	}
	typed, _, _ = strings.Cut(typed, "|")
	words := strings.Fields(typed)
	if len(words) == 0 || !slices.Contains([]string{"kubectl", "k", "oc", "helm"}, path.Base(words[0])) {
		return parsed
	}
	var operands []string
	everywhere := false
	for i := 1; i < len(words); i++ {
		flag, value, attached := strings.Cut(words[i], "=")
		if !attached && i+1 < len(words) && takesValue(flag) {
			i++
			value = words[i]
		}
		switch {
		case flag == "-n" || flag == "--namespace":
			parsed.namespace = strings.Trim(value, `"'`)
		case strings.HasPrefix(flag, "-n"):
			parsed.namespace = flag[len("-n"):]
		case flag == "-A" || flag == "--all-namespaces":
			everywhere = true
		case !strings.HasPrefix(flag, "-"):
			operands = append(operands, flag)
		}
	}
	if everywhere || !isName(parsed.namespace) {
		parsed.namespace = ""
	}
	if len(operands) > 1 && words[0] != "helm" && (operands[0] == "get" || operands[0] == "describe") {
		if name, _, _ := strings.Cut(operands[1], "/"); name != "all" && isName(name) {
			parsed.resource = resourceNamed(name)
		}
	}
	return parsed
}

func takesValue(flag string) bool {
	return slices.Contains([]string{
		"-n", "--namespace", "-o", "--output", "-l", "--selector", "-L", "--context", "--kubeconfig", "--field-selector", "--sort-by",
	}, flag)
}
