package manifest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func onlyObject(t *testing.T, text string) *snapshot.Object {
	t.Helper()
	input := Read(strings.NewReader(text), Source{File: "in.yaml", Line: 1, Limit: 1 << 20})
	if len(input.Objects) != 1 || len(input.Gaps) > 0 {
		t.Fatalf("got %d objects and gaps %v", len(input.Objects), input.Gaps)
	}
	return input.Objects[0]
}

func TestTraits(t *testing.T) {
	for text, want := range map[string]string{
		"{apiVersion: v1, kind: PersistentVolume, spec: {capacity: {storage: 1Gi}, rbd: {image: a}}}":                     "[{volume rbd spec.rbd}]",
		"{apiVersion: v1, kind: PersistentVolume, spec: {rbd: {image: a}}, status: {phase: Released}}":                    "[]",
		"{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/rbd}":                             "[{provisioner kubernetes.io/rbd provisioner}]",
		"{apiVersion: v1, kind: Service, spec: {loadBalancerSourceRanges: [10.0.0.0/8, 010.0.0.0/8]}}":                    "[{looseAddress 010.0.0.0/8 spec.loadBalancerSourceRanges}]",
		"{apiVersion: v1, kind: Service, spec: {externalIPs: '${IPS}'}}":                                                  "[]",
		"{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {egress: [{to: [{ipBlock: {cidr: 1.2.3.4/8}}]}]}}": "[{looseAddress 1.2.3.4/8 spec.egress.0.to.0.ipBlock}]",
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: kube-proxy}, data: {config: "a: b\nmode: \"ipvs\"\n"}}`:       "[{proxyMode ipvs data}]",
	} {
		if got := fmt.Sprint(onlyObject(t, text).Traits); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestLastAppliedKeepsOnlyItsVersion(t *testing.T) {
	object := onlyObject(t, `
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"batch/v1beta1","kind":"CronJob","spec":"planted"}'
`)
	if object.Applied != "batch/v1beta1" || len(object.Annotations) > 0 {
		t.Errorf("applied %q, annotations %v", object.Applied, object.Annotations)
	}
}

func TestKubeconfigKeepsNoCredentials(t *testing.T) {
	object := onlyObject(t, `apiVersion: v1
kind: Config
users:
  - name: planted
    user: {token: planted, exec: {apiVersion: client.authentication.k8s.io/v1alpha1}}
`)
	if len(object.Traits) != 1 || object.Origin.Line != 5 || object.Origin.Fields != nil || strings.Contains(fmt.Sprint(object), "planted") {
		t.Errorf("got %+v", object)
	}
}
