package eksctl

import "go.yaml.in/yaml/v3"

// clusterConfig is the part of eksctl's schema that is used.
type clusterConfig struct {
	Metadata struct{ Name, Version string }
	IAM      struct {
		WithOIDC        bool             `yaml:"withOIDC"`
		ServiceAccounts []serviceAccount `yaml:"serviceAccounts"`
		Associations    []association    `yaml:"podIdentityAssociations"`
	}
	NodeGroups        []nodeGroup `yaml:"nodeGroups"`
	ManagedNodeGroups []nodeGroup `yaml:"managedNodeGroups"`
	Addons            []addon
	AddonsConfig      struct {
		AutoApply bool `yaml:"autoApplyPodIdentityAssociations"`
	} `yaml:"addonsConfig"`
}

// permissions has the keys that give policies to a role, under the names of all the places that take them.
type permissions struct {
	AttachPolicy     yaml.Node       `yaml:"attachPolicy"`
	PermissionPolicy yaml.Node       `yaml:"permissionPolicy"`
	AttachARNs       []string        `yaml:"attachPolicyARNs"`
	PermissionARNs   []string        `yaml:"permissionPolicyARNs"`
	WellKnown        map[string]bool `yaml:"wellKnownPolicies"`
	WithAddons       map[string]bool `yaml:"withAddonPolicies"`
}

type serviceAccount struct {
	Metadata    struct{ Name, Namespace string }
	RoleName    string      `yaml:"roleName"`
	RoleARN     string      `yaml:"attachRoleARN"`
	RoleOnly    bool        `yaml:"roleOnly"`
	Permissions permissions `yaml:",inline"`
}

type association struct {
	Namespace      string
	ServiceAccount string      `yaml:"serviceAccountName"`
	RoleName       string      `yaml:"roleName"`
	RoleARN        string      `yaml:"roleARN"`
	TargetRoleARN  string      `yaml:"targetRoleARN"`
	Permissions    permissions `yaml:",inline"`
}

type nodeGroup struct {
	Name           string
	AMI            string
	AMIFamily      string                        `yaml:"amiFamily"`
	ReleaseVersion string                        `yaml:"releaseVersion"`
	InstanceType   string                        `yaml:"instanceType"`
	InstanceTypes  []string                      `yaml:"instanceTypes"`
	DisablePodIMDS string                        `yaml:"disablePodIMDS"`
	Bootstrap      string                        `yaml:"overrideBootstrapCommand"`
	PreBootstrap   []string                      `yaml:"preBootstrapCommands"`
	LaunchTemplate *struct{ ID, Version string } `yaml:"launchTemplate"`
	IAM            struct {
		RoleName    string      `yaml:"instanceRoleName"`
		RoleARN     string      `yaml:"instanceRoleARN"`
		ProfileARN  string      `yaml:"instanceProfileARN"`
		Permissions permissions `yaml:",inline"`
	}
}

type addon struct {
	Name, Version string
	RoleARN       string        `yaml:"serviceAccountRoleARN"`
	UseDefault    bool          `yaml:"useDefaultPodIdentityAssociations"`
	Associations  []association `yaml:"podIdentityAssociations"`
	Permissions   permissions   `yaml:",inline"`
}
