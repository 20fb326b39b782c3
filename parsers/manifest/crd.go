package manifest

import "github.com/upgradelint/upgradelint/internal/snapshot"

type subresources struct {
	Scale *struct{} `json:"scale"`
}

type crdDocument struct {
	header
	Spec struct {
		Group string `json:"group"`
		Names struct {
			Kind string `json:"kind"`
		} `json:"names"`
		// Version and Subresources are where apiextensions.k8s.io/v1beta1 could put them.
		Version      string       `json:"version"`
		Subresources subresources `json:"subresources"`
		Versions     []struct {
			Name         string       `json:"name"`
			Served       bool         `json:"served"`
			Subresources subresources `json:"subresources"`
		} `json:"versions"`
	} `json:"spec"`
}

func (d *crdDocument) fill(object *snapshot.Object) {
	crd := &snapshot.CRD{Group: d.Spec.Group, Kind: d.Spec.Names.Kind, Scalable: d.Spec.Subresources.Scale != nil}
	for _, version := range d.Spec.Versions {
		if version.Served {
			crd.Served = append(crd.Served, version.Name)
			crd.Scalable = crd.Scalable || version.Subresources.Scale != nil
		}
	}
	if len(d.Spec.Versions) == 0 && d.Spec.Version != "" {
		crd.Served = []string{d.Spec.Version}
	}
	object.CRD = crd
}
