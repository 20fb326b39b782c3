package versions

import (
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

const (
	ebsMigrated       kube.Version = 23
	ebsDriver                      = "ebs.csi.aws.com"
	ebsDriverName                  = "aws-ebs-csi-driver"
	inTreeProvisioner              = "kubernetes.io/aws-ebs"
	inTreeVolume                   = "awsElasticBlockStore"
)

// InTreeEBS is everything in a cluster that uses EBS by its old name, when no input has the CSI driver.
type InTreeEBS struct {
	Subject
	// Volumes reports volumes or claims, as opposed to only a StorageClass.
	Volumes bool `json:"volumes,omitempty"`
	// Surveyed reports that a dump shows kube-system's node agents, where the driver would be.
	Surveyed bool `json:"surveyed,omitempty"`
}

func (s *survey) inTreeEBS() []InTreeEBS {
	if s.To < ebsMigrated {
		return nil
	}
	var volumes, classes []Subject
	for _, object := range s.Next {
		for _, trait := range object.Traits {
			if trait.Value == inTreeVolume {
				volumes = append(volumes, subjectOf(object, trait.Field))
			} else if trait.Value == inTreeProvisioner && !object.Origin.Live { // EKS makes one in every cluster.
				classes = append(classes, subjectOf(object, trait.Field))
			}
		}
		if object.Kind == "PersistentVolumeClaim" && object.Annotations["volume.beta.kubernetes.io/storage-provisioner"] == inTreeProvisioner {
			volumes = append(volumes, subjectOf(object, ""))
		}
	}
	for _, object := range s.runners {
		template, specField, _ := object.Template()
		if i := slices.IndexFunc(template.Spec.Volumes, func(v snapshot.Volume) bool { return v.Type == inTreeVolume }); i >= 0 && !idle(object) {
			volumes = append(volumes, subjectOf(object, item(specField+".volumes", i)))
		}
	}
	users := slices.Concat(volumes, classes)
	if len(users) == 0 || slices.ContainsFunc(s.Next, showsEBSDriver) || len(s.images(ebsDriverName)) > 0 {
		return nil
	}
	fact := InTreeEBS{Subject: users[0], Volumes: len(volumes) > 0, Surveyed: slices.ContainsFunc(s.Now, isNodeAgent)}
	for _, user := range users[1:] {
		fact.add(user.Object)
	}
	return []InTreeEBS{fact}
}

func showsEBSDriver(object *snapshot.Object) bool {
	return object.Name == ebsDriver || object.Name == ebsDriverName || strings.HasPrefix(object.Name, "ebs-csi-") ||
		object.Release != nil && object.Release.Chart == ebsDriverName ||
		object.Cloud != nil && object.Cloud.Addon != nil && object.Cloud.Addon.Name == ebsDriverName ||
		object.Node != nil && object.Labels["topology."+ebsDriver+"/zone"] != ""
}

func isNodeAgent(object *snapshot.Object) bool {
	return object.Namespace == "kube-system" && (object.Pod != nil || object.Workload != nil) &&
		(strings.HasPrefix(object.Name, "aws-node") || strings.HasPrefix(object.Name, "kube-proxy"))
}
