package kubectl

import "testing"

func FuzzReader(f *testing.F) {
	f.Add("$ kubectl get pods -A\nNAMESPACE   NAME   READY   STATUS    RESTARTS     AGE\nshop        web    1/2     Running   3 (2m ago)   9d\n")
	f.Add("NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE\nweb    1               N/A               0                     9d\n")
	f.Add("NAME   STATUS   ROLES    AGE   VERSION\none    Ready    <none>   9d    v1.30.2-eks-abc\n")
	f.Add("Name:  web\nNamespace:  shop\nNode:  one/10.0.0.1\nLabels:  a=b\n         c=d\nControlled By:  ReplicaSet/web\nContainers:\n  web:\n    Image:  a:1\nConditions:\n  Type  Status\n  Ready  True\n")
	f.Add("Client Version: v1.30.0\nServer Version: v1.29.1\nNAME: app\nNAMESPACE: shop\nSTATUS: deployed\nREVISION: 2\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, object := range read(text).Objects {
			if !object.Origin.Live || object.Kind == "" {
				t.Fatalf("%+v is not live, or has no kind", object)
			}
		}
	})
}
