package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestLinksAndPipesDoNoHarm(t *testing.T) {
	sample := promised(t, "samples")["manifest.yaml"]
	const chart = "apiVersion: v2\nname: app\nversion: 1.0.0\n"
	top := laidOut(t, map[string]string{
		"outside/app.yaml": strings.ReplaceAll(sample, "web", "private"), "outside/version": "1.11",
		"repo/app.yaml": sample, "repo/linked/Chart.yaml": chart, "repo/looped/Chart.yaml": chart, "repo/piped/Chart.yaml": chart,
		"repo/climbs/kustomization.yaml": "resources: [../../outside/app.yaml]\n",
		"repo/waits/kustomization.yaml":  "resources: [pipe.yaml]\n",
		"repo/infra/main.tf":             `resource "aws_eks_cluster" "a" { version = file("../../outside/version") }`,
	})
	folder := filepath.Join(top, "repo")
	var err error
	for link, target := range map[string]string{
		"self.yaml": "self.yaml", "up": ".", "out": "../outside", "out.yaml": filepath.Join(top, "outside", "app.yaml"),
		"linked/templates": "../../outside", "looped/templates": ".", "looped/again": ".",
	} {
		err = errors.Join(err, os.Symlink(target, filepath.Join(folder, link)))
	}
	for _, pipe := range []string{"pipe.yaml", "pipe.log", ".gitignore", "piped/values.yaml", "piped/.helmignore", "waits/pipe.yaml", "infra/pipe.tf", "infra/terraform.tfvars"} {
		err = errors.Join(err, syscall.Mkfifo(filepath.Join(folder, pipe), 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"check", "diagnose"} {
		outputs := everyOutput(t, folder, nil, command, ".", "--to", "1.30")
		shows(t, outputs, "app.yaml", "link-not-followed")
		neverShows(t, outputs, "private", "Kubernetes 1.11", `"1.11"`, "time limit")
	}
}

// await polls until something holds.
func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

func childrenOf(pid int) (children []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		children = append(children, strings.Fields(string(text))...)
	}
	return children
}

func hasEnded(pid string) bool {
	status, err := os.ReadFile("/proc/" + pid + "/status")
	return err != nil || strings.Contains(string(status), "State:\tZ")
}

func TestNoWorkerOutlivesTheRun(t *testing.T) {
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		t.Skip("this kernel does not list a process's children")
	}
	folder := laidOut(t, promised(t, "exhausting"))
	for ending, signal := range map[string]os.Signal{"interrupt": os.Interrupt, "kill": os.Kill, "closed pipe": nil} {
		command := exec.CommandContext(t.Context(), "upgradelint", "check", "--limit-time", "2s", filepath.Join(folder, "loop"))
		output, err := command.StdoutPipe()
		if err = errors.Join(err, command.Start()); err != nil {
			t.Fatal(err)
		}
		var workers []string
		await(t, "a worker", func() bool {
			workers = childrenOf(command.Process.Pid)
			return len(workers) > 0
		})
		if signal == nil {
			err = output.Close()
		} else {
			err = command.Process.Signal(signal)
		}
		if err != nil || command.Wait() == nil {
			t.Fatalf("%s: the run passed, or could not be ended: %v", ending, err)
		}
		for _, worker := range workers {
			await(t, "a worker to end after "+ending, func() bool { return hasEnded(worker) })
		}
	}
}
