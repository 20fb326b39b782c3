package iam

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/textline"
)

// The kinds of the objects that Read makes.
const (
	RoleKind   = "IAMRole"
	PolicyKind = "IAMPolicy"
)

var opening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\{\s*(?:"(?:Version|Id|RoleName|PolicyName)"\s*:\s*"[^"]*"\s*,\s*)*` +
		`"(?:Statement|PolicyVersion|PolicyDocument|Role|RoleDetailList|UserDetailList)"\s*:\s*(?:[\[{]|"%7[Bb])`)
})

// Is reports whether a file starts as a policy document, or as the AWS CLI's output that holds one.
func Is(head []byte) bool {
	return opening().Match(head) && slices.ContainsFunc([]string{`"Statement"`, "%22Statement%22"},
		func(word string) bool { return bytes.Contains(head, []byte(word)) })
}

// output has the members of all the commands that are read.
type output struct {
	Statement json.RawMessage
	// get-policy-version
	PolicyVersion policyVersion
	// get-role-policy
	RoleName       string
	PolicyDocument json.RawMessage
	// get-role
	Role roleDetail
	// get-account-authorization-details
	RoleDetailList []roleDetail
	Policies       []struct {
		Arn               string
		PolicyVersionList []policyVersion
	}
}

type policyVersion struct {
	Document         json.RawMessage
	IsDefaultVersion bool
}

type roleDetail struct {
	RoleName                 string
	AssumeRolePolicyDocument json.RawMessage
	RolePolicyList           []struct{ PolicyDocument json.RawMessage }
	AttachedManagedPolicies  []struct{ PolicyArn string }
}

// Read reads what Is accepts, or several of them in a row.
func Read(text []byte, file string) *snapshot.Input {
	r := reader{Input: &snapshot.Input{Path: file, Kind: snapshot.AWS}, roles: map[string]*snapshot.Object{}, line: 1}
	decoder := json.NewDecoder(bytes.NewReader(text))
	for start := 0; ; {
		var value json.RawMessage
		err := decoder.Decode(&value)
		syntax, broken := errors.AsType[*json.SyntaxError](err)
		switch {
		case errors.Is(err, io.EOF):
			return r.Input
		case broken:
			r.line = 1 + textline.Breaks(text[:min(int(syntax.Offset), len(text))])
			r.fail(snapshot.GapParse, "invalid JSON")
			return r.Input
		case err != nil:
			r.line = 1 + textline.Breaks(bytes.TrimRight(text, "\r\n"))
			r.fail(snapshot.GapTruncated, "the JSON ends early; save it again")
			return r.Input
		}
		next := int(decoder.InputOffset()) - len(value)
		r.line, start = r.line+textline.Breaks(text[start:next]), next
		r.read(value)
	}
}

type reader struct {
	*snapshot.Input
	roles map[string]*snapshot.Object
	line  int
}

func (r *reader) fail(code, reason string) {
	r.Gaps = append(r.Gaps, snapshot.Gap{Code: code, Blocking: true, File: r.Path, Line: r.line, Reason: reason})
}

func (r *reader) read(value json.RawMessage) {
	var out output
	switch {
	case json.Unmarshal(value, &out) != nil:
		r.fail(snapshot.GapParse, "this is neither an IAM policy nor the AWS CLI's output for one")
	case out.Statement != nil:
		r.unattached(value)
	case out.PolicyVersion.Document != nil:
		r.unattached(out.PolicyVersion.Document)
	case out.PolicyDocument != nil && out.RoleName == "":
		r.unattached(out.PolicyDocument)
	case out.PolicyDocument != nil:
		r.attach(r.role(out.RoleName), out.PolicyDocument)
	case out.Role.RoleName != "":
		r.detail(out.Role, nil)
	}
	documents := map[string]json.RawMessage{}
	for _, policy := range out.Policies {
		for _, version := range policy.PolicyVersionList {
			if version.IsDefaultVersion {
				documents[policy.Arn] = version.Document
			}
		}
	}
	for _, detail := range out.RoleDetailList {
		r.detail(detail, documents)
	}
}

// detail adds a role, which is complete if both kinds of its policies are listed and can be read.
func (r *reader) detail(detail roleDetail, documents map[string]json.RawMessage) {
	object := r.role(detail.RoleName)
	role := object.Cloud.Role
	role.Complete = detail.RolePolicyList != nil && detail.AttachedManagedPolicies != nil
	if detail.AssumeRolePolicyDocument != nil {
		role.Trust = r.policy(object, detail.AssumeRolePolicyDocument)
	}
	for _, inline := range detail.RolePolicyList {
		r.attach(object, inline.PolicyDocument)
	}
	for _, attached := range detail.AttachedManagedPolicies {
		if document := documents[attached.PolicyArn]; document != nil {
			r.attach(object, document)
		} else if name := Managed(attached.PolicyArn); name != "" {
			role.Managed = append(role.Managed, name)
		} else {
			role.Complete = false
		}
	}
}

func (r *reader) object(kind, name string, cloud snapshot.Cloud) *snapshot.Object {
	return &snapshot.Object{Kind: kind, Meta: snapshot.Meta{Name: name}, Origin: snapshot.Origin{File: r.Path, Line: r.line}, Cloud: &cloud}
}

func (r *reader) role(name string) *snapshot.Object {
	if r.roles[name] == nil {
		r.roles[name] = r.object(RoleKind, name, snapshot.Cloud{Role: &snapshot.Role{Name: name}})
		r.Objects = append(r.Objects, r.roles[name])
	}
	return r.roles[name]
}

func (r *reader) attach(object *snapshot.Object, document json.RawMessage) {
	role := object.Cloud.Role
	if policy := r.policy(object, document); policy != nil {
		role.Policies = append(role.Policies, policy)
	} else {
		role.Complete = false
	}
}

func (r *reader) unattached(document json.RawMessage) {
	object := r.object(PolicyKind, filepath.Base(r.Path), snapshot.Cloud{})
	if object.Cloud.Policy = r.policy(object, document); object.Cloud.Policy != nil {
		r.Objects = append(r.Objects, object)
	}
}

// policy reads a document that is an object, or a string that holds one.
func (r *reader) policy(source *snapshot.Object, document json.RawMessage) *snapshot.Policy {
	var quoted string
	_ = json.Unmarshal(document, &quoted) // An object leaves it empty.
	policy, ok := ParsePolicy([]byte(cmp.Or(quoted, string(document))))
	if !ok {
		r.fail(snapshot.GapParse, "a policy needs a Statement, each with an Effect of Allow or Deny and its actions as strings")
		return nil
	}
	policy.Source = source
	return policy
}
