package manifest

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func releaseHolder(kind, status string, revision int, manifest string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_ = json.NewEncoder(packer).Encode(map[string]any{
		"name": "web", "namespace": "shop", "manifest": manifest, "config": map[string]string{"password": "hunter2"},
		"chart": map[string]any{"metadata": map[string]string{"name": "web", "version": fmt.Sprintf("%d.0.0", revision)}},
	})
	_ = packer.Close()
	data := base64.StdEncoding.EncodeToString(packed.Bytes())
	if kind == "Secret" {
		data = base64.StdEncoding.EncodeToString([]byte(data))
	}
	return fmt.Sprintf("apiVersion: v1\nkind: %s\nmetadata: {name: r, labels: {owner: helm, status: %s, version: '%d'}}\ndata: {release: %s}\n---\n",
		kind, status, revision, data)
}

func readHolders(text string) *snapshot.Input {
	return Read(strings.NewReader(text), Source{File: "dump.yaml", Line: 1, Limit: 1 << 20})
}

func TestOnlyTheNewestDeployedReleaseIsKept(t *testing.T) {
	const saved = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {password: hunter2}\n---\n" +
		"apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: c}\n"
	for _, kind := range []string{"Secret", "ConfigMap"} {
		input := readHolders(releaseHolder(kind, "deployed", 1, saved) + releaseHolder(kind, "deployed", 2, saved) + releaseHolder(kind, "superseded", 3, saved))
		if len(input.Objects) != 6 || len(input.Gaps) > 0 || input.Kind != snapshot.Dump {
			t.Fatalf("%s: got %d objects and gaps %v", kind, len(input.Objects), input.Gaps)
		}
		release, secret, role := input.Objects[3], input.Objects[4], input.Objects[5]
		if want := (snapshot.Origin{File: "dump.yaml", Line: 6, Release: release, Stored: true}); secret.Origin != want {
			t.Errorf("%s: got origin %+v", kind, secret.Origin)
		}
		if release.Release.Version != "2.0.0" || !release.Origin.Live || secret.Namespace != "shop" || role.Namespace != "" {
			t.Errorf("%s: got %+v, %+v and %+v", kind, release, secret, role)
		}
		if kept, _ := json.Marshal(input.Objects[3:]); bytes.Contains(kept, []byte("hunter2")) {
			t.Errorf("%s: a secret was kept", kind)
		}
	}
}

func TestUnreadableReleaseIsAGap(t *testing.T) {
	for code, text := range map[string]string{
		GapStoredRelease:  strings.Replace(releaseHolder("Secret", "deployed", 1, ""), "release: ", "release: REDACTED", 1),
		snapshot.GapLimit: releaseHolder("Secret", "deployed", 1, strings.Repeat(" ", 2<<20)),
	} {
		if gaps := readHolders(text).Gaps; len(gaps) != 1 || gaps[0].Code != code {
			t.Errorf("want %s, got %v", code, gaps)
		}
	}
}
