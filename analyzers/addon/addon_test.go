package addon

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/upgradelint/upgradelint/analyzers/identity"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

type set = map[string]string

const roleKey = `annotations.eks\.amazonaws\.com/role-arn`

func release(chart, version string, values set) *snapshot.Object {
	return &snapshot.Object{
		Kind: snapshot.ReleaseKind, Meta: snapshot.Meta{Name: "main", Namespace: "kube-system"},
		Release: &snapshot.Release{Chart: chart, Version: version, Values: values},
	}
}

func autoscaler(version string, values set) *snapshot.Object {
	all := set{"autoDiscovery.clusterName": "prod"}
	maps.Copy(all, values)
	return release("cluster-autoscaler", version, all)
}

func workload(kind, name, image string, labels set) *snapshot.Object {
	object := &snapshot.Object{Kind: kind, Meta: snapshot.Meta{Name: name, Namespace: "kube-system", Labels: labels}, Workload: &snapshot.Workload{}}
	object.Workload.Template.Spec.Containers = []snapshot.Container{{Image: image}}
	return object
}

func only(t *testing.T, objects ...*snapshot.Object) Fact {
	t.Helper()
	facts := Analyze(&snapshot.Cluster{Next: objects, To: 30}).Addons
	if len(facts) != 1 {
		t.Fatalf("got %d add-ons, want 1", len(facts))
	}
	return facts[0]
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVersions(t *testing.T) {
	for want, objects := range map[string][]*snapshot.Object{
		"1.24.0": {autoscaler("9.27.0", nil), autoscaler("9.9.2", set{"image.tag": "v1.24.0@sha256:00"})},
		"1.21.0": {autoscaler("9.10.01", nil)},
		"2.7":    {release("aws-load-balancer-controller", "1.7.2", set{})},
		"1.14.4": {
			release("cert-manager", "v1.14.4", set{}),
			workload("Deployment", "a", "cert-manager-controller@sha256:00", set{"app.kubernetes.io/version": "v1.14.4"}),
			workload("Deployment", "a", "cert-manager-controller@sha256:00", set{"helm.sh/chart": "cert-manager-v1.14.4"}),
		},
		"1.11.4-eksbuild.1": {workload("DaemonSet", "aws-node", "ecr.example/amazon-k8s-cni:v1.11.4-eksbuild.1", nil)},
		"": {
			autoscaler("9.x", nil), autoscaler("9.27.x", nil), autoscaler(">=9.27.0", nil), autoscaler("9.999.0", nil),
			autoscaler("9.27.0", set{"image.tag": "${tag}"}), autoscaler("9.27.0", set{"image": "${image}"}),
			workload("Deployment", "a", "coredns:latest", set{"app.kubernetes.io/version": "1.9.3"}),
		},
	} {
		for _, object := range objects {
			equal(t, only(t, object).Version, want)
		}
	}
}

func TestAccountOfRelease(t *testing.T) {
	for _, each := range []struct {
		values set
		want   string
	}{
		{nil, "main-aws-cluster-autoscaler made"},
		{set{"nameOverride": "main"}, "main made"},
		{set{"fullnameOverride": "full", "rbac.serviceAccount." + roleKey: "arn"}, "full made annotated"},
		{set{"rbac.serviceAccount.annotations": "${all}"}, "main-aws-cluster-autoscaler made annotated"},
		{set{"rbac.create": "false"}, "default"},
		{set{"rbac.serviceAccount.create": "false", "rbac.serviceAccount.name": "own"}, "own"},
		{set{"rbac.serviceAccount.create": "${make}", "fullnameOverride": "full"}, "full made unsure"},
	} {
		subject := fromRelease(autoscaler("9.27.0", each.values), "").subject
		got := subject.Template.Spec.ServiceAccountName
		if subject.Account != nil {
			got += " made"
			if subject.Account.Annotations[identity.RoleAnnotation] != "" {
				got += " annotated"
			}
		}
		if subject.Unsure {
			got += " unsure"
		}
		equal(t, got, each.want)
	}
}

func TestReleaseWithoutWorkload(t *testing.T) {
	equal(t, fromRelease(release("cluster-autoscaler", "9.27.0", set{}), ""), nil)
}

func TestMisplacedAnnotation(t *testing.T) {
	unread := only(t, autoscaler("9.27.0", set{"serviceAccount." + roleKey: "arn"})).Unread
	equal(t, fmt.Sprint(unread), "[{serviceAccount.annotations [serviceAccount."+roleKey+"] rbac.serviceAccount.annotations}]")
}

func TestPartialValuesProveLittle(t *testing.T) {
	object := autoscaler("9.27.0", nil)
	object.Release.Partial = true
	equal(t, only(t, object).AWS, nil)

	fact := Analyze(&snapshot.Cluster{Next: []*snapshot.Object{object}, Platform: kube.EKS}).Addons[0]
	equal(t, fact.Assumed, true)
	equal(t, slices.ContainsFunc(fact.AWS.Actions, func(action Action) bool { return action.Fatal }), false)
}

func TestOtherProvidersDoNotCallAWS(t *testing.T) {
	equal(t, only(t, autoscaler("9.27.0", set{"cloudProvider": "azure"})).AWS, nil)
	equal(t, only(t, release("external-dns", "1.15.0", set{"provider.name": "cloudflare"})).AWS, nil)
	equal(t, only(t, release("cert-manager", "1.15.0", set{})).AWS, nil)
}

func TestSeveralWorkloadsAreOneInstall(t *testing.T) {
	const image = "public.ecr.aws/ebs-csi-driver/aws-ebs-csi-driver:v1.40.0"
	node, controller := workload("DaemonSet", "node", image, nil), workload("Deployment", "controller", image, nil)
	equal(t, only(t, node, release("aws-ebs-csi-driver", "2.40.0", set{}), controller).Object, controller)
	equal(t, only(t, node).AWS, nil)
}

func TestLiveWorkloadIsThePastOfItsRelease(t *testing.T) {
	live := workload("Deployment", "scaler", "cluster-autoscaler:v1.20.0", set{"app.kubernetes.io/instance": "main"})
	live.Origin.Live = true
	fact := only(t, live, autoscaler("9.27.0", nil))
	equal(t, fact.Previous.Version+" to "+fact.Version, "1.20.0 to 1.24.0")
}

func TestEKSAddon(t *testing.T) {
	object := &snapshot.Object{Cloud: &snapshot.Cloud{Addon: &snapshot.EKSAddon{Name: "vpc-cni", Version: "v1.11.4-eksbuild.1", Role: "cni"}}}
	account := fromEKSAddon(object).subject.Account
	equal(t, account.Key().String()+" "+account.Annotations[identity.RoleAnnotation], "ServiceAccount/kube-system/aws-node arn:aws:iam:::role/cni")
	aws := only(t, object).AWS
	equal(t, aws.NodeRoleIsUsual && aws.HostNetwork, true)
}

func TestNeedsIMDS(t *testing.T) {
	equal(t, only(t, release("aws-load-balancer-controller", "1.7.2", set{})).AWS.NeedsIMDS, true)
	equal(t, only(t, release("aws-load-balancer-controller", "1.7.2", set{"vpcTags.Name": "prod"})).AWS.NeedsIMDS, false)
}

func TestOptionalActionsShowOnlyWhenNew(t *testing.T) {
	next := []*snapshot.Object{release("aws-ebs-csi-driver", "2.54.0", set{})}
	optional := func(before ...*snapshot.Object) (names []string) {
		for _, action := range Analyze(&snapshot.Cluster{Next: next, Before: before}).Addons[0].AWS.Actions {
			if action.Optional {
				names = append(names, action.Name)
			}
		}
		return names
	}
	equal(t, len(optional()), 0)
	equal(t, fmt.Sprint(optional(release("aws-ebs-csi-driver", "2.50.0", set{}))), "[ec2:CopyVolumes]")
}

func TestMisfits(t *testing.T) {
	for _, each := range []struct {
		object *snapshot.Object
		to     kube.Version
		want   string
	}{
		{autoscaler("9.27.0", nil), 24, "fits"},
		{autoscaler("9.27.0", nil), 25, "breaks"},
		{autoscaler("9.37.0", nil), 31, "unlisted"},
		{autoscaler("9.x", nil), 31, "fits"},
		{autoscaler("9.59.0", set{"image.tag": "v1.99.0"}), 35, "too new"},
		{release("aws-load-balancer-controller", "1.4.2", set{}), 25, "fits"},
		{release("aws-load-balancer-controller", "1.4.2", set{"enableEndpointSlices": "true", "image.tag": "v2.4.2"}), 25, "breaks"},
		{release("karpenter", "0.16.3", set{}), 22, "fits"},
		{release("karpenter", "0.16.3", set{}), 25, "unlisted"},
	} {
		got := "fits"
		for _, misfit := range Analyze(&snapshot.Cluster{Next: []*snapshot.Object{each.object}, To: each.to}).Misfits {
			switch got = "unlisted"; {
			case misfit.Breakage != nil:
				got = "breaks"
			case misfit.TooNew:
				got = "too new"
			}
		}
		equal(t, got, each.want)
	}
}

func TestDenialsOfRelease(t *testing.T) {
	count := func(version string, values set) int {
		values["image.tag"] = "v0.18.0"
		return len(Analyze(&snapshot.Cluster{Next: []*snapshot.Object{release("external-dns", version, values)}}).Denials)
	}
	equal(t, count("1.17.0", set{}), 1)
	equal(t, count("1.18.0", set{}), 0)
	equal(t, count("1.x", set{}), 0)
	equal(t, count("1.17.0", set{"sources.0": "ingress"}), 0)
	equal(t, count("1.17.0", set{"rbac.create": "false"}), 0)
	equal(t, count("1.17.0", set{"rbac.additionalPermissions.0.verbs.0": "list"}), 0)
}
