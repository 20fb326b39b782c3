// Package eksctl reads a ClusterConfig.
package eksctl

import "github.com/upgradelint/upgradelint/internal/snapshot"

func Objects(config *snapshot.Object) []*snapshot.Object { return nil }
