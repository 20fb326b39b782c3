package identity

import (
	"path"
	"slices"
	"strings"

	"github.com/upgradelint/upgradelint/internal/knowledge"
	"github.com/upgradelint/upgradelint/internal/snapshot"
)

// Verdict is whether an identity may call an action.
type Verdict string

// The verdicts.
const (
	Allowed Verdict = "allowed"
	Denied  Verdict = "denied"  // a statement forbids it
	Missing Verdict = "missing" // all the role's policies are known, and none allows it
	// Unlisted means that the policies in the inputs lack it, but may not be all, or not the role's.
	Unlisted Verdict = "unlisted"
	Unknown  Verdict = "unknown"
)

// like matches IAM's wildcards, * and ?, which unlike a path's also cross slashes.
func like(pattern, text string) bool {
	flat := strings.NewReplacer("/", "\x00", `\`, `\\`, "[", `\[`)
	matched, _ := path.Match(flat.Replace(pattern), strings.ReplaceAll(text, "/", "\x00"))
	return matched
}

func covers(patterns []string, action string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return like(strings.ToLower(pattern), strings.ToLower(action)) })
}

// applies reports whether a statement is about an action, and whether that is certain.
func applies(statement snapshot.Statement, action string) (applies, certain bool) {
	if len(statement.NotActions) > 0 {
		return !covers(statement.NotActions, action), !slices.ContainsFunc(statement.NotActions, snapshot.Placeholder)
	}
	if covers(statement.Actions, action) {
		return true, true
	}
	return slices.ContainsFunc(statement.Actions, snapshot.Placeholder), false
}

// evaluate follows IAM's order: an explicit Deny, then any Allow. An Allow counts whatever its
// resources and conditions, and a Deny only without any, so that doubt never makes an error.
func evaluate(role *snapshot.Role, action string) Verdict {
	allowed, perhaps := false, false
	for _, policy := range role.Policies {
		for _, statement := range policy.Statements {
			switch applies, certain := applies(statement, action); {
			case !applies:
			case statement.Deny && certain && len(statement.Conditions) == 0 && slices.Contains(statement.Resources, "*"):
				return Denied
			case !statement.Deny:
				allowed, perhaps = allowed || certain, true
			}
		}
	}
	service, _, _ := strings.Cut(action, ":")
	for _, name := range slices.Concat(role.Managed, role.Maintained) {
		outline, known := knowledge.EKS().Policies[name]
		allowed, perhaps = allowed || covers(outline.Allows, action), perhaps || !known || slices.Contains(outline.MayAllow, service)
	}
	switch {
	case allowed:
		return Allowed
	case perhaps || !role.Complete && len(role.Policies) == 0:
		return Unknown
	case role.Complete && len(role.Policies)+len(role.Managed)+len(role.Maintained) > 0:
		return Missing
	case role.Complete: // A role with nothing on it gets its policies somewhere else.
		return Unknown
	}
	return Unlisted
}

// Distrust is why a role would not let a ServiceAccount assume it.
type Distrust struct {
	// Subjects are the ServiceAccounts that it trusts instead, as namespace:name.
	Subjects []string `json:"subjects"`
	// Lacks is the action that no statement allows to the right principal.
	Lacks string `json:"lacks,omitempty"`
}

const (
	subjectPrefix = "system:serviceaccount:"
	podsService   = "pods.eks.amazonaws.com"
)

// distrust is nil if the trust policy admits the ServiceAccount, or may.
func distrust(trust *snapshot.Policy, way Way, namespace, account string) *Distrust {
	if trust == nil || len(trust.Statements) == 0 || snapshot.Placeholder(namespace+account) {
		return nil
	}
	granting := func(action string) []snapshot.Statement {
		return slices.DeleteFunc(slices.Clone(trust.Statements), func(statement snapshot.Statement) bool {
			about, _ := applies(statement, action)
			return statement.Deny || !about
		})
	}
	if way == PodIdentity {
		for _, action := range []string{"sts:AssumeRole", "sts:TagSession"} {
			if !slices.ContainsFunc(granting(action), func(statement snapshot.Statement) bool {
				return slices.ContainsFunc(statement.Principals, func(p string) bool { // A target role trusts the association's role.
					return like(p, podsService) || snapshot.Placeholder(p) || strings.HasPrefix(p, "arn:") && !strings.Contains(p, "oidc-provider")
				})
			}) {
				return &Distrust{Lacks: action + " for " + podsService}
			}
		}
		return nil
	}
	found := &Distrust{Lacks: "sts:AssumeRoleWithWebIdentity"}
	for _, statement := range granting(found.Lacks) {
		others := otherSubjects(statement, subjectPrefix+namespace+":"+account)
		if others == nil {
			return nil
		}
		found.Subjects, found.Lacks = append(found.Subjects, others...), ""
	}
	return found
}

// otherSubjects lists whom a statement is for, if that is surely not the subject.
func otherSubjects(statement snapshot.Statement, subject string) (others []string) {
	for _, condition := range statement.Conditions {
		operator := condition.Operator[strings.LastIndexByte(condition.Operator, ':')+1:]
		if !strings.HasSuffix(condition.Key, ":sub") || operator != "StringEquals" && operator != "StringLike" {
			continue
		}
		if slices.ContainsFunc(condition.Values, func(value string) bool {
			return value == subject || snapshot.Placeholder(value) || operator == "StringLike" && like(value, subject)
		}) {
			return nil
		}
		for _, value := range condition.Values {
			others = append(others, strings.TrimPrefix(value, subjectPrefix))
		}
	}
	return others
}
