package kubectl

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/upgradelint/upgradelint/internal/snapshot"
)

func fillPod(object *snapshot.Object, cells row) {
	ready, containers := ratio(cells["READY"])
	status := snapshot.PodStatus{Restarts: number(cells["RESTARTS"])}
	status.Age, _ = time.ParseDuration(cells["AGE"]) // An age in days does not parse, and stays unknown.
	word := cells["STATUS"]
	status.Phase, status.Trouble = readStatus(word, ready > 0, status.Restarts > 0)
	if hasExited(status.Trouble) {
		status.LastExit = status.Trouble
	}
	passed, gates := ratio(cells["READINESS GATES"])
	status.Ready = status.Phase == corev1.PodRunning && ready > 0 && ready == containers && passed == gates
	object.Terminating = word == "Terminating"
	object.Pod = &snapshot.Pod{Spec: snapshot.PodSpec{NodeName: shown(cells["NODE"])}, Status: status}
}

// readStatus undoes kubectl's STATUS column, which shows the phase only when it has nothing to add.
// The phase is empty where the word leaves it open.
func readStatus(word string, someReady, restarted bool) (phase corev1.PodPhase, trouble string) {
	if step, initialising := strings.CutPrefix(word, "Init:"); initialising {
		if isRatio(step) {
			step = "PodInitializing"
		}
		return corev1.PodPending, step
	}
	switch word {
	case "Running", "NotReady":
		return corev1.PodRunning, ""
	case "Pending", "SchedulingGated":
		return corev1.PodPending, ""
	case "Completed", "Succeeded":
		if someReady {
			return corev1.PodRunning, ""
		}
		return corev1.PodSucceeded, ""
	case "Terminating":
		if someReady {
			return corev1.PodRunning, ""
		}
		return "", ""
	case "Unknown", "NodeLost":
		return corev1.PodUnknown, ""
	case "CrashLoopBackOff", "RunContainerError", "PostStartHookError":
		return corev1.PodRunning, word
	case "ContainerCreating", "PodInitializing", "ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull", "InvalidImageName",
		"ImageInspectError", "CreateContainerConfigError", "CreateContainerError":
		if restarted { // a container that has run before keeps its pod out of Pending
			return corev1.PodRunning, word
		}
		return corev1.PodPending, word
	case "Failed", "Evicted", "Preempting", "DeadlineExceeded", "Shutdown", "NodeShutdown", "Terminated", "NodeAffinity",
		"UnexpectedAdmissionError":
		return corev1.PodFailed, word
	}
	switch {
	case someReady, hasExited(word) && restarted: // between two restarts
		return corev1.PodRunning, word
	case hasExited(word), word == "ContainerStatusUnknown", strings.HasPrefix(word, "OutOf"):
		return corev1.PodFailed, word
	}
	return "", word
}

func hasExited(word string) bool {
	return oneOf("Error", "OOMKilled", "ContainerCannotRun", "StartError")(word) ||
		strings.HasPrefix(word, "ExitCode:") || strings.HasPrefix(word, "Signal:")
}
