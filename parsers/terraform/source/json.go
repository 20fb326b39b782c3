package source

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// parseJSON reads a .tf.json file, or with variables set a .tfvars.json file, whose strings are not templates.
func parseJSON(content []byte, file string, variables bool) (*block, hcl.Diagnostics) {
	root, problems := hcljson.ParseExpression(content, file)
	if problems.HasErrors() {
		return nil, problems
	}
	pairs, problems := hcl.ExprMap(root)
	parsed := &block{attributes: map[string]hclsyntax.Expression{}}
	for _, pair := range pairs {
		name := jsonKey(pair)
		if variables {
			parsed.attributes[name] = jsonExpression(pair.Value, false)
		} else if count, evaluated := labelCount(name); evaluated {
			parsed.blocks = append(parsed.blocks, jsonBlocks(name, nil, count, pair.Value)...)
		}
	}
	return parsed, problems
}

func jsonKey(pair hcl.KeyValuePair) string {
	key, _ := pair.Key.Value(nil) // Without a context, a key is always a plain string.
	return key.AsString()
}

// jsonBlocks descends through one object for each label that is still missing.
func jsonBlocks(kind string, labels []string, count int, content hcl.Expression) []*block {
	var blocks []*block
	items, _ := hcl.ExprList(content)
	for _, item := range items {
		blocks = append(blocks, jsonBlocks(kind, labels, count, item)...)
	}
	pairs, problems := hcl.ExprMap(content)
	if problems.HasErrors() {
		return blocks
	}
	if len(labels) < count {
		for _, pair := range pairs {
			blocks = append(blocks, jsonBlocks(kind, append(slices.Clone(labels), jsonKey(pair)), count, pair.Value)...)
		}
		return blocks
	}
	parsed := &block{kind: kind, labels: labels, attributes: map[string]hclsyntax.Expression{}, origin: originOf(content.Range())}
	holdsBlocks := kind != "locals" && kind != "module"
	for _, pair := range pairs {
		switch name := jsonKey(pair); {
		case name == "//":
		case holdsBlocks && name == "dynamic":
			parsed.blocks = append(parsed.blocks, jsonBlocks(name, nil, 1, pair.Value)...)
		case kind == "dynamic" && name == "content":
			parsed.blocks = append(parsed.blocks, jsonBlocks(name, nil, 0, pair.Value)...)
		case kind == "variable" && name == "type", kind == "dynamic" && name == "iterator":
			written, _ := pair.Value.Value(nil)
			if bare, problems := hclsyntax.ParseExpression([]byte(fromCty(written).text()), content.Range().Filename, pair.Value.Range().Start); !problems.HasErrors() {
				parsed.attributes[name] = bare
			}
		default:
			parsed.attributes[name] = jsonExpression(pair.Value, kind != "variable")
		}
	}
	return []*block{parsed}
}

func jsonExpression(content hcl.Expression, templates bool) hclsyntax.Expression {
	where := content.Range()
	if items, problems := hcl.ExprList(content); !problems.HasErrors() {
		converted := mapped(items, func(item hcl.Expression) hclsyntax.Expression { return jsonExpression(item, templates) })
		return &hclsyntax.TupleConsExpr{Exprs: converted, SrcRange: where}
	}
	if pairs, problems := hcl.ExprMap(content); !problems.HasErrors() {
		return &hclsyntax.ObjectConsExpr{SrcRange: where, Items: mapped(pairs, func(pair hcl.KeyValuePair) hclsyntax.ObjectConsItem {
			return hclsyntax.ObjectConsItem{KeyExpr: jsonExpression(pair.Key, templates), ValueExpr: jsonExpression(pair.Value, templates)}
		})}
	}
	constant, _ := content.Value(nil)
	if templates && constant.Type() == cty.String {
		start := where.Start
		start.Byte++ // The opening quote.
		template, problems := hclsyntax.ParseTemplate([]byte(constant.AsString()), where.Filename, start)
		if !problems.HasErrors() {
			return template
		}
		constant = cty.DynamicVal
	}
	return &hclsyntax.LiteralValueExpr{Val: constant, SrcRange: where}
}
