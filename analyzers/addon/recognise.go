package addon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// installsOf returns what will run and what runs now. A live workload stays in cluster.Next when
// its source is a release that was not rendered, and counts as now all the same.
func installsOf(cluster *snapshot.Cluster) (current, older []*install) {
	var sources, live []*install
	for _, found := range recognise(cluster.Next, cluster.Platform) {
		if found.object.Origin.Live {
			live = append(live, found)
		} else {
			sources = append(sources, found)
		}
	}
	sources, older = distinct(sources), recognise(cluster.Before, cluster.Platform)
	current = sources
	for _, found := range distinct(live) {
		if slices.ContainsFunc(sources, found.sameAs) {
			older = append(older, found)
		} else {
			current = append(current, found)
		}
	}
	return current, distinct(older)
}

// distinct keeps the most telling sighting of each install.
func distinct(installs []*install) (kept []*install) {
	slices.SortStableFunc(installs, func(a, b *install) int { return cmp.Compare(a.form, b.form) })
	for _, found := range installs {
		if !slices.ContainsFunc(kept, found.sameAs) {
			kept = append(kept, found)
		}
	}
	return kept
}

func recognise(objects []*snapshot.Object, platform kube.Platform) (installs []*install) {
	for _, object := range objects {
		var found *install
		switch {
		case object.Release != nil:
			found = fromRelease(object, platform)
		case object.Cloud != nil && object.Cloud.Addon != nil:
			found = fromEKSAddon(object)
		case object.Workload != nil || object.Pod != nil:
			found = fromWorkload(object)
		}
		if found != nil {
			installs = append(installs, found)
		}
	}
	return installs
}

// fromWorkload goes by the image, which is what runs whatever the chart's version says.
func fromWorkload(object *snapshot.Object) *install {
	managed := object.Controller() != nil && (object.Pod != nil || object.Kind == "ReplicaSet")
	if managed || object.Hook() != "" || object.Kind == "Job" || object.Kind == "CronJob" {
		return nil
	}
	if object.Labels["addonmanager.kubernetes.io/mode"] == "Reconcile" {
		return nil // GKE and AKS upgrade these with the control plane
	}
	template, specField, _ := object.Template()
	for at, container := range template.Spec.Containers {
		repository, tag := kube.SplitImage(container.Image)
		entry := knowledge.AddonOfImage(repository)
		if entry == nil {
			continue
		}
		found := &install{
			entry: entry, object: object, field: specField + ".containers." + strconv.Itoa(at) + ".image",
			version: version{number: exactVersion(tag)}, instance: object.Labels["app.kubernetes.io/instance"],
			subject: identity.Subject{Object: object, Template: template, Container: container},
		}
		if entry.MainKind != "" && entry.MainKind != object.Kind && object.Pod == nil {
			found.form = asOtherWorkload
		}
		if tag == "" && strings.Contains(container.Image, "@") {
			found.version = found.labelledVersion()
		}
		return found
	}
	return nil
}

// labelledVersion stands in for the tag of an image that is pinned by digest alone.
func (i *install) labelledVersion() version {
	const label = "app.kubernetes.io/version"
	found := version{number: exactVersion(cmp.Or(i.subject.Template.Meta.Labels[label], i.object.Labels[label]))}
	if chart, _ := chartOf(i.object); chart != nil && !found.known() {
		number := exactVersion(chart.Version)
		if layout := i.entry.Chart(chart.Name, number); layout != nil {
			found = tableVersion(layout.App(number))
		}
	}
	found.assumed = true
	return found
}

func fromEKSAddon(object *snapshot.Object) *install {
	managed := object.Cloud.Addon
	entry := knowledge.AddonOfEKS(managed.Name)
	if entry == nil {
		return nil
	}
	placed := *object
	found := &install{entry: entry, form: asEKSAddon, object: object, field: "addon_version", version: version{number: exactVersion(managed.Version)}}
	found.subject.Object = &placed
	placed.Namespace, found.subject.Template.Spec.ServiceAccountName, _ = strings.Cut(entry.EKSAccount, "/")
	if entry.IAM != nil && entry.IAM.OnlyWith != "" {
		found.subject.Container.Args = []string{"--" + entry.IAM.OnlyWith}
	}
	role := ""
	if managed.Role != "" {
		role = "arn:aws:iam:::role/" + managed.Role
	} else if managed.HasRole {
		role = unknownValue
	}
	found.makeAccount(role, "service_account_role_arn")
	return found
}

// makeAccount stands in for the ServiceAccount that will be made. It is located at a field of the install.
func (i *install) makeAccount(role, field string) {
	account := &snapshot.Object{APIVersion: "v1", Kind: "ServiceAccount", Origin: i.object.Origin}
	account.Name, account.Namespace = i.subject.Template.Spec.ServiceAccountName, i.subject.Object.Namespace
	account.Origin.Fields = fieldOf{i.object, field}
	if role != "" {
		account.Annotations = map[string]string{identity.RoleAnnotation: role}
	}
	i.subject.Account = account
}

// fieldOf locates every field at one field of another object.
type fieldOf struct {
	object *snapshot.Object
	field  string
}

func (f fieldOf) Locate(string) snapshot.Location { return f.object.Locate(f.field) }
