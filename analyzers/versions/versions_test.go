package versions

import (
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/manifest"
)

func objects(t *testing.T, documents ...string) []*snapshot.Object {
	t.Helper()
	input := manifest.Read(strings.NewReader(strings.Join(documents, "\n---\n")), manifest.Source{File: "in.yaml", Line: 1, Limit: 1 << 20})
	if len(input.Gaps) > 0 {
		t.Fatal(input.Gaps)
	}
	return input.Objects
}

func upgrade(to kube.Version, next []*snapshot.Object) Limits {
	return Analyze(&snapshot.Cluster{From: to - 1, To: to, Next: next, Now: next})
}

func workload(kind, meta, spec string) string {
	return fmt.Sprintf("{apiVersion: apps/v1, kind: %s, metadata: {name: web, %s}, spec: {%s}}", kind, meta, spec)
}

func running(image string) string {
	return workload("Deployment", "", "template: {spec: {containers: [{image: '"+image+"'}]}}")
}

func TestLiveObjectsShareOneUse(t *testing.T) {
	const source = "{apiVersion: batch/v1beta1, kind: CronJob}"
	const live = `{apiVersion: batch/v1, kind: CronJob, metadata: {uid: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"batch/v1beta1"}'}}}`
	uses := upgrade(25, objects(t, source, source, live, live, live)).APIUses
	if len(uses) != 3 || uses[2].Seen != InLastApplied || uses[2].Count != 3 || uses[2].Successor != "batch/v1" {
		t.Errorf("got %+v", uses)
	}
}

func TestCustomAPIWitness(t *testing.T) {
	const crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: cert-manager.io, names: {kind: Issuer}, versions: [{name: %s, served: true}]}}"
	for evidence, want := range map[string]string{
		running("nginx:1.27"): "false false",
		running("quay.io/jetstack/cert-manager-controller:latest"):     "false false",
		running("quay.io/jetstack/cert-manager-controller:v1.5.4"):     "true true",
		running("mirror:5000/cert-manager-controller:v1.6.0@sha256:a"): "true false",
		fmt.Sprintf(crd, "v1"):       "true false",
		fmt.Sprintf(crd, "v1alpha2"): "true true",
	} {
		custom := upgrade(30, objects(t, "{apiVersion: cert-manager.io/v1alpha2, kind: Issuer}", evidence)).APIUses[0].Custom
		if got := fmt.Sprint(custom.Witness != nil, custom.Served); got != want {
			t.Errorf("%s: witnessed and served are %s, want %s", evidence, got, want)
		}
	}
}

func TestFeatures(t *testing.T) {
	const seccomp = "template: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: a}}, spec: {%s}}"
	const repo = "template: {spec: {volumes: [{name: a, gitRepo: {}}], containers: [{volumeMounts: [{name: %s}]}]}}"
	for _, c := range []struct {
		to         kube.Version
		spec, want string
	}{
		{32, fmt.Sprintf(repo, "a"), ""},
		{33, fmt.Sprintf(repo, "a"), "git-repo-off false"},
		{36, fmt.Sprintf(repo, "a"), "git-repo false"},
		{36, fmt.Sprintf(repo, "b"), "git-repo true"},
		{27, fmt.Sprintf(seccomp, ""), "seccomp-annotation false"},
		{27, fmt.Sprintf(seccomp, "securityContext: {seccompProfile: {type: RuntimeDefault}}"), ""},
		{20, "template: {spec: {containers: [{livenessProbe: {exec: {}}}]}}", "exec-probe-timeout false"},
		{21, "template: {spec: {containers: [{livenessProbe: {exec: {}}}]}}", ""},
	} {
		got := ""
		for _, use := range upgrade(c.to, objects(t, workload("Deployment", "", c.spec))).FeatureUses {
			got += fmt.Sprint(use.ID, " ", use.Idle)
		}
		if got != c.want {
			t.Errorf("%s at %s: got %q, want %q", c.spec, c.to, got, c.want)
		}
	}
}

func TestDockerSocketProvenByAReadyPod(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: a, ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]},
  spec: {nodeName: node, volumes: [{hostPath: {path: /run/docker.sock}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}`
	for runtime, want := range map[string]bool{"docker://20.10.4": false, "containerd://1.6.6": true} {
		node := "{apiVersion: v1, kind: Node, metadata: {name: node}, status: {nodeInfo: {containerRuntimeVersion: '" + runtime + "'}}}"
		if sockets := upgrade(24, objects(t, node, pod, pod)).DockerSockets; len(sockets) != 1 || sockets[0].Proven != want {
			t.Errorf("%s: got %+v", runtime, sockets)
		}
	}
}

func TestProxySkew(t *testing.T) {
	for tag, want := range map[string]int{"v1.24.7-eksbuild.2": 1, "v1.25.0": 0, "v1.27.1": 0, "v1.28.0": 1, "latest": 0} {
		if got := len(upgrade(27, objects(t, running("example.com/eks/kube-proxy:"+tag))).Skews); got != want {
			t.Errorf("%s: got %d skews, want %d", tag, got, want)
		}
	}
}

func TestChartRanges(t *testing.T) {
	for constraint, want := range map[string]int{">=1.30.5-0": 0, ">=1.25.0-0": 0, ">=1.25.0": 1, "<1.30.0-0": 1, "soon": 1} {
		release := &snapshot.Object{Release: &snapshot.Release{KubeVersion: constraint}}
		if got := Analyze(&snapshot.Cluster{To: 30, Platform: kube.EKS, Next: []*snapshot.Object{release}}).ChartRanges; len(got) != want {
			t.Errorf("%s: got %+v", constraint, got)
		}
	}
}

func TestFixedFields(t *testing.T) {
	claim := func(spec string) string {
		return "volumeClaimTemplates: [{metadata: {name: data}, spec: {" + spec + "}}]"
	}
	for name, c := range map[string]struct{ meta, was, becomes, want string }{
		"selector":                {"", "selector: {matchLabels: {a: b}}", "selector: {matchLabels: {a: c}}", "spec.selector"},
		"one namespace unwritten": {"namespace: shop", "serviceName: a", "serviceName: b", "spec.serviceName"},
		"placeholder":             {"", "selector: {matchLabels: {a: b}}", "selector: {matchLabels: {a: '${APP}'}}", ""},
		"default policy":          {"uid: a", "podManagementPolicy: OrderedReady", "", ""},
		"same size":               {"uid: a", claim("volumeMode: Filesystem, resources: {requests: {storage: 1Gi}}"), claim("resources: {requests: {storage: 1024Mi}}"), ""},
		"unknown size":            {"", claim("resources: {requests: {storage: 1Gi}}"), claim("resources: {requests: {storage: '${SIZE}'}}"), ""},
		"larger":                  {"", claim("resources: {requests: {storage: 1Gi}}"), claim("resources: {requests: {storage: 2Gi}}"), "spec.volumeClaimTemplates"},
	} {
		got := ""
		for _, change := range Analyze(&snapshot.Cluster{
			To: 34, Before: objects(t, workload("StatefulSet", c.meta, c.was)), Next: objects(t, workload("StatefulSet", "", c.becomes)),
		}).FixedFields {
			got += change.Name
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
