package versions

import (
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

const dockershimRemoved kube.Version = 24

// DockerSocket is a hostPath volume on the socket of Docker or dockershim.
type DockerSocket struct {
	Subject
	Path     string `json:"path"`
	PathType string `json:"path_type"`
	// Shim marks dockershim.sock, which some node images keep as a link to containerd's socket.
	Shim bool `json:"shim,omitempty"`
	// Idle reports that no container mounts it, or that the workload starts no pod.
	Idle bool `json:"idle,omitempty"`
	// Proven reports that a dump shows its pods Ready on nodes without Docker.
	Proven bool `json:"proven,omitempty"`
}

func (s *survey) dockerSockets() (sockets []DockerSocket) {
	if s.To < dockershimRemoved {
		return nil
	}
	var proven map[snapshot.Key]bool
	for _, object := range s.runners {
		template, specField, _ := object.Template()
		for i, volume := range template.Spec.Volumes {
			if !isDockerSocket(volume) {
				continue
			}
			if proven == nil {
				proven = s.readyWithoutDocker()
			}
			sockets = append(sockets, DockerSocket{
				Subject: subjectOf(object, item(specField+".volumes", i)+".hostPath.path"), Path: volume.Path, PathType: volume.PathType,
				Shim: path.Base(volume.Path) == "dockershim.sock", Idle: idle(object) || !mounted(template.Spec, volume.Name),
				Proven: proven[object.Key()],
			})
		}
	}
	return sockets
}

func isDockerSocket(volume snapshot.Volume) bool {
	return strings.HasSuffix(volume.Path, "/docker.sock") || strings.HasSuffix(volume.Path, "/dockershim.sock")
}

// readyWithoutDocker lists the pods and workloads that mount the socket and are Ready all the same.
func (s *survey) readyWithoutDocker() map[snapshot.Key]bool {
	free, allFree := map[string]bool{}, true
	for _, object := range s.Now {
		if node := object.Node; node != nil {
			free[object.Name] = node.Runtime != "" && !strings.HasPrefix(node.Runtime, "docker:") ||
				node.Runtime == "" && kube.VersionOf(node.Kubelet) >= dockershimRemoved
			allFree = allFree && free[object.Name]
		}
	}
	if len(free) == 0 {
		allFree = s.From >= dockershimRemoved
	}
	ready := map[snapshot.Key]bool{}
	for _, object := range s.Now {
		if template, _, ok := object.Template(); !ok || !slices.ContainsFunc(template.Spec.Volumes, isDockerSocket) {
			continue
		}
		if pod := object.Pod; pod != nil && pod.Status.Ready && (allFree || free[pod.Spec.NodeName]) {
			ready[object.Key()], ready[s.workloads.Top(object)] = true, true
		} else if workload := object.Workload; workload != nil && workload.Status != nil && workload.Status.Ready > 0 && allFree {
			ready[object.Key()] = true
		}
	}
	return ready
}
