package terraform

import (
	"reflect"
	"slices"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/helm"
	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// change is what a plan does to a resource. A side on which it does not exist has nil values.
type change struct {
	before, after resource.Resource
	replaced      bool
}

func newChange(address, resourceType string, place resource.Place) *change {
	side := resource.Resource{Address: address, Type: resourceType, Place: place}
	return &change{before: side, after: side}
}

// rolls reports whether a change replaces the nodes of a group.
func (c *change) rolls() bool {
	differ := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return !reflect.DeepEqual(c.before.Values[name], c.after.Values[name]) })
	}
	switch {
	case c.before.Values == nil || c.after.Values == nil:
		return false
	case c.after.Type == nodeGroupType:
		return c.replaced || differ("version", "release_version", "launch_template")
	case c.after.Type == scalingGroupType:
		return c.replaced || len(items(c.after.Values["instance_refresh"])) > 0 && differ("launch_template", "mixed_instances_policy")
	}
	return false
}

// reading is what a file has given so far.
type reading struct {
	input    *snapshot.Input
	releases []*helm.Declared
}

func (r *reading) fail(code string, line int, reason string) {
	r.input.Gaps = append(r.input.Gaps, snapshot.Gap{Code: code, Blocking: true, File: r.input.Path, Line: line, Reason: reason})
}

// add models both sides of a plan. In one that is partial, any role may have further policies.
func (r *reading) add(changes []*change, partial bool) {
	dropEchoes(changes)
	var before, after []resource.Resource
	for _, c := range changes {
		if c.rolls() {
			c.after.Values[rollsKey] = true
		}
		before, after = appendSide(before, c.before, partial), appendSide(after, c.after, partial)
	}
	deployed, planned := Model(before, nil), Model(after, nil)
	for _, release := range deployed.Releases {
		release.Before = true
	}
	r.input.Before = append(r.input.Before, deployed.Objects...)
	r.input.Objects = append(r.input.Objects, planned.Objects...)
	r.input.Gaps = append(r.input.Gaps, planned.Gaps...)
	r.releases = slices.Concat(r.releases, planned.Releases, deployed.Releases)
}

func appendSide(resources []resource.Resource, side resource.Resource, partial bool) []resource.Resource {
	if side.Values == nil {
		return resources
	}
	if partial && side.Type == roleType {
		side.Values["policies_unknown"] = true
	}
	return append(resources, side)
}

// dropEchoes takes from each planned role the policies that other resources gave it. The role
// repeats them from the state, even where the plan changes or removes those resources.
func dropEchoes(changes []*change) {
	given := map[grant]bool{}
	for _, c := range changes {
		for _, g := range grantsOf(c.before.Type, c.before.Values) {
			given[g] = true
		}
	}
	for _, c := range changes {
		if c.after.Type != roleType || c.after.Values == nil {
			continue
		}
		drop := func(attribute string, grantOf func(any) grant) {
			if list, ok := c.after.Values[attribute].([]any); ok && reflect.DeepEqual(list, c.before.Values[attribute]) {
				c.after.Values[attribute] = slices.DeleteFunc(slices.Clone(list), func(item any) bool { return given[grantOf(item)] })
			}
		}
		role := nameOfRole(&c.after)
		drop("managed_policy_arns", func(arn any) grant { return grant{role, scalar(arn), false} })
		drop("inline_policy", func(item any) grant {
			inline, _ := item.(map[string]any)
			return grant{role, scalar(inline["name"]), true}
		})
	}
}
