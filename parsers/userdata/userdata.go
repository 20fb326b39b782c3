// Package userdata finds how a node's user data starts the kubelet. It keeps no values, as user
// data often holds secrets.
package userdata

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxSize bounds what is unpacked. EC2 takes 16 KB of user data.
const maxSize = 1 << 20

// Startup is what user data shows.
type Startup struct {
	// Flags are the kubelet's, without dashes and sorted.
	Flags []string
	// Bootstraps reports a call of AL2's bootstrap.sh.
	Bootstraps bool
	// EKS reports that the node joins an EKS cluster.
	EKS bool
}

type patterns struct{ encodedPart, comment, extraArgs, nodeadmFlags, flag, bootstrap *regexp.Regexp }

var compiled = sync.OnceValue(func() patterns {
	return patterns{
		encodedPart: regexp.MustCompile(`(?i)Content-Transfer-Encoding: *base64\n(?:.+\n)*?\n([A-Za-z0-9+/=\n]+)`),
		comment:     regexp.MustCompile(`(?m)(?:^|[ \t])#.*$`),
		extraArgs: regexp.MustCompile(`(?:--kubelet-extra-args[= \t]+|KUBELET_EXTRA_ARGS\+?=)` +
			`('[^']*'|"(?:[^"\\]|\\.)*"|\S+)|Environment=["']KUBELET_EXTRA_ARGS=(.*)`),
		nodeadmFlags: regexp.MustCompile(`\bflags"?:\s*(\[[^\]]*\]|(?:\s*- .*\n?)+)`),
		flag:         regexp.MustCompile(`(?:^|[\s"'\[,])--([a-z][a-z0-9-]*)(\$?)`),
		bootstrap:    regexp.MustCompile(`(?m)(?:^|&&|;)[ \t]*(?:(?:-|sudo|exec|(?:/bin/)?(?:ba)?sh|\w+=\S*)[ \t]+)*/etc/eks/bootstrap\.sh(?:\s|$)`),
	}
})

// Read takes a script, a nodeadm configuration or a MIME archive of them, plain, in base64 or also gzipped.
func Read(data string) Startup {
	if data == "" {
		return Startup{}
	}
	p, text := compiled(), decode(data)
	for _, part := range p.encodedPart.FindAllStringSubmatch(text, 16) {
		text += "\n" + decode(part[1])
	}
	text = strings.ReplaceAll(p.comment.ReplaceAllString(text, ""), "\\\n", " ")
	var arguments []string
	for _, match := range p.extraArgs.FindAllStringSubmatch(text, -1) {
		arguments = append(arguments, match[1:]...)
	}
	nodeadm := strings.Contains(text, "node.eks.aws/")
	if nodeadm {
		for _, match := range p.nodeadmFlags.FindAllStringSubmatch(text, -1) {
			arguments = append(arguments, match[1])
		}
	}
	bootstraps := p.bootstrap.MatchString(text)
	return Startup{Flags: Flags(arguments...), Bootstraps: bootstraps, EKS: bootstraps || nodeadm || strings.Contains(text, "[settings.kubernetes]")}
}

// Flags returns the sorted names of the flags in the kubelet's arguments.
func Flags(arguments ...string) (names []string) {
	for _, match := range compiled().flag.FindAllStringSubmatch(strings.Join(arguments, " "), -1) {
		if endsInVariable := match[2] != ""; !endsInVariable {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func decode(text string) string {
	if plain, err := base64.StdEncoding.DecodeString(text); err == nil {
		if zipped, err := gzip.NewReader(bytes.NewReader(plain)); err == nil {
			plain, _ = io.ReadAll(io.LimitReader(zipped, maxSize)) // What precedes a fault still counts.
		}
		text = string(plain)
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}
