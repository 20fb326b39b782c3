package snapshot

// InputKind is what an input turned out to be.
type InputKind string

// The kinds of input. Other is a file that holds nothing for us; it is counted, not judged.
const (
	Other     InputKind = ""
	Manifests InputKind = "manifests"
	Dump      InputKind = "dump"
	Chart     InputKind = "chart"
	Terraform InputKind = "terraform"
	Plan      InputKind = "plan"
	// AWS is an eksctl ClusterConfig or an IAM policy.
	AWS InputKind = "aws"
	Log InputKind = "log"
)

// Input is what one file, or one render of a chart, gave.
type Input struct {
	Path    string
	Kind    InputKind
	Objects []*Object
	// Before is what a plan shows as deployed now.
	Before   []*Object
	Failures []*Failure
	Gaps     []Gap
}

// Gap is something that was not analysed. A blocking gap fails the run.
type Gap struct {
	Code     string `json:"code"`
	Blocking bool   `json:"blocking"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
	// Reason says what was left out and how to supply it. It never quotes the input's values.
	Reason string `json:"reason"`
	// Command is a shell command that gets what is missing.
	Command string `json:"command,omitempty"`
}

// Gap codes that several parsers share.
const (
	GapUnreadable = "unreadable"
	GapParse      = "parse-error"
	GapLimit      = "limit-exceeded"
	GapTruncated  = "truncated"
)
