package kube

import "fmt"

// Platform is who runs the control plane. Empty means that nothing says.
type Platform string

// The platforms that rules tell apart.
const (
	EKS     Platform = "eks"
	GKE     Platform = "gke"
	AKS     Platform = "aks"
	Generic Platform = "generic"
)

// UnmarshalText refuses names other than the constants above.
func (p *Platform) UnmarshalText(text []byte) error {
	switch name := Platform(text); name {
	case EKS, GKE, AKS, Generic, "":
		*p = name
		return nil
	default:
		return fmt.Errorf("%q is not a platform: use eks, gke, aks or generic", text)
	}
}

// MarshalText writes the platform's name.
func (p Platform) MarshalText() ([]byte, error) { return []byte(p), nil }

// ServerVersion is the version that templates and kubeVersion constraints see. A vendor's suffix
// makes it a pre-release, which a constraint such as ">=1.25.0" does not match.
func ServerVersion(version Version, platform Platform) string {
	text := "v" + version.String() + ".0"
	switch platform {
	case EKS:
		return text + "-eks-a1b2c3d"
	case GKE:
		return text + "-gke.1000"
	default:
		return text
	}
}

// Platforms lists the platforms' names.
func Platforms() []string { return []string{string(EKS), string(GKE), string(AKS), string(Generic)} }
