package helm

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
)

// maxCalls bounds the calls that are followed. Later ones count as reading all that they are given.
const maxCalls = 20000

// flow follows data through every branch of a chart's templates, without running them.
// Whatever it cannot follow counts as read, so it errs only towards silence.
type flow struct {
	// defined holds the trees of each template name; several charts may define one.
	defined map[string][]*parse.Tree
	// snippets are the texts that tpl could be given. A nil one did not parse.
	snippets []*parse.Tree
	followed map[call]bool
	active   map[*parse.Tree]bool
}

type call struct {
	tree     *parse.Tree
	argument string
}

// frame is what a template sees at one point.
type frame struct {
	dot       term
	variables map[string]*term
	looping   bool
}

func (f *flow) addFile(name, text string) {
	for treeName, tree := range parseTemplate(name, text) {
		f.defined[treeName] = append(f.defined[treeName], tree)
		eachNode(tree.Root, func(node parse.Node) {
			if literal, ok := node.(*parse.StringNode); ok {
				f.addSnippet(literal.Text)
			}
		})
	}
}

func (f *flow) addSnippet(text string) {
	if !strings.Contains(text, "{{") {
		return
	}
	trees := parseTemplate("", text)
	if trees == nil && (strings.Contains(text, "Values") || strings.Contains(text, "include")) {
		f.snippets = append(f.snippets, nil)
	}
	for name, tree := range trees {
		if name == "" {
			f.snippets = append(f.snippets, tree)
		} else {
			f.defined[name] = append(f.defined[name], tree)
		}
	}
}

// enter follows templates that are called with an argument.
func (f *flow) enter(trees []*parse.Tree, argument term) {
	identity := argument.identity()
	for _, tree := range trees {
		switch key := (call{tree, identity}); {
		case identity == "" || f.followed[key]:
		case tree == nil || f.active[tree] || len(f.followed) > maxCalls:
			argument.useWhole()
		default:
			f.followed[key], f.active[tree] = true, true
			root := either(argument)
			f.list(tree.Root, frame{dot: root, variables: map[string]*term{"$": &root}})
			delete(f.active, tree)
		}
	}
}

func (f *flow) list(list *parse.ListNode, at frame) {
	if list == nil {
		return
	}
	at.variables = maps.Clone(at.variables)
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.ActionNode:
			if result := f.pipe(node.Pipe, at); len(node.Pipe.Decl) == 0 {
				result.useWhole()
			}
		case *parse.TemplateNode:
			if node.Pipe != nil {
				f.enter(f.defined[node.Name], f.pipe(node.Pipe, at))
			}
		default:
			if branch := branchOf(node); branch != nil {
				f.branch(branch, at)
			}
		}
	}
}

func (f *flow) branch(branch *parse.BranchNode, at frame) {
	at.variables = maps.Clone(at.variables)
	subject := f.pipe(branch.Pipe, at)
	inside := at
	if branch.NodeType == parse.NodeWith {
		inside.dot = either(subject)
	}
	if branch.NodeType == parse.NodeRange {
		subject.useWhole()
		inside.dot, inside.looping = term{}, true
	}
	f.list(branch.List, inside)
	f.list(branch.ElseList, at)
}

func (f *flow) pipe(pipe *parse.PipeNode, at frame) term {
	var piped []term
	for _, command := range pipe.Cmds {
		piped = []term{f.command(command, piped, at)}
	}
	result := piped[0]
	for _, variable := range pipe.Decl {
		name := variable.Ident[0]
		if known := at.variables[name]; pipe.IsAssign && known != nil {
			*known = either(*known, result)
			if at.looping { // The next round could read it in a statement that was already passed.
				result.useWhole()
			}
		} else {
			at.variables[name] = new(either(result))
		}
	}
	return result
}

func (f *flow) command(command *parse.CommandNode, piped []term, at frame) term {
	var arguments []term
	for _, node := range command.Args[1:] {
		arguments = append(arguments, f.operand(node, at))
	}
	arguments = append(arguments, piped...)
	function, ok := command.Args[0].(*parse.IdentifierNode)
	if !ok {
		either(arguments...).useWhole()
		return f.operand(command.Args[0], at)
	}
	if function.Ident == "include" && len(arguments) == 2 {
		f.include(command.Args[1], arguments[0], arguments[1])
		return term{}
	}
	return f.function(function.Ident, arguments)
}

func (f *flow) operand(node parse.Node, at frame) term {
	switch node := node.(type) {
	case *parse.DotNode:
		return at.dot
	case *parse.FieldNode:
		return at.dot.fields(node.Ident)
	case *parse.VariableNode:
		if variable := at.variables[node.Ident[0]]; variable != nil {
			return variable.fields(node.Ident[1:])
		}
	case *parse.ChainNode:
		return f.operand(node.Node, at).fields(node.Field)
	case *parse.PipeNode:
		return f.pipe(node, at)
	case *parse.StringNode:
		return term{literal: node.Text}
	case *parse.NumberNode:
		return term{literal: node.Text}
	}
	return term{}
}

// include follows a computed name into every template that it could be.
func (f *flow) include(nameNode parse.Node, name, argument term) {
	if name.literal != "" {
		f.enter(f.defined[name.literal], argument)
		return
	}
	name.useWhole()
	namesFile := strings.Contains(nameNode.String(), ".Template.BasePath")
	for _, candidate := range slices.Sorted(maps.Keys(f.defined)) {
		if !namesFile || strings.Contains(candidate, "/templates/") && mayName(nameNode, candidate) {
			f.enter(f.defined[candidate], argument)
		}
	}
}

// mayName rules a file out when the expression spells the name of another one.
func mayName(expression parse.Node, file string) bool {
	possible := true
	eachNode(expression, func(node parse.Node) {
		if part, ok := node.(*parse.StringNode); ok && strings.HasPrefix(part.Text, "/") && !strings.Contains(part.Text, "%") {
			possible = possible && strings.Contains(file, part.Text)
		}
	})
	return possible
}

// function knows the functions that pass data on or pick from it. Any other reads all it is given.
func (f *flow) function(name string, arguments []term) term {
	switch count := len(arguments); {
	case slices.Contains([]string{"default", "coalesce", "or", "and", "ternary", "required", "deepCopy", "mustDeepCopy"}, name):
		return either(arguments...)
	case slices.Contains([]string{"not", "empty", "kindIs", "kindOf", "typeIs", "typeOf"}, name):
		return term{}
	case (name == "index" || name == "get" || name == "hasKey") && count > 0:
		either(arguments[1:]...).useWhole()
		return either(arguments[0].index(arguments[1:]))
	case name == "dig" && count > 2:
		either(arguments[:count-2]...).useWhole()
		return either(arguments[count-1].index(arguments[:count-2]), arguments[count-2])
	case (name == "set" || name == "unset") && count > 0:
		either(arguments[1:]...).useWhole()
		return arguments[0]
	case name == "tpl" && count == 2:
		arguments[0].useWhole()
		f.enter(f.snippets, arguments[1])
		return term{}
	case name == "list" || name == "tuple":
		built := term{entries: map[string]term{}}
		for i, item := range arguments {
			built.entries[strconv.Itoa(i)] = either(item)
		}
		return built
	case name == "dict" && count%2 == 0:
		built := term{entries: map[string]term{}}
		for pair := range slices.Chunk(arguments, 2) {
			if pair[0].literal == "" {
				either(pair...).useWhole()
			}
			built.entries[pair[0].literal] = either(pair[1])
		}
		return built
	}
	either(arguments...).useWhole()
	return term{}
}
