package eksctl

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/parsers/iam"
	"github.com/upgradelint/upgradelint/parsers/userdata"
)

var graviton = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:a1|[a-z]+\d+g[a-z]*)\.`) })

func (c *converter) nodeGroup(kind, path string, entry nodeGroup, cluster *snapshot.EKSCluster) {
	startup := userdata.Read(strings.Join(append(slices.Clip(entry.PreBootstrap), entry.Bootstrap), "\n"))
	recipe := sha256.Sum256(fmt.Appendln(nil, entry.AMI, entry.AMIFamily, entry.ReleaseVersion, entry.InstanceType, entry.InstanceTypes,
		entry.DisablePodIMDS, entry.Bootstrap, entry.PreBootstrap, entry.LaunchTemplate))
	group := &snapshot.NodeGroup{
		Name: known(entry.Name), Cluster: cluster.Name, AMIType: entry.amiType(), HopLimit: entry.hopLimit(),
		KubeletFlags: startup.Flags, Bootstraps: startup.Bootstraps, Recipe: fmt.Sprintf("%.8x", recipe), Role: iam.Name(entry.IAM.RoleARN),
	}
	if group.Follows = group.AMIType != "CUSTOM" && entry.ReleaseVersion == ""; group.Follows {
		group.Version = cluster.Version
	}
	keys := map[string]string{"ami_type": "amiFamily", "hop_limit": "disablePodIMDS", "user_data": "overrideBootstrapCommand"}
	if entry.Bootstrap == "" {
		keys["user_data"] = "preBootstrapCommands"
	}
	c.add(kind, entry.Name, path, snapshot.Cloud{NodeGroup: group}, keys)
	if entry.IAM.RoleARN == "" && entry.IAM.ProfileARN == "" {
		role := c.role(cmp.Or(known(entry.IAM.RoleName), c.generatedName("nodegroup", entry.Name)), path+".iam", entry.IAM.Permissions)
		if group.Role = role.Name; len(entry.IAM.Permissions.AttachARNs) == 0 {
			role.Managed = []string{"AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly", "AmazonSSMManagedInstanceCore"}
			if !c.IAM.WithOIDC { // Otherwise the CNI gets a role of its own.
				role.Managed = append(role.Managed, "AmazonEKS_CNI_Policy")
			}
		}
	}
}

// amiType is unknown without a family, as the default depends on eksctl's version.
func (g nodeGroup) amiType() string {
	if strings.HasPrefix(g.AMI, "ami-") || snapshot.Placeholder(g.AMI) {
		return "CUSTOM"
	}
	types := map[string][2]string{
		"amazonlinux2":    {"AL2_x86_64", "AL2_ARM_64"},
		"amazonlinux2023": {"AL2023_x86_64_STANDARD", "AL2023_ARM_64_STANDARD"},
		"bottlerocket":    {"BOTTLEROCKET_x86_64", "BOTTLEROCKET_ARM_64"},
	}[strings.ToLower(g.AMIFamily)]
	if graviton().MatchString(g.InstanceType) || slices.ContainsFunc(g.InstanceTypes, graviton().MatchString) {
		return types[1]
	}
	return types[0]
}

// hopLimit is that of the launch template that eksctl writes, unless the group brings its own.
func (g nodeGroup) hopLimit() int {
	if g.LaunchTemplate != nil {
		return 0
	}
	return map[string]int{"true": 1, "false": 2, "": 2}[strings.ToLower(g.DisablePodIMDS)]
}
