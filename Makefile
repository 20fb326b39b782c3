# build, test and demo need only Go. lint needs golangci-lint, regal and actionlint on PATH.
BINARY := bin/upgradelint
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
# TRIMPATH=false lets dist share the build cache of the other targets.
TRIMPATH ?= true

# Without cgo the binary is static. Every target builds alike, so that they share one cache.
export CGO_ENABLED := 0

.PHONY: build dist test lint docs demo bench

build:
	go build -ldflags '-s -w -X main.version=$(VERSION)' -o $(BINARY) ./cmd/upgradelint

# Needs bash and tar, and zip for Windows.
dist:
	VERSION='$(VERSION)' TRIMPATH='$(TRIMPATH)' scripts/dist.sh $(PLATFORMS)

test:
	go test ./...

lint:
	go vet ./...
	golangci-lint run ./...
	regal lint rules
	actionlint

docs: build
	$(BINARY) rules -o markdown > docs/rules.md
	$(BINARY) init --schema > docs/config.schema.json

# The example is meant to be blocked, so only exit 1 is success.
demo: build
	$(BINARY) check examples/incident/new --before examples/incident/old -f examples/incident/values.yaml \
		--from 1.23 --to 1.24 --platform eks; test $$? -eq 1

# For example: make bench BENCH='-only chart -runs 20 -seed 7'
bench: build
	go run ./internal/bench -binary $(BINARY) $(BENCH)
