package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

const (
	replicas = 5
	// blockEvery is how many workloads there are to one whose budget allows no eviction.
	blockEvery = 50
)

// manifests generates one file with a Deployment, a budget and a Service for each workload.
func manifests(workloads int) func(string, *rand.Rand) (planted, error) {
	return func(folder string, random *rand.Rand) (planted, error) {
		file, err := os.Create(filepath.Join(folder, "manifests.yaml"))
		if err != nil {
			return nil, err
		}
		out, faults := bufio.NewWriter(file), planted{}
		for i := range workloads {
			needed := replicas - 2
			if i%blockEvery == 0 {
				needed = replicas
				faults["pdb-blocks-eviction"]++
			}
			name, namespace := fmt.Sprintf("app-%d-%04x", i, random.IntN(1<<16)), fmt.Sprintf("team-%d", random.IntN(40))
			_, _ = out.WriteString(workload(random, name, namespace, replicas, needed)) // Flush reports a failure.
		}
		return faults, errors.Join(out.Flush(), file.Close())
	}
}

// workload takes its counts as numbers or as template actions.
func workload(random *rand.Rand, name, namespace string, count, needed any) string {
	var env strings.Builder
	for i := range 3 + random.IntN(11) {
		fmt.Fprintf(&env, "\n        - name: SETTING_%d\n          value: v%x", i, random.Uint64())
	}
	return fmt.Sprintf(workloadYAML, name, namespace, count, needed, env.String())
}

const metadataYAML = `metadata:
  name: %[1]s
  namespace: %[2]s
  labels:
    app.kubernetes.io/name: %[1]s
    app.kubernetes.io/part-of: shop
`

const workloadYAML = `---
apiVersion: apps/v1
kind: Deployment
` + metadataYAML + `spec:
  replicas: %[3]v
  selector:
    matchLabels:
      app.kubernetes.io/name: %[1]s
      app.kubernetes.io/part-of: shop
  template:
    metadata:
      labels:
        app.kubernetes.io/name: %[1]s
        app.kubernetes.io/part-of: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/%[1]s:v1
        env:%[5]s
        ports:
        - containerPort: 8080
          name: http
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /healthz
            port: 8080
          periodSeconds: 10
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            memory: 256Mi
      terminationGracePeriodSeconds: 30
---
apiVersion: policy/v1
kind: PodDisruptionBudget
` + metadataYAML + `spec:
  minAvailable: %[4]v
  selector:
    matchLabels:
      app.kubernetes.io/name: %[1]s
      app.kubernetes.io/part-of: shop
---
apiVersion: v1
kind: Service
` + metadataYAML + `spec:
  selector:
    app.kubernetes.io/name: %[1]s
    app.kubernetes.io/part-of: shop
  ports:
  - port: 80
    targetPort: 8080
`
