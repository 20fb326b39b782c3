// Package kube holds the small Kubernetes value types that every layer shares.
package kube

import (
	"fmt"
	"strconv"
	"strings"
)

// Version is a Kubernetes minor release: 24 stands for 1.24. Zero means unknown.
type Version int

// ParseVersion accepts "1.30", "v1.30.2" and vendor forms such as "v1.30.2-eks-abc" or "1.30+".
func ParseVersion(text string) (Version, error) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(strings.TrimSpace(text), "vV"), "1.")
	if end := strings.IndexAny(rest, ".-+"); end >= 0 {
		rest = rest[:end]
	}
	minor, err := strconv.Atoi(rest)
	if !ok || err != nil || minor <= 0 || minor > 999 {
		return 0, fmt.Errorf("%q is not a Kubernetes version such as 1.33", text)
	}
	return Version(minor), nil
}

// VersionOf is ParseVersion for text that may hold no version at all.
func VersionOf(text string) Version {
	version, _ := ParseVersion(text)
	return version
}

func (v Version) String() string {
	if v == 0 {
		return ""
	}
	return "1." + strconv.Itoa(int(v))
}

// MarshalText writes the version as users do.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what ParseVersion does, and an empty text as unknown.
func (v *Version) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*v = 0
		return nil
	}
	*v, err = ParseVersion(string(text))
	return err
}
