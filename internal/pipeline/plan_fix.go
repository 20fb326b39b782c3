package pipeline

import (
	"cmp"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/patch"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// attempt is one way to make a change: an edit to a file, or failing that --set flags.
type attempt struct {
	change finding.Change
	edit   *finding.Edit
	values []patch.Value
	// late marks an edit to a chart's template, which is tried only after all its values.
	late bool
}

func (a attempt) set() (flags []string) {
	for _, value := range a.values {
		flags = append(flags, value.Key+"="+value.Text)
	}
	return flags
}

// planner turns changes to objects into edits where the user would make them.
type planner struct {
	*run
	// generated holds the inputs that nobody edits, such as plans.
	generated map[string]bool
	texts     map[string]*patch.File
}

// file is empty for one that cannot be edited.
func (p *planner) file(name string) *patch.File {
	if p.texts[name] == nil {
		p.texts[name] = patch.NewFile(name, p.editableText(name))
	}
	return p.texts[name]
}

func (p *planner) editableText(name string) string {
	info, err := p.stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > p.Limits.Archive || p.generated[name] {
		return ""
	}
	file, err := p.open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	var text strings.Builder
	text.Grow(int(info.Size()))
	if _, err := io.Copy(&text, file); err != nil {
		return ""
	}
	return text.String()
}

func (p *planner) attempts(f *finding.Finding) (attempts []attempt) {
	for _, change := range f.Changes {
		if subject := change.Subject; subject != nil && !subject.Origin.Live && !subject.Origin.Stored {
			attempts = append(attempts, p.ways(change)...)
		}
	}
	attempts = slices.DeleteFunc(attempts, func(a attempt) bool { return a.edit == nil && a.values == nil })
	slices.SortStableFunc(attempts, func(a, b attempt) int { return map[bool]int{true: 1}[a.late] - map[bool]int{true: 1}[b.late] })
	return attempts
}

func leaf(field string) string { return field[strings.LastIndexByte(field, '.')+1:] }

func sibling(key, name string) string { return strings.TrimSuffix(key, leaf(key)) + name }

// onLine makes a change to the key on one line.
func (p *planner) onLine(change finding.Change, at snapshot.Position, key string) *finding.Edit {
	switch file := p.file(at.File); {
	case change.Pattern != "":
		return file.Substitute(at.Line, change.Reach, change.Pattern, change.Value)
	case change.Remove:
		return file.Remove(at.Line, key)
	case change.Beside != "":
		return file.AddBefore(at.Line, key, leaf(change.Field), change.Value)
	default:
		return file.Set(at.Line, key, cmp.Or(change.Rename, key), change.Value)
	}
}

func (p *planner) ways(change finding.Change) []attempt {
	field := cmp.Or(change.Beside, change.Field)
	if change.Key != "" {
		return p.inValues(change, []patch.Value{{Key: change.Key, Text: change.Value}}, snapshot.Location{})
	}
	at := change.Subject.Locate(field)
	if change.Subject.Origin.Release == nil {
		return []attempt{{change: change, edit: p.onLine(change, at.Position, leaf(field))}}
	}
	var ways []attempt
	for _, values := range p.valuesFor(change, at) {
		ways = append(ways, p.inValues(change, values, at)...)
	}
	if at.ValuesKey == "" {
		ways = append(ways, attempt{change: change, edit: p.onLine(change, at.Position, leaf(field)), late: true})
	}
	return ways
}

// valuesFor lists the sets of values that could make a change to a rendered object.
func (p *planner) valuesFor(change finding.Change, at snapshot.Location) (sets [][]patch.Value) {
	key, name := at.ValuesKey, cmp.Or(change.Rename, leaf(change.Field))
	switch {
	case change.Pattern != "":
	case change.Rename != "" && spellsOut(at.Template, leaf(change.Field)) && !p.mentions(at.Template.File, name):
		// The template has no way to write the other field.
	case key == "" || change.Beside != "":
		for _, parent := range p.parentKeys(change.Subject, name) {
			sets = append(sets, []patch.Value{{Key: parent + name, Text: change.Value}})
		}
	case change.Remove:
		sets = append(sets, []patch.Value{{Key: key, Text: "null"}})
	case change.Rename != "": // Helm merges values with the chart's defaults, so the old key has to be nulled.
		sets = append(sets, []patch.Value{{Key: sibling(key, name), Text: change.Value}, {Key: key, Text: "null"}})
	default:
		sets = append(sets, []patch.Value{{Key: key, Text: change.Value}})
	}
	return sets
}

func spellsOut(at *snapshot.Position, key string) bool {
	return at != nil && strings.HasPrefix(strings.TrimSpace(at.Excerpt), key+":")
}

func (p *planner) mentions(file, word string) bool {
	return slices.ContainsFunc(p.file(file).Lines, func(line string) bool { return strings.Contains(line, word) })
}

// parentKeys guesses, from what an object's template reads, under which keys a missing value would go.
func (p *planner) parentKeys(object *snapshot.Object, name string) (parents []string) {
	prefix := ""
	for _, sub := range object.Origin.Release.Release.Subcharts {
		if strings.HasPrefix(object.Origin.Template, sub.Folder) {
			prefix = sub.ValuesKey + "."
		}
	}
	pattern := `\.Values\.([\w.]*?)` + regexp.QuoteMeta(name) + `\b`
	if object.Budget != nil {
		pattern += `|\.Values\.([\w.]*?(?i:disruptionBudget|pdb))\b`
	}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(strings.Join(p.file(object.Origin.File).Lines, ""), -1) {
		parent := prefix + strings.TrimPrefix(strings.TrimSuffix(strings.Join(match[1:], ""), ".")+".", ".")
		if !slices.Contains(parents, parent) && len(parents) < 2 {
			parents = append(parents, parent)
		}
	}
	return parents
}

// inValues sets values in the user's file that has the key, else in their last one, else in the chart's own.
func (p *planner) inValues(change finding.Change, values []patch.Value, at snapshot.Location) (ways []attempt) {
	release := cmp.Or(change.Subject.Origin.Release, change.Subject)
	chart, target := path.Dir(release.Origin.File), ""
	if path.Base(release.Origin.File) == "Chart.yaml" {
		target = path.Join(chart, "values.yaml")
	}
	usersOwn := at.Template != nil && !strings.HasPrefix(path.Clean(at.File), strings.TrimPrefix(chart+"/", "./")) || slices.Contains(p.Helm.Files, at.File)
	switch {
	case usersOwn:
		target = at.File
	case len(p.Helm.Files) > 0 && target != "":
		target = p.Helm.Files[len(p.Helm.Files)-1]
	}
	public := slices.Clone(values)
	for i := range public { // Istio keeps its defaults under a key that users must not set.
		public[i].Key = strings.TrimPrefix(public[i].Key, "_internal_defaults_do_not_set.")
	}
	if target == at.File && change.Beside == "" && !change.Remove {
		ways = append(ways, attempt{change: change, values: public, edit: p.onLine(change, at.Position, leaf(at.ValuesKey))})
	}
	byFlag := at.ValuesKey != "" && at.Template == nil
	if _, err := p.stat(target); err == nil && !byFlag && !p.generated[target] {
		ways = append(ways, attempt{change: change, values: public, edit: p.file(target).SetValues(public)})
	}
	if ways = slices.DeleteFunc(ways, func(a attempt) bool { return a.edit == nil }); len(ways) == 0 && target != "" {
		return []attempt{{change: change, values: public}}
	}
	return ways
}
