package source

import (
	"embed"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// standIns summarise well-known registry modules in HCL, as the resources that they would make.
// In them an input that is not given is null, var.generation is the module's major version,
// first() picks the first argument that is set, and unknown.x, like any undeclared name, is unknown.
//
//go:embed registry/*.hcl
var standIns embed.FS

const (
	// standInPrefix starts the stand-ins' file names. No name in a tree starts so.
	standInPrefix = "/"
	// clusterWords, in a module's name or source, suggest that it holds something that is judged.
	clusterWords = `(?:\b|_|aws)eks|kubernetes|k8s|helm|irsa|karpenter|add-?ons`

	oldestEKS, newestEKS = 17, 21
)

var (
	aboutClusters = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + clusterWords) })
	// awsModule matches registry and git addresses, and captures the module, the submodule and the ref.
	awsModule = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^|[/:])terraform-aws-modules/(?:terraform-aws-)?([a-z-]+)(?:/aws|\.git)?(?://?modules/([a-z-]+))?/?(?:\?.*?\bref=([^&]*).*)?$`)
	})
	versionTerm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(~>|[<>]=?|=)?\s*v?(\d{1,3})((?:\.\d+)*)\s*$`)
	})
)

// standInFor names the stand-in of a module and submodule, or is empty.
func standInFor(name, submodule string) string {
	switch path.Join(name, submodule) {
	case "eks", "eks-pod-identity":
		return name
	case "eks/eks-managed-node-group", "eks/self-managed-node-group":
		return "node-group"
	case "iam/iam-role-for-service-accounts", "iam/iam-role-for-service-accounts-eks":
		return "iam-service-account-role"
	case "iam/iam-assumable-role-with-oidc", "iam/iam-role":
		return "iam-oidc-role"
	case "iam/iam-policy":
		return submodule
	}
	return ""
}

// fromRegistry completes called with a stand-in, or gives nil if there is none.
func (i *instance) fromRegistry(called *module) *module {
	source := i.block.literal("source")
	var name string
	implied := map[string]value{}
	if match := awsModule().FindStringSubmatch(source); match != nil {
		name = standInFor(match[1], match[2])
		implied["submodule"] = text(match[2])
		if match[1] == "eks" && !i.standIn {
			generations := i.eksGenerations(i.block.literal("version") + match[3])
			implied["generation"], implied["generation_certain"] = integer(slices.Max(append(generations, 0))), boolean(len(generations) == 1)
			if len(generations) == 0 {
				name = ""
			}
		}
	}
	if name == "" {
		if aboutClusters().MatchString(source + " " + i.block.labels[0]) {
			i.gap(GapRemoteModule, i.place(), "a remote module was not read; check a plan (terraform show -json) to cover what it declares")
		}
		return nil
	}
	called.standIn, called.config = true, i.loadStandIn(name)
	called.input = func(name string) (value, bool) {
		if given, ok := implied[name]; ok {
			return given, true
		}
		return i.argument(name)
	}
	return called
}

func (l *loader) loadStandIn(name string) *config {
	file := standInPrefix + name
	if l.configs[file] == nil {
		l.configs[file] = newConfig(file)
		for _, part := range []string{"common", name} {
			content, err := standIns.ReadFile("registry/" + part + ".hcl")
			parsed, problems := parseText(content, file)
			if err != nil || problems.HasErrors() || l.configs[file].add(parsed, false) != nil {
				panic("the stand-in " + part + " is broken")
			}
		}
	}
	return l.configs[file]
}

// eksGenerations are the major versions of the EKS module that the constraint and the inputs' names allow.
func (i *instance) eksGenerations(constraint string) []int {
	low, high := majorRange(constraint)
	if low == high && low >= oldestEKS && low <= newestEKS {
		return []int{low}
	}
	low, high = max(low, oldestEKS), min(high, newestEKS)
	for name := range i.block.attributes {
		switch name {
		case "node_groups", "node_groups_defaults", "worker_groups", "worker_groups_launch_template", "subnets", "map_roles":
			high = min(high, 17)
		case "manage_aws_auth_configmap", "aws_auth_roles":
			high = min(high, 19)
		case "cluster_version", "cluster_addons", "eks_managed_node_group_defaults", "self_managed_node_group_defaults":
			high = min(high, 20)
		case "eks_managed_node_groups", "self_managed_node_groups", "subnet_ids":
			low = max(low, 18)
		case "access_entries", "authentication_mode", "enable_cluster_creator_admin_permissions":
			low = max(low, 20)
		case "kubernetes_version", "addons":
			low = max(low, 21)
		}
	}
	var generations []int
	for major := low; major <= high; major++ {
		generations = append(generations, major)
	}
	return generations
}

// majorRange bounds the major versions that a constraint or a tag allows.
func majorRange(constraint string) (low, high int) {
	high = 1000
	for term := range strings.SplitSeq(constraint, ",") {
		match := versionTerm().FindStringSubmatch(term)
		if match == nil {
			continue
		}
		major, _ := strconv.Atoi(match[2])
		if !strings.HasPrefix(match[1], "<") {
			low = max(low, major)
		}
		if match[1] == "<" && strings.Trim(match[3], ".0") == "" {
			major--
		}
		if !strings.HasPrefix(match[1], ">") {
			high = min(high, major)
		}
	}
	return low, high
}
