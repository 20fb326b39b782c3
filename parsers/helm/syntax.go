package helm

import (
	"cmp"
	"slices"
	"text/template/parse"
)

// parseTemplate returns a file's tree under name, beside those that it defines.
// It gives nil for a broken file, which is the engine's to report.
func parseTemplate(name, text string) map[string]*parse.Tree {
	tree, trees := parse.New(name), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", trees); err != nil {
		return nil
	}
	return trees
}

// branchOf returns the parts of an if, with or range, and nil for other nodes.
func branchOf(node parse.Node) *parse.BranchNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return &node.BranchNode
	case *parse.WithNode:
		return &node.BranchNode
	case *parse.RangeNode:
		return &node.BranchNode
	}
	return nil
}

// eachNode visits a node and all below it in source order.
func eachNode(node parse.Node, visit func(parse.Node)) {
	visit(node)
	switch node := node.(type) {
	case *parse.ListNode:
		for _, child := range node.Nodes {
			eachNode(child, visit)
		}
	case *parse.ActionNode:
		eachNode(node.Pipe, visit)
	case *parse.TemplateNode:
		if node.Pipe != nil {
			eachNode(node.Pipe, visit)
		}
	case *parse.PipeNode:
		for _, command := range node.Cmds {
			eachNode(command, visit)
		}
	case *parse.CommandNode:
		for _, argument := range node.Args {
			eachNode(argument, visit)
		}
	case *parse.ChainNode:
		eachNode(node.Node, visit)
	}
	if branch := branchOf(node); branch != nil {
		eachNode(branch.Pipe, visit)
		eachNode(branch.List, visit)
		if branch.ElseList != nil {
			eachNode(branch.ElseList, visit)
		}
	}
}

// edit replaces length bytes at an offset of a template's text.
type edit struct {
	offset, length int
	text           string
}

func applyEdits(text []byte, edits []edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.offset, b.offset) })
	var edited []byte
	done := 0
	for _, edit := range edits {
		edited = append(append(edited, text[done:edit.offset]...), edit.text...)
		done = edit.offset + edit.length
	}
	return append(edited, text[done:]...)
}
