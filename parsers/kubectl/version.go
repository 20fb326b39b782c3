package kubectl

import (
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/textline"
)

func (r *Reader) takeVersion(text []byte) bool {
	if !textline.HasPrefix(text, "Server Version: ") {
		return textline.HasPrefix(text, "Client Version: ", "Kustomize Version: ")
	}
	version := strings.TrimSpace(string(text[len("Server Version: "):]))
	if _, rest, verbose := strings.Cut(version, `GitVersion:"`); verbose { // before kubectl 1.28
		version, _, _ = strings.Cut(rest, `"`)
	}
	if !strings.HasPrefix(version, "v1.") { // `docker info` has such a line too
		return false
	}
	r.Break()
	r.addServer(version, r.line)
	return true
}

func (r *Reader) addServer(version string, line int) {
	object := r.newObject(resource{kind: snapshot.ServerKind}, "kubernetes", line, snapshot.Described)
	object.Server = &snapshot.Server{Version: version}
	r.add(object)
}
