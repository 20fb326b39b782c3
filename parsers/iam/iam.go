// Package iam reads IAM policies.
package iam

import "github.com/upgradelint/upgradelint/internal/snapshot"

func ParsePolicy(text []byte) (*snapshot.Policy, bool) { return nil, false }
func Is(head []byte) bool                              { return false }
func Read(text []byte, file string) *snapshot.Input    { return nil }
