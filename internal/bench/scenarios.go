package main

import "math/rand/v2"

// scenario is one input and the commands that are timed on it.
type scenario struct {
	name string
	// generate writes the input into the folder in which the commands run.
	generate func(folder string, random *rand.Rand) (planted, error)
	// args are upgradelint's. The JSON format is added to them.
	args  string
	peers []peer
}

// planted counts the errors that an input must give, by rule.
type planted map[string]int

var scenarios = []scenario{
	{"manifests-1", manifests(1), "check manifests.yaml --to 1.34", manifestPeers},
	{"manifests-3000", manifests(3000), "check manifests.yaml --to 1.34", manifestPeers},
	{"manifests-30000", manifests(30000), "check manifests.yaml --to 1.34", manifestPeers[:1]},
	{"one-namespace-expressions", shape{workloads: 3000, namespaces: 1, blockEvery: 50, expressions: true}.generate, "check manifests.yaml --to 1.34", manifestPeers[:1]},
	{"findings-3000", shape{workloads: 3000, namespaces: 40, blockEvery: 1}.generate, "check manifests.yaml --to 1.34", manifestPeers[:1]},
	{"files-3000", shape{workloads: 3000, namespaces: 40, blockEvery: 50, apart: true}.generate, "check . --to 1.34", []peer{{program: "pluto", args: "detect-files -d . -o json"}}},
	{"every-format", manifests(3000), "check manifests.yaml --to 1.34 -o text=text -o markdown=md -o html=html -o sarif=sarif -o github=github -o gitlab=gitlab -o junit=junit", manifestPeers[:1]},
	{"chart", chart, "check chart --to 1.34", []peer{{program: "helm", args: "lint chart --kube-version 1.34.0"}}},
	{"charts-200", charts(200), "check . --to 1.34", treePeers},
	{"charts-200-all-blocked", repeated(200, chart), "check . --to 1.34", treePeers[1:]},
	{"kustomizations-100", overlays(100), "check . --to 1.34", overlayPeers},
	{"plan", plan, "check plan.json", []peer{{program: "jq", args: "empty plan.json"}}},
	{"log", quietLog, "diagnose ci.log", logPeers},
	{"log-flooded", floodedLog, "diagnose ci.log", logPeers},
	{"dump-json-15000", dump(15000, "json", "pdb-blocks-eviction"), "check dump.json --to 1.34", []peer{plutoOn("dump.json")}},
	{"dump-yaml-15000", dump(15000, "yaml", "pdb-blocks-eviction"), "check dump.yaml --to 1.34", []peer{plutoOn("dump.yaml")}},
	{"roadmap-15000", dump(15000, "json", "pdb-blocks-eviction"), "roadmap dump.json --to 1.36", []peer{plutoOn("dump.json")}},
	{"drain-15000", dump(15000, "json", "pdb-blocks-eviction", "drain-blocked"), "drain dump.json --to 1.34", nil},
	{"drain-150000", dump(150000, "json", "pdb-blocks-eviction", "drain-blocked"), "drain dump.json --to 1.34", nil},
}
