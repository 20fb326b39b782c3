package finding

import "github.com/upgradelint/upgradelint/internal/snapshot"

// Cause is a finding that another would follow from, if it was made: a rule's on an object.
type Cause struct {
	Rule    string
	Subject *snapshot.Object
}

// LinkCauses sets CausedBy to the first of each finding's possible causes that is there.
func LinkCauses(findings []*Finding) {
	made := make(map[Cause]*Finding, len(findings))
	for _, f := range findings {
		if key := (Cause{f.Rule, f.Subject}); made[key] == nil {
			made[key] = f
		}
	}
	for _, f := range findings {
		for _, possible := range f.Causes {
			if cause := made[possible]; cause != nil && cause != f && f.CausedBy == "" {
				f.CausedBy = cause.Fingerprint
			}
		}
	}
}
