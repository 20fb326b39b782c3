package kubectl

import (
	"bytes"

	"go.yaml.in/yaml/v3"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/textline"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// OpensDocument reports a text that starts with the JSON or YAML of `kubectl version` or `helm list`,
// neither of which is a Kubernetes object.
func OpensDocument(text []byte) bool {
	const firstRelease = 512
	keys := bytes.TrimLeft(text, "[{- \t\r\n")
	if textline.HasPrefix(keys, `"clientVersion"`, `"serverVersion"`) || textline.HasPrefix(text, "clientVersion:", "serverVersion:", "- app_version:") {
		return true
	}
	if !textline.HasPrefix(text, "[") || !textline.HasPrefix(keys, `"name"`) {
		return false
	}
	first, _, _ := bytes.Cut(keys[:min(len(keys), firstRelease)], []byte("}"))
	return bytes.Contains(first, []byte(`"app_version"`)) && bytes.Contains(first, []byte(`"revision"`))
}

// TakeDocument reads a text that OpensDocument accepted.
func (r *Reader) TakeDocument(text []byte, line int) {
	r.Break()
	root, fault := yamldoc.Parse(text)
	if fault != nil || root == nil {
		r.gap(snapshot.GapParse, true, line, "this output of `kubectl version` or `helm list` is broken; save it again")
		return
	}
	if root.Kind != yaml.SequenceNode {
		if _, server := yamldoc.Child(root, "serverVersion"); server != nil && scalar(server, "gitVersion") != "" {
			r.addServer(scalar(server, "gitVersion"), line+server.Line-1)
		}
		return
	}
	for _, item := range root.Content {
		if isInstalled(scalar(item, "status")) {
			object := r.newObject(resource{kind: snapshot.ReleaseKind}, scalar(item, "name"), line+item.Line-1, snapshot.Row)
			object.Namespace = scalar(item, "namespace")
			fillRelease(object, row{"CHART": scalar(item, "chart"), "APP VERSION": scalar(item, "app_version")})
			r.add(object)
		}
	}
}

func scalar(node *yaml.Node, key string) string {
	if _, value := yamldoc.Child(node, key); value != nil {
		return value.Value
	}
	return ""
}
