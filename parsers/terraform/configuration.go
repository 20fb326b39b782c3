package terraform

import "github.com/go-json-experiment/json/jsontext"

// references maps the attributes that a configuration sets to what their expressions mention.
type references map[string][]string

// module is what a plan's configuration says about a module. It leaves out locals and dynamic blocks.
type module struct {
	// resources is by type and name, as in aws_iam_role.this.
	resources map[string]references
	calls     map[string]*module
	// inputs are set in the calling module.
	inputs, outputs references
}

type configuredResource struct {
	Address     string         `json:"address"`
	Expressions map[string]any `json:"expressions"`
}

func (m *module) read(s *stream) error {
	m.resources, m.calls = map[string]references{}, map[string]*module{}
	return s.members(func(name string) error {
		switch name {
		case "resources":
			return resources(s, func(entry *configuredResource, _ jsontext.Value, _ int) {
				m.resources[entry.Address] = referencesOf(entry.Expressions)
			})
		case "outputs":
			return m.outputs.read(s)
		case "module_calls":
			return s.members(func(name string) error {
				m.calls[name] = new(module)
				return m.calls[name].readCall(s)
			})
		}
		return s.SkipValue()
	})
}

func (m *module) readCall(s *stream) error {
	return s.members(func(name string) error {
		switch name {
		case "expressions":
			return m.inputs.read(s)
		case "module":
			return m.read(s)
		}
		return s.SkipValue()
	})
}

func (r *references) read(s *stream) error {
	var expressions map[string]any
	err := s.decode(&expressions)
	*r = referencesOf(expressions)
	return err
}

func referencesOf(expressions map[string]any) references {
	found := make(references, len(expressions))
	for name, expression := range expressions {
		found[name] = appendMentions(nil, expression)
	}
	return found
}

// appendMentions gathers the references of an expression, or of all those in a block.
func appendMentions(mentions []string, expression any) []string {
	switch expression := expression.(type) {
	case []any:
		for _, item := range expression {
			mentions = appendMentions(mentions, item)
		}
	case map[string]any:
		for name, member := range expression {
			if name == "references" {
				mentions = append(mentions, block(expression).texts(name)...)
			} else if name != "constant_value" {
				mentions = appendMentions(mentions, member)
			}
		}
	}
	return mentions
}
