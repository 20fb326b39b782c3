package kubectl

import (
	"strings"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func isReleaseStatus(status string) bool {
	return isInstalled(status) || oneOf("uninstalled", "superseded", "pending-install")(status)
}

// isInstalled leaves out pending-install, which is also what a dry run prints.
func isInstalled(status string) bool {
	return oneOf("deployed", "failed", "unknown", "uninstalling", "pending-upgrade", "pending-rollback")(status)
}

func fillRelease(object *snapshot.Object, cells row) {
	chart, version := splitChart(cells["CHART"])
	object.Release = &snapshot.Release{Chart: chart, Version: version, AppVersion: cells["APP VERSION"]}
}

// splitChart cuts "k8s-2-app-v1.2.0-rc.1" where a version starts: both halves can hold dashes and digits.
func splitChart(text string) (chart, version string) {
	for at := range len(text) {
		if text[at] != '-' {
			continue
		}
		if major, _, dotted := strings.Cut(strings.TrimPrefix(text[at+1:], "v"), "."); dotted && isNumber(major) {
			return text[:at], text[at+1:]
		}
	}
	return text, ""
}

// releaseStatus is the head of what `helm status`, `install`, `upgrade` and `get metadata` print.
type releaseStatus struct {
	line   int
	fields map[string]string
}

func (r *Reader) continueStatus(text []byte) bool {
	key, value, found := strings.Cut(string(text), ":")
	if _, repeated := r.status.fields[key]; !found || repeated || !only(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_ ") {
		r.closeStatus()
		return false
	}
	r.status.fields[key] = strings.TrimSpace(value)
	return true
}

func (r *Reader) closeStatus() {
	if r.status == nil {
		return
	}
	line, fields := r.status.line, r.status.fields
	r.status = nil
	if !isNumber(fields["REVISION"]) {
		r.disowned += len(fields)
	} else if isInstalled(fields["STATUS"]) {
		object := r.newObject(resource{kind: snapshot.ReleaseKind}, fields["NAME"], line, snapshot.Described)
		object.Namespace = fields["NAMESPACE"]
		object.Release = &snapshot.Release{Chart: fields["CHART"], Version: fields["VERSION"], AppVersion: fields["APP_VERSION"]}
		r.add(object)
	}
}
