// Package worker runs jobs that an input could make hang or exhaust memory in copies of this
// binary, under a deadline and a memory cap. A dead worker costs one job, not the run.
package worker

import (
	"encoding/gob"
	"fmt"
	"io/fs"
)

// Job is a function that runs in a worker. Req and Resp travel as gob, and Resp carries the
// job's own failures: library errors can quote secrets, so each job words its own.
type Job[Req, Resp any] struct {
	Name string
	Run  func(Req) Resp
}

// Handler is a Job of any types, as Serve takes it.
type Handler interface {
	name() string
	// accept reads a request and returns the work that answers it.
	accept(requests *gob.Decoder) (work, error)
}

// work is a job with its request. It is given the files that the parent shares.
type work func(fs.FS) any

func (j Job[Req, Resp]) name() string { return j.Name }

func (j Job[Req, Resp]) accept(requests *gob.Decoder) (work, error) {
	var request Req
	err := requests.Decode(&request)
	return func(fs.FS) any { return j.Run(request) }, err
}

// Call runs the job in one of the pool's workers, waiting for one to be free.
// A job that exceeds a limit gives a *LimitError.
func (j Job[Req, Resp]) Call(pool *Pool, request Req) (Resp, error) {
	return call[Resp](pool, j.Name, nil, request)
}

// FileJob is a Job that reads files. Each read is a round trip to the parent, so the job sees
// the file system of its call and no other.
type FileJob[Req, Resp any] struct {
	Name string
	Run  func(fs.FS, Req) Resp
}

func (j FileJob[Req, Resp]) name() string { return j.Name }

func (j FileJob[Req, Resp]) accept(requests *gob.Decoder) (work, error) {
	var request Req
	err := requests.Decode(&request)
	return func(fsys fs.FS) any { return j.Run(fsys, request) }, err
}

// Call is Job.Call with access to fsys: its folders, and its regular files up to the document limit.
func (j FileJob[Req, Resp]) Call(pool *Pool, fsys fs.FS, request Req) (Resp, error) {
	return call[Resp](pool, j.Name, fsys, request)
}

func call[Resp any](pool *Pool, job string, fsys fs.FS, request any) (Resp, error) {
	var response Resp
	if err := pool.call(job, fsys, request, &response); err != nil {
		return *new(Resp), err
	}
	return response, nil
}

// The flags that raise a worker's limits.
const (
	TimeFlag   = "--limit-time"
	MemoryFlag = "--limit-memory"
)

// LimitError reports a job that was stopped at a limit.
type LimitError struct {
	// Limit names the limit and its value, as in "time limit of 20s".
	Limit string
	// Flag raises the limit.
	Flag string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("stopped at the %s; raise it with %s", e.Limit, e.Flag)
}
