package helm

import (
	"errors"
	"fmt"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/worker"
)

// The gap codes of charts, beside those in package snapshot.
const (
	GapTemplate          = "template-error"
	GapMissingDependency = "missing-dependency"
	GapMissingValues     = "missing-values"
	GapNoWorkload        = "no-workload"
	GapLookup            = "cluster-lookup"
	GapUnsupported       = "unsupported-chart"
)

// fileError is a fault in one file. Its cause never quotes a value.
type fileError struct {
	File  string
	Line  int
	Code  string
	Cause string
}

func (e *fileError) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// LoadGap turns an error of LoadDir, LoadArchive or ValuesFile into a blocking gap.
func LoadGap(display string, err error) snapshot.Gap {
	if fault, ok := errors.AsType[*fileError](err); ok {
		return snapshot.Gap{Code: fault.Code, Blocking: true, File: fault.File, Line: fault.Line, Reason: fault.Cause}
	}
	gap := snapshot.Gap{Code: snapshot.GapUnreadable, Blocking: true, File: display, Reason: files.Cause(err)}
	if errors.Is(err, files.ErrTooLarge) || errors.Is(err, errTooDeep) {
		gap.Code = snapshot.GapLimit
	}
	return gap
}

func workerGap(display string, err error) snapshot.Gap {
	if _, ok := errors.AsType[*worker.LimitError](err); ok {
		return snapshot.Gap{Code: snapshot.GapLimit, Blocking: true, File: display, Reason: "rendering " + err.Error()}
	}
	return snapshot.Gap{Code: GapTemplate, Blocking: true, File: display, Reason: "the chart was not rendered: " + err.Error()}
}
