// Package config reads .upgradelint.yaml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"time"

	"github.com/upgradelint/upgradelint/internal/files"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/kube"
	"github.com/upgradelint/upgradelint/internal/snapshot"
	"github.com/upgradelint/upgradelint/internal/yamldoc"
)

// DefaultFile is read from the working directory unless --config names another.
const DefaultFile = ".upgradelint.yaml"

const sizeLimit = 4 << 20

// Config is the whole file. Everything in it is optional.
type Config struct {
	// Settings apply to every cluster that does not set its own.
	Settings `yaml:",inline"`
	Clusters map[string]Cluster `yaml:"clusters"`
	// Exclude lists globs of paths that a walk leaves out.
	Exclude []string `yaml:"exclude"`
	// Charts lists folders that hold copies of remote charts.
	Charts []string `yaml:"charts"`
	// Rules is a folder of the user's own Rego, and Signatures are files of their own signatures.
	Rules      string                      `yaml:"rules"`
	Signatures []string                    `yaml:"signatures"`
	Severity   map[string]finding.Severity `yaml:"severity"`
	Ignore     []Ignore                    `yaml:"ignore"`

	// File is where it was read. Its paths are relative to that, and are read through Tree, so
	// that none leaves the repository. Both are zero without a config file.
	File string      `yaml:"-"`
	Tree *files.Tree `yaml:"-"`
}

// Ignore silences the findings of a rule, or acknowledges a gap.
type Ignore struct {
	Rule string `yaml:"rule"`
	Gap  string `yaml:"gap"`
	// Object is a glob of Kind/namespace/name or Kind/name, and File a glob of paths.
	Object  string `yaml:"object"`
	File    string `yaml:"file"`
	Cluster string `yaml:"cluster"`
	Reason  string `yaml:"reason" required:"true"`
	Until   Date   `yaml:"until"`
	Line    int    `yaml:"-"`
}

// Date is a day, as in 2027-06-01.
type Date string

// UnmarshalText refuses any other form.
func (d *Date) UnmarshalText(text []byte) error {
	if _, err := time.Parse(time.DateOnly, string(text)); err != nil {
		return errors.New("write the date as 2027-06-01")
	}
	*d = Date(text)
	return nil
}

// Release is a chart in the repository with the values that one cluster installs it with.
type Release struct {
	Name      string   `yaml:"name"`
	Namespace string   `yaml:"namespace"`
	Chart     string   `yaml:"chart" required:"true"`
	Values    []string `yaml:"values"`
	Line      int      `yaml:"-"`
}

// Settings are what the files cannot always show about a cluster.
type Settings struct {
	From       kube.Version  `yaml:"from"`
	To         kube.Version  `yaml:"to"`
	Platform   kube.Platform `yaml:"platform"`
	Identities []Identity    `yaml:"identities"`
}

// Cluster is one named cluster.
type Cluster struct {
	Settings `yaml:",inline"`
	// Paths are the files and folders that make up the cluster.
	Paths    []string  `yaml:"paths"`
	Releases []Release `yaml:"releases"`
}

// Identity vouches for the IAM role of a ServiceAccount.
type Identity struct {
	ServiceAccount Account  `yaml:"serviceAccount" required:"true"`
	Actions        []string `yaml:"actions"`
}

// Account is a ServiceAccount, written namespace/name.
type Account struct{ Namespace, Name string }

// UnmarshalText reads namespace/name.
func (a *Account) UnmarshalText(text []byte) error {
	var ok bool
	if a.Namespace, a.Name, ok = strings.Cut(string(text), "/"); !ok || a.Namespace == "" || a.Name == "" {
		return errors.New("write the ServiceAccount as namespace/name")
	}
	return nil
}

// Declared returns the identities as the model has them.
func (s Settings) Declared() []snapshot.DeclaredIdentity {
	declared := make([]snapshot.DeclaredIdentity, len(s.Identities))
	for i, identity := range s.Identities {
		declared[i] = snapshot.DeclaredIdentity{
			Namespace: identity.ServiceAccount.Namespace, ServiceAccount: identity.ServiceAccount.Name, Actions: identity.Actions,
		}
	}
	return declared
}

// Load reads the named file, or the default one if it exists.
func Load(name string) (*Config, error) {
	if name == "" {
		name = DefaultFile
		if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			return new(Config), nil
		}
	}
	text, err := files.ReadText(name, sizeLimit)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", name, files.Cause(err))
	}
	return Parse(name, text)
}

// Parse reads the text of a config file.
func Parse(name string, text []byte) (*Config, error) {
	config := new(Config)
	root, fault := yamldoc.Parse(text)
	if root != nil {
		if _, fault = yamldoc.AppendJSON(nil, root); fault == nil { // refuses alias bombs before they are walked
			fault = check(root, reflect.TypeFor[Config](), "")
		}
	}
	if fault != nil {
		return nil, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Cause)
	}
	if root != nil {
		if err := root.Decode(config); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return config, nil
}
