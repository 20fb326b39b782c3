package logs

import (
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func TestObjects(t *testing.T) {
	pod := func(status snapshot.PodStatus) *snapshot.Object {
		return &snapshot.Object{Kind: "Pod", Meta: snapshot.Meta{Name: "web", Namespace: "shop"}, Pod: &snapshot.Pod{Status: status}}
	}
	namespace := func(condition snapshot.Condition) *snapshot.Object {
		condition.Message = "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: " +
			"metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
		return &snapshot.Object{Kind: "Namespace", Meta: snapshot.Meta{Name: "shop"}, Conditions: []snapshot.Condition{condition}}
	}
	const noNodes = "0/3 nodes are available: 3 Insufficient cpu."
	event := &snapshot.Event{About: snapshot.Key{Kind: "Pod", Namespace: "shop", Name: "web"}, Reason: "FailedScheduling", Message: noNodes, Count: 7}
	m := builtIn(t)
	for i, test := range []struct {
		object *snapshot.Object
		want   string
		count  int
	}{
		{pod(snapshot.PodStatus{Trouble: "CrashLoopBackOff"}), "pod-crashloop", 1},
		{pod(snapshot.PodStatus{Trouble: "Init:CrashLoopBackOff"}), "pod-crashloop", 1},
		{pod(snapshot.PodStatus{Trouble: "ImagePullBackOff"}), "image-pull-failed", 1},
		{pod(snapshot.PodStatus{Trouble: "ErrImagePull"}), "image-pull-failed", 1},
		{pod(snapshot.PodStatus{LastExit: "OOMKilled"}), "oom-killed", 1},
		{pod(snapshot.PodStatus{LastExit: "OOMKilled", Ready: true}), "", 0},
		{pod(snapshot.PodStatus{Trouble: snapshot.Unschedulable, Message: noNodes}), "pod-unschedulable", 1},
		{namespace(snapshot.Condition{Status: "True"}), "namespace-discovery-failed", 1},
		{namespace(snapshot.Condition{Status: "False"}), "", 0},
		{&snapshot.Object{Kind: "Event", Event: event}, "pod-unschedulable", 7},
	} {
		got := m.Objects([]*snapshot.Object{test.object})
		if len(got) != min(test.count, 1) {
			t.Errorf("%d: got %q, want %s", i, summary(got), test.want)
			continue
		}
		for _, f := range got {
			if f.Signature != test.want || f.Count != test.count || f.Fields["namespace"] != "shop" || f.Object != test.object {
				t.Errorf("%d: got %q, want %s", i, summary(got), test.want)
			}
		}
	}
}
