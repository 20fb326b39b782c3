package addon

import (
	"slices"
	"strconv"
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// form is how an input shows an install, the most telling first.
type form int

const (
	asMainWorkload form = iota
	asOtherWorkload
	asEKSAddon
	asRelease
)

// install is one copy of an add-on.
type install struct {
	entry *knowledge.Addon
	form  form
	// object is what findings are about, and field is where it sets the version.
	object  *snapshot.Object
	field   string
	version version
	// instance is the name of the Helm release, if there is one.
	instance string
	subject  identity.Subject
	// stockRole reports a release whose ClusterRole is the one that its chart's version comes with.
	stockRole bool
	unread    []snapshot.UnreadValue
}

// sure reports that the inputs show this version in this cluster, as an error requires.
func (i *install) sure() bool { return !i.version.assumed && !i.object.Origin.Doubtful }

// flagValues returns the values of the container's --name flags, "true" for a bare one.
func (i *install) flagValues(name string) (values []string) {
	container := i.subject.Container
	words := strings.Fields(strings.Join(slices.Concat(container.Command, container.Args), " "))
	for at, word := range words {
		text, joined := strings.CutPrefix(word, "--"+name+"=")
		switch {
		case joined:
			values = append(values, strings.Trim(text, `"'`))
		case word != "--"+name:
		case at+1 < len(words) && !strings.HasPrefix(words[at+1], "-"):
			values = append(values, words[at+1])
		default:
			values = append(values, "true")
		}
	}
	return values
}

// flag returns the value that counts of a flag that takes one.
func (i *install) flag(name string) string {
	if values := i.flagValues(name); len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

func (i *install) switchedOn(name string) bool {
	on, _ := strconv.ParseBool(i.flag(name))
	return on
}

// meets tests a condition of the table: name=value, the name of a boolean flag, or nothing.
func (i *install) meets(condition string) bool {
	if name, value, valued := strings.Cut(condition, "="); valued {
		return slices.Contains(i.flagValues(name), value)
	}
	return condition == "" || i.switchedOn(condition)
}

// sameAs reports whether two sightings, in any form, are of one install.
func (i *install) sameAs(other *install) bool {
	here, there := i.subject.Object.Namespace, other.subject.Object.Namespace
	switch {
	case i.entry != other.entry, here != "" && there != "" && here != there:
		return false
	case i.object.Kind == other.object.Kind && i.object.Name == other.object.Name:
		return true
	case i.form == other.form && (i.entry.Copies || i.form >= asEKSAddon):
		return false
	case i.form == asEKSAddon || other.form == asEKSAddon:
		return !i.entry.Copies || i.instance == other.instance
	}
	return !i.entry.Copies || i.instance != "" && i.instance == other.instance
}

// previous finds the same install among older ones. Charts differ in whether they write a
// namespace and may rename the workload, so the only copy of an add-on matches too.
func (i *install) previous(older, current []*install) *install {
	if at := slices.IndexFunc(older, i.sameAs); at >= 0 {
		return older[at]
	}
	if candidates := i.kin(older); len(candidates) == 1 && len(i.kin(current)) == 1 {
		return candidates[0]
	}
	return nil
}

func (i *install) kin(installs []*install) []*install {
	return slices.DeleteFunc(slices.Clone(installs), func(other *install) bool { return other.entry != i.entry })
}
