package drain

// Crashing is a workload with pods in CrashLoopBackOff.
type Crashing struct {
	Patient
	Container string `json:"container"`
	Pods      int    `json:"pods"`
	// Held reports that a budget over the pod refuses an eviction.
	Held bool `json:"held,omitempty"`
}

func (w *world) crashing() (found []*Crashing) {
	byOwner := map[*owner]*Crashing{}
	for _, p := range w.pods {
		if p.describe() != "CrashLoopBackOff" {
			continue
		}
		if byOwner[p.owner] == nil {
			byOwner[p.owner] = &Crashing{
				Patient:   Patient{Pod: p.object, Workload: w.workloads.Subject(p.object), Node: p.spec.NodeName, State: p.describe()},
				Container: p.object.Pod.Status.Container, Held: len(p.guards) > 0 && p.guards[0].holdsAny(),
			}
			found = append(found, byOwner[p.owner])
		}
		byOwner[p.owner].Pods++
	}
	return found
}
