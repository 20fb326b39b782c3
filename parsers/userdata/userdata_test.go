package userdata

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"testing"
)

func TestRead(t *testing.T) {
	const script = "#!/bin/bash\n/etc/eks/bootstrap.sh prod --container-runtime containerd \\\n  --kubelet-extra-args '--max-pods=9 --node-labels=a=b--c'\n"
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	_, _ = writer.Write([]byte(script))
	_ = writer.Close()
	encode := base64.StdEncoding.EncodeToString
	for text, want := range map[string]string{
		script:                 "{[max-pods node-labels] true true}",
		encode(zipped.Bytes()): "{[max-pods node-labels] true true}",
		"--x\nContent-Transfer-Encoding: base64\n\n" + encode([]byte(script)) + "\n--x--":                     "{[max-pods node-labels] true true}",
		"# /etc/eks/bootstrap.sh --kubelet-extra-args '--old'\nsed -i s/a/b/ /etc/eks/bootstrap.sh\n":         "{[] false false}",
		`export KUBELET_EXTRA_ARGS="--v=2 --half-${unknown}"; curl --silent`:                                  "{[v] false false}",
		"apiVersion: node.eks.aws/v1alpha1\nspec:\n  kubelet:\n    flags:\n    - --a=1\n    - \"--b\"\n--x--": "{[a b] false true}",
	} {
		if got := fmt.Sprint(Read(text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
