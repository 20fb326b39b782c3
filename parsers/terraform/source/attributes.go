package source

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// body evaluates a block's attributes and nested blocks, which become lists of objects.
func (s scope) body(b *block) value {
	fields := map[string]value{}
	for name := range b.attributes {
		if !slices.Contains([]string{"count", "for_each", "depends_on", "provider", "tags"}, name) {
			fields[name] = s.field(b, name)
		}
	}
	for _, nested := range b.blocks {
		name := nested.produces()
		if _, done := fields[name]; !done && !slices.Contains([]string{"lifecycle", "provisioner", "connection", "timeouts"}, name) {
			fields[name] = s.field(b, name)
		}
	}
	if s.standIn {
		return object(fields)
	}
	return object(fields).at(b.origin)
}

// field is one attribute, or all nested blocks of one type. It is null if there is neither.
func (s scope) field(b *block, name string) value {
	if expression, ok := b.attributes[name]; ok {
		result := s.eval(expression).settled()
		if result.kind == objectKind && isBlock(name) { // JSON may write a single block without its list.
			return list([]value{result}).at(result.origin)
		}
		return result
	}
	var items []value
	for _, nested := range b.blocks {
		if nested.kind == name {
			items = append(items, s.body(nested))
		} else if nested.produces() == name {
			items = append(items, s.dynamic(nested)...)
		}
	}
	if items == nil {
		return null()
	}
	return list(items).at(items[0].origin)
}

func isBlock(name string) bool {
	return slices.Contains([]string{
		"metadata", "metadata_options", "launch_template", "scaling_config", "update_config", "vpc_config",
		"compute_config", "upgrade_policy", "inline_policy", "pod_identity_association", "set", "set_list", "set_sensitive",
	}, name)
}

// dynamic gives one block whose attributes are all unknown if the blocks cannot be counted.
func (s scope) dynamic(b *block) []value {
	content := slices.IndexFunc(b.blocks, func(nested *block) bool { return nested.kind == "content" })
	if content < 0 {
		return nil
	}
	iterator := b.produces()
	if named := b.attributes["iterator"]; named != nil {
		iterator = hcl.ExprAsKeyword(named)
	}
	keys, values, ok := s.eval(b.attributes["for_each"]).entries()
	if !ok {
		shape := s.with(map[string]value{iterator: unknown()}).body(b.blocks[content])
		for name := range shape.fields {
			shape.fields[name] = unknown()
		}
		return []value{shape}
	}
	var items []value
	for i := range keys {
		items = append(items, s.with(map[string]value{iterator: iteration(keys[i], values[i])}).body(b.blocks[content]))
	}
	return items
}

// attribute is what a reference to a resource or a data source reads.
func (i *instance) attribute(name string) value {
	return i.remember(i.address+" "+name, func() value {
		configured := i.field(i.block, name)
		switch {
		case i.block.kind == "data" && configured.kind == nullKind:
			return i.dataAttribute(name)
		case configured.kind != nullKind && (name != "name" || !configured.vague()):
			return configured
		}
		return i.computed(name, configured)
	})
}

// computed is an attribute that the provider fills in, or a name that is not wholly known.
func (i *instance) computed(name string, configured value) value {
	kind := i.block.labels[0]
	iam := strings.HasPrefix(kind, "aws_iam_")
	switch {
	case name == "id" && (kind == "aws_iam_role" || kind == "aws_eks_cluster" || kind == "helm_release"):
		return i.attribute("name")
	case name == "id" && strings.HasPrefix(kind, "kubernetes_namespace"):
		return i.attribute("metadata").get("0").get("name")
	case name == "arn" && iam,
		(name == "id" || name == "name") && (iam || kind == "aws_launch_template" || kind == "aws_eks_cluster"):
		return text(resource.Reference(i.address))
	case configured.kind != nullKind:
		return configured
	}
	return unknown()
}

func (i *instance) dataAttribute(name string) value {
	switch i.block.labels[0] + "." + name {
	case "aws_iam_policy_document.json", "aws_iam_policy_document.minified_json":
		return policyDocument(i.body(i.block))
	case "aws_partition.partition", "aws_partition.id": // No rule tells the partitions apart.
		return text("aws")
	case "aws_partition.dns_suffix":
		return text("amazonaws.com")
	case "aws_eks_cluster.id":
		return i.attribute("name")
	case "template_file.rendered":
		return i.template(i.attribute("template"), i.attribute("vars"))
	case "cloudinit_config.rendered", "template_cloudinit_config.rendered":
		var parts []string
		for _, part := range i.attribute("part").several() {
			parts = append(parts, part.get("content").text())
		}
		return i.applyToText("base64encode", text(strings.Join(parts, "\n")))
	}
	return unknown()
}
