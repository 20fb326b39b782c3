package service

import (
	"testing"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func TestMissingServiceNeedsADumpThatWouldShowIt(t *testing.T) {
	for _, test := range []struct {
		services, namespaces []string
		down                 bool
	}{
		{services: []string{"policy"}, down: true},
		{services: []string{"default", "shop"}},
		{namespaces: []string{"default", "kube-system"}, down: true},
		{services: []string{"shop"}, namespaces: []string{"default", "kube-system", "policy"}},
		{services: []string{"default", "kube-system"}, namespaces: []string{"default", "kube-system", "policy"}, down: true},
	} {
		var objects []*snapshot.Object
		live := snapshot.Origin{Live: true}
		for _, namespace := range test.services {
			objects = append(objects, &snapshot.Object{
				Kind: "Service", Meta: snapshot.Meta{Namespace: namespace, Name: "kubernetes"}, Service: &snapshot.Service{}, Origin: live,
			})
		}
		for _, name := range test.namespaces {
			objects = append(objects, &snapshot.Object{Kind: "Namespace", Meta: snapshot.Meta{Name: name}, Origin: live})
		}
		if got := Index(objects).Of(snapshot.Key{Kind: "Service", Namespace: "policy", Name: "hook"}); (got.Down != "") != test.down {
			t.Errorf("%+v: down is %q", test, got.Down)
		}
	}
}
