package drain

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func TestAPodThatHasJustStartedIsNotYetSick(t *testing.T) {
	now := time.Date(2025, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, test := range []struct {
		running         time.Duration
		delay, restarts int
		want            string
	}{
		{10 * time.Second, 0, 0, "Starting"},
		{10 * time.Second, 0, 1, "NotReady"},
		{2 * time.Minute, 0, 0, "NotReady"},
		{2 * time.Minute, 180, 0, "Starting"},
	} {
		unready := strings.Replace(
			webPods(1, "b", fmt.Sprintf("containers: [{name: web, readinessProbe: {initialDelaySeconds: %d}}]", test.delay)),
			`"True"}]`,
			fmt.Sprintf(`"False"}], containerStatuses: [{name: web, restartCount: %d, state: {running: {startedAt: %q}}}]`,
				test.restarts, now.Add(-test.running).Format(time.RFC3339)), 1)
		objects := parse(t, webPods(1, "a", "")+unready+oneAtATime)
		cluster := New(&snapshot.Cluster{Running: 34, To: 34, Now: objects, Next: objects, Clock: now})
		if held := cluster.Facts().Held; len(held) != 1 || held[0].Sick.State != test.want {
			t.Errorf("%+v: %+v", test, held)
		}
	}
}
