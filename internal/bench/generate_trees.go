package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing/fstest"
)

type generator = func(folder string, random *rand.Rand) (planted, error)

// charts makes one chart in ten block.
func charts(count int) generator {
	return func(folder string, random *rand.Rand) (planted, error) {
		for i := range count {
			if err := writeChart(filepath.Join(folder, fmt.Sprintf("app-%03d", i)), random, min(i%10, 1)); err != nil {
				return nil, err
			}
		}
		return planted{"pdb-blocks-eviction": (count + 9) / 10}, nil
	}
}

func overlays(count int) generator { return repeated(count, overlay) }

// repeated generates an input in each of several folders.
func repeated(count int, generate generator) generator {
	return func(folder string, random *rand.Rand) (planted, error) {
		total := planted{}
		for i := range count {
			found, err := generate(filepath.Join(folder, fmt.Sprintf("app-%03d", i)), random)
			if err != nil {
				return nil, err
			}
			for rule, errors := range found {
				total[rule] += errors
			}
		}
		return total, nil
	}
}

// overlay generates a sound base and an overlay whose patch makes its budget block.
func overlay(folder string, random *rand.Rand) (planted, error) {
	patch := fmt.Appendf(nil, "- {op: replace, path: /spec/minAvailable, value: %d}\n", replicas)
	return planted{"pdb-blocks-eviction": 1}, os.CopyFS(folder, fstest.MapFS{
		"base/kustomization.yaml":    {Data: []byte("resources: [web.yaml]\n")},
		"base/web.yaml":              {Data: []byte(workload(random, "web", "shop", strconv.Itoa(replicas), "1"))},
		"overlay/kustomization.yaml": {Data: []byte("resources: [../base]\npatches: [{path: budget.yaml, target: {kind: PodDisruptionBudget}}]\n")},
		"overlay/budget.yaml":        {Data: patch},
	})
}
