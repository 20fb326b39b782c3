name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/cache@v4
        with:
          path: ~/.cache/upgradelint/tools
          key: linters-${{ runner.os }}-${{ hashFiles('.ci/run', 'go.mod') }}
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: example
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/incident
          paths: new
          base: ""
          from: "1.23"
          to: "1.24"
          args: |
            --before=old
            --values=values.yaml
            --platform=eks
      - name: The example is meant to be blocked
        run: test "$CODE" = 1
        env:
          CODE: ${{ steps.example.outputs.exit-code }}
