package finding

import "github.com/upgradelint/upgradelint/internal/snapshot"

// Cause is a finding that another would follow from, if it was made: a rule's on an object.
type Cause struct {
	Rule    string
	Subject *snapshot.Object
	// Inferred says why the link would be a guess.
	Inferred string
}

// LinkCauses sets CausedBy to the first of each finding's possible causes that is there and does
// not follow from the finding itself.
func LinkCauses(findings []*Finding) {
	type made struct {
		rule    string
		subject *snapshot.Object
		name    Object
	}
	index := make(map[made]*Finding, len(findings))
	for _, f := range findings {
		index[made{rule: f.Rule, subject: f.Subject}] = f
		index[made{rule: f.Rule, name: f.Object}] = f // A failure in a log only names its object.
	}
	causeOf := map[*Finding]*Finding{}
	for _, f := range findings {
		for _, possible := range f.Causes {
			cause := index[made{rule: possible.Rule, subject: possible.Subject}]
			if cause == nil {
				cause = index[made{rule: possible.Rule, name: At(possible.Subject, "").Object}]
			}
			root := cause
			for causeOf[root] != nil {
				root = causeOf[root]
			}
			if cause != nil && root != f {
				causeOf[f], f.CausedBy, f.Inferred, f.Next = cause, cause.Fingerprint, possible.Inferred, nil
				break
			}
		}
	}
}

// Story is a finding with the findings that follow from it.
type Story struct {
	*Finding
	Effects []*Story
}

// Stories nests each finding under its cause.
func Stories(findings []*Finding) (roots []*Story) {
	all := make([]*Story, len(findings))
	byFingerprint := make(map[string]*Story, len(findings))
	for i, f := range findings {
		all[i] = &Story{Finding: f}
		byFingerprint[f.Fingerprint] = all[i]
	}
	for _, s := range all {
		if cause := byFingerprint[s.CausedBy]; cause != nil && cause != s {
			cause.Effects = append(cause.Effects, s)
		} else {
			roots = append(roots, s)
		}
	}
	return roots
}

// Flat lists the story's findings, each before its effects.
func (s *Story) Flat() []*Finding {
	flat := []*Finding{s.Finding}
	for _, effect := range s.Effects {
		flat = append(flat, effect.Flat()...)
	}
	return flat
}
