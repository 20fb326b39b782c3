package kubectl

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func read(text string) *snapshot.Input {
	reader := NewReader("out.txt", 1<<20)
	for i, line := range strings.Split(text, "\n") {
		reader.Take([]byte(line), i+1)
	}
	input, _ := reader.Finish()
	return input
}

// render shows objects as their keys and JSON, without quotes.
func render(input *snapshot.Input) string {
	var text strings.Builder
	for _, object := range input.Objects {
		encoded, _ := json.Marshal(object)
		fmt.Fprintf(&text, "%s %s\n", snapshot.Key{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}, encoded)
	}
	return strings.ReplaceAll(text.String(), `"`, "")
}

func TestOutput(t *testing.T) {
	for name, test := range map[string]struct {
		text    string
		objects int
		want    []string
	}{
		"prompt namespace": {"me@box:~$ kubectl get po -n shop\nNAME READY STATUS RESTARTS AGE\nweb-1 0/1 CrashLoopBackOff 27 (51s ago) 3d2h", 1,
			[]string{"Pod/shop/web-1 ", "Phase:Running,Ready:false,Trouble:CrashLoopBackOff", "Restarts:27", "labels:null"}},
		"prose ends a prompt": {"$ kubectl get po -n shop\n\nElsewhere:\nweb-1   1/1   Running   0   3d", 1, []string{"Pod/web-1 "}},
		"watch events": {"EVENT   NAME   READY   STATUS   RESTARTS   AGE\nADDED   a   0/1   Pending   0   1s\nADDED   b   1/1   Running   0   1s\n" +
			"MODIFIED   a   1/1   Running   0   2s\nDELETED   b   0/1   Terminating   0   9s", 1, []string{"Pod/a ", "Line:4", "Ready:true"}},
		"wide node with tabs": {"n1\tReady,SchedulingDisabled\t<none>\t9d\tv1.33.5-eks-1\t10.0.0.1\t<none>\tBottlerocket OS 1.40.0 (aws-k8s-1.33)\t6.12.1\tcontainerd://2.0.5", 1,
			[]string{"Cordoned:true", "OSImage:Bottlerocket OS 1.40.0 (aws-k8s-1.33)", "Runtime:containerd://2.0.5"}},
		"label columns": {"NAME   STATUS   ROLES   AGE   VERSION   ZONE\nn1   Ready   <none>   9d   v1.33.5   a\nn2   Ready   <none>   9d   v1.33.5", 2, []string{"Node/n2 "}},
		"wide statefulset": {"NAME   READY   AGE   CONTAINERS   IMAGES\ndb   2/3   9d   pg,sidecar   postgres:16,envoy:1", 1,
			[]string{"StatefulSet/db ", "Replicas:3", "Selector:null", "name:sidecar,image:envoy:1"}},
		"jobs": {"NAME   COMPLETIONS   DURATION   AGE\nold   1/1   5s   9d\nNAME   STATUS   COMPLETIONS   DURATION   AGE\nnew   Running   0/1 of 2      9d", 2,
			[]string{"Job/old ", "Job/new ", "ReplicasUnknown:true"}},
		"cronjob": {"NAME   SCHEDULE   TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE\nsync   */5 * * * *   <none>   True   0   <none>   9d", 1,
			[]string{"CronJob/sync ", "Fleeting:true"}},
		"hpa": {"shop   web   Deployment/web   cpu: 5%/80%, memory: <unknown>/70%   2   10   2   9d", 1,
			[]string{"HorizontalPodAutoscaler/shop/web ", "TargetName:web,Min:2,Max:10"}},
		"budget": {"web   50%   N/A   0   9d", 1, []string{"minAvailable:50%", "Allowed:0,Counted:false"}},
		"endpoints": {"NAME   ENDPOINTS   AGE\nup   10.0.0.1:80,10.0.0.1:81,10.0.0.2:80 + 1 more...   9d\ndown   <none>   9d\nunready      9d", 3,
			[]string{"ReadyEndpoints:2", "Name:down,Selector:null,External:false,ReadyEndpoints:0"}},
		"claims": {"NAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE\na   Bound   pvc-1   8Gi   RWO   gp3   9d\nb   Pending         gp3   9d", 2,
			[]string{"Volume:pvc-1", "Volume:,"}},
		"volume": {"pvc-1   8Gi   RWO   Delete   Bound   shop/a   gp3   <unset>      9d", 1, []string{"PersistentVolume/pvc-1 "}},
		"apiservice": {"NAME   SERVICE   AVAILABLE   AGE\nv1beta1.metrics.k8s.io   kube-system/metrics-server   False (MissingEndpoints)   9d", 1,
			[]string{"status:False,reason:MissingEndpoints", "Namespace:kube-system,Name:metrics-server"}},
		"events": {"LAST SEEN   TYPE   REASON   OBJECT   MESSAGE\n8s (x27 over 38s)   Warning   BackOff   Pod/a   Back-off  (again), twice\n" +
			"8s   Warning   BackOff   pod/a   Back-off", 2, []string{"Kind:Pod,Namespace:,Name:a", "Message:Back-off  (again), twice", "Count:27"}},
		"custom resource": {"$ kubectl get widgets.example.com\nNAME   STATUS   AGE\nw   Active   9d", 1, []string{"APIVersion:example.com/", "Space:null"}},
		"other kind":      {"NAME   READY   SECRET   AGE\ncertificate.cert-manager.io/tls   True   tls   9d", 1, []string{"Certificate/tls "}},
		"names and ages":  {"$ kubectl get sa -n shop\nNAME   AGE\ndefault   9d", 1, []string{"ServiceAccount/shop/default "}},
		"helm list": {"NAME NAMESPACE REVISION UPDATED STATUS CHART APP VERSION\na shop 2 2026-01-02 10:00:00.1 +0800 CST deployed k8s-2-app-v1.2.0-rc.1\n" +
			"b shop 1 2026-01-02 10:00:00.1 +0800 CST uninstalled b-1.0.0 1", 1, []string{"Release/shop/a ", "Chart:k8s-2-app,Version:v1.2.0-rc.1,AppVersion:,"}},
		"dry run":     {"NAME: a\nLAST DEPLOYED: now\nNAMESPACE: shop\nSTATUS: pending-install\nREVISION: 1", 0, nil},
		"old version": {`Server Version: version.Info{Major:"1", Minor:"23+", GitVersion:"v1.23.17-eks-a5", GitCommit:"x"}`, 1, []string{"Version:v1.23.17-eks-a5}"}},
		"log lines":   {"retry 1 2 3 5s\npod/web evicted\nworker 1/3 20s\nnode/a drained after 20s\nName: Alice\nAge: 7", 0, nil},
	} {
		t.Run(name, func(t *testing.T) {
			input := read(test.text)
			got := render(input)
			if len(input.Objects) != test.objects || len(input.Gaps) > 0 {
				t.Fatalf("want %d objects and no gap, got %v\n%s", test.objects, input.Gaps, got)
			}
			for _, want := range test.want {
				if !strings.Contains(got, want) {
					t.Errorf("no %q in\n%s", want, got)
				}
			}
		})
	}
}

