package snapshot

// KubeconfigKind is the Kind of a kubeconfig. Its object is named after its file and has only Traits.
const KubeconfigKind = "Config"

// Trait is one setting of an object, in the form that the table of removed features matches.
type Trait struct {
	Name  TraitName
	Value string
	// Field is where the object sets it.
	Field string
}

// TraitName says what a trait's value is.
type TraitName string

// The traits that parsers note.
const (
	// TraitVolume is the field that names a volume's source, such as "glusterfs".
	TraitVolume TraitName = "volume"
	// TraitProvisioner is the provisioner of a StorageClass.
	TraitProvisioner TraitName = "provisioner"
	// TraitField is a field that matters by being set.
	TraitField TraitName = "field"
	// TraitLooseAddress is an IP address with leading zeros, or a CIDR with host bits set.
	TraitLooseAddress TraitName = "looseAddress"
	// TraitProxyMode is kube-proxy's mode.
	TraitProxyMode TraitName = "proxyMode"
	// TraitExecAPI is the apiVersion of a kubeconfig's credential plugin.
	TraitExecAPI TraitName = "execAPI"
)
