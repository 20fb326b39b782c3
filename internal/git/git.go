// Package git reads a commit of the repository from git's objects, leaving the work tree alone.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// command is git with all that could fetch, or run another program, switched off.
func command(ctx context.Context, folder string, args ...string) *exec.Cmd {
	git := exec.CommandContext(ctx, "git", append([]string{"-C", folder, "-c", "core.fsmonitor=false"}, args...)...)
	git.Env = append(os.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=", "GIT_OPTIONAL_LOCKS=0", "GIT_TERMINAL_PROMPT=0")
	return git
}

func output(ctx context.Context, folder string, args ...string) (string, error) {
	printed, err := command(ctx, folder, args...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && len(failure.Stderr) > 0 {
		err = errors.New(string(bytes.TrimSpace(failure.Stderr)))
	}
	return string(printed), err
}

// MergeBase opens the commit at which the repository around a folder parted from a ref.
func MergeBase(ctx context.Context, folder, ref string) (*Commit, error) {
	top, err := output(ctx, folder, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, fmt.Errorf("--base needs git and a repository around %s: %w", folder, err)
	}
	top = strings.TrimSpace(top)
	id, err := output(ctx, top, "merge-base", "--end-of-options", ref, "HEAD")
	if err == nil {
		return open(ctx, top, strings.TrimSpace(id))
	}
	if shallow, _ := output(ctx, top, "rev-parse", "--is-shallow-repository"); strings.TrimSpace(shallow) == "true" {
		return nil, fmt.Errorf("this clone is shallow and does not reach its merge base with %s; run `git fetch --unshallow`, "+
			"or check out with fetch-depth: 0 (GitHub) or GIT_DEPTH: 0 (GitLab)", ref)
	}
	if _, err := output(ctx, top, "rev-parse", "--verify", "--end-of-options", ref+"^{commit}"); err != nil {
		return nil, fmt.Errorf("--base %s is not a commit in this clone; fetch that branch first, or check out with fetch-depth: 0", ref)
	}
	return nil, fmt.Errorf("--base %s has no history in common with HEAD", ref)
}

// Changed lists the files of the work tree that may differ from the commit, untracked ones included.
func (c *Commit) Changed(ctx context.Context) ([]string, error) {
	var untracked string
	var listing sync.WaitGroup
	var listErr error
	listing.Go(func() { untracked, listErr = output(ctx, c.top, "ls-files", "--others", "--exclude-standard", "-z") })
	modified, err := output(ctx, c.top, "diff-index", "--name-only", "--no-renames", "--ignore-submodules=dirty", "-z", c.ID)
	listing.Wait()
	return strings.FieldsFunc(modified+untracked, func(c rune) bool { return c == 0 }), errors.Join(err, listErr)
}