func TestPodStatusColumn(t *testing.T) {
	for cells, want := range map[string]string{
		"1/1 Running 0": "Running true ", "1/2 Running 0": "Running false ", "0/1 Completed 0": "Succeeded false ",
		"0/1 Init:0/2 0": "Pending false PodInitializing", "0/1 Init:CrashLoopBackOff 4": "Pending false CrashLoopBackOff",
		"0/1 ImagePullBackOff 0": "Pending false ImagePullBackOff", "0/1 Evicted 0": "Failed false Evicted",
		"0/1 Error 0": "Failed false Error", "0/1 Error 3": "Running false Error", "1/2 OOMKilled 0": "Running false OOMKilled",
		"0/1 Terminating 0": " false ",
	} {
		status := read("web " + cells + " 9d").Objects[0].Pod.Status
		if got := fmt.Sprintf("%s %t %s", status.Phase, status.Ready, status.Trouble); got != want {
			t.Errorf("%s: got %q, want %q", cells, got, want)
		}
	}
}

func TestUnreadOutputIsAGap(t *testing.T) {
	for text, blocking := range map[string]bool{
		"NAME   READY   STATUS   RESTARTS   AGE\na   1/1   Running   0   9d\nb   0/1   Crash": true,
		"Name:   a\nNamespace:   shop\nNode:   n1/10.0.0.1":                                   true,
		"NAME   COLOUR   AGE\na   red   9d":                                                   false,
		"$ kubectl get pods -o custom-columns=x\nNAME   STATUS\na   Running":                  false,
	} {
		if gaps := read(text).Gaps; len(gaps) != 1 || gaps[0].Blocking != blocking {
			t.Errorf("%q: got %v", text, gaps)
		}
	}
}

func TestDescribedPodKeepsNoValues(t *testing.T) {
	got := render(read(`Name:         web
Namespace:    shop
Node:         <none>
Labels:       <none>
Status:       Pending
Containers:
  web:
    Image:      web:1
    Host Port:  8080/TCP
    Last State:  Terminated
      Message:   first line
panic: second line
    Environment:
      AWS_SECRET_ACCESS_KEY:  hunter2
      PASSWORD:               hunter2
                              AWS_INSIDE: hunter2
Conditions:
  Type           Status
  PodScheduled   False
Volumes:
  data:
    Type:       PersistentVolumeClaim (a reference)
    ClaimName:  data-0
Tolerations:    op=Exists
                dedicated=db:NoSchedule
Events:         <none>`))
	for _, want := range []string{
		"env:[{name:AWS_SECRET_ACCESS_KEY}]", "Trouble:Unschedulable", "Type:persistentVolumeClaim,Claim:data-0",
		"[{operator:Exists},{key:dedicated,value:db,effect:NoSchedule}]",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("want %q and no value in\n%s", want, got)
		}
	}
}
