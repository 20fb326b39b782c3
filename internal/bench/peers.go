package main

import (
	"fmt"
	"os/exec"
	"strings"
)

// peer is another tool, held to its checks of budgets and of removed APIs.
type peer struct {
	program, args string
	// moreArgs gives the arguments that depend on the installed version.
	moreArgs func() ([]string, error)
	// each is a glob. The program runs once for every match, which is its last argument.
	each string
	// exits are the codes beside 0 with which it reports findings.
	exits []int
}

func plutoOn(file string) peer {
	return peer{program: "pluto", args: "detect " + file + " --target-versions k8s=v1.34.0 -o json"}
}

func kubeLinterOn(path string) peer {
	return peer{program: "kube-linter", exits: []int{1}, args: "lint " + path + " --format json --do-not-auto-add-defaults " +
		"--include pdb-min-available,pdb-max-unavailable,pdb-unhealthy-pod-eviction-policy,no-extensions-v1beta"}
}

var (
	treePeers    = []peer{{program: "helm", args: "template --kube-version 1.34.0", each: "*/chart"}, kubeLinterOn(".")}
	overlayPeers = []peer{{program: "kustomize", args: "build", each: "*/overlay"}}
)

var manifestPeers = []peer{
	plutoOn("manifests.yaml"),
	{program: "kube-score", args: "score manifests.yaml --kubernetes-version v1.34 -o json", moreArgs: otherScoresOff, exits: []int{1}},
	kubeLinterOn("manifests.yaml"),
	{program: "polaris", args: "audit --audit-path manifests.yaml --format json " +
		"--checks pdbDisruptionsIsZero,pdbMinAvailableGreaterThanHPAMinReplicas,missingPodDisruptionBudget"},
	{program: "kubeconform", args: "-schema-location schemas/{{.ResourceKind}}{{.KindSuffix}}.json -ignore-missing-schemas " +
		"-reject policy/v1beta1/PodDisruptionBudget -output json manifests.yaml"},
}

// otherScoresOff turns off kube-score's other checks one by one, as it has no flag to pick some.
func otherScoresOff() (args []string, err error) {
	list, err := exec.Command("kube-score", "list").Output()
	if err != nil {
		return nil, fmt.Errorf("kube-score list: %w", err)
	}
	for line := range strings.Lines(string(list)) {
		if id, _, _ := strings.Cut(line, ","); !strings.Contains(id, "poddisruptionbudget") && id != "stable-version" {
			args = append(args, "--ignore-test", id)
		}
	}
	return args, nil
}

// installed lists the peers that are on PATH, ready to be timed.
func installed(peers []peer) (timings []*timing, err error) {
	for _, p := range peers {
		path, missing := exec.LookPath(p.program)
		if missing != nil {
			continue
		}
		var more []string
		if p.moreArgs != nil {
			if more, err = p.moreArgs(); err != nil {
				return nil, err
			}
		}
		timings = append(timings, &timing{name: p.program, path: path, args: append(strings.Fields(p.args), more...), each: p.each, exits: p.exits})
	}
	return timings, nil
}
