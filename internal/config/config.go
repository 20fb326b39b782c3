// Package config reads .upgradelint.yaml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"

	"github.com/upgradelint/upgradelint/internal/files"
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
