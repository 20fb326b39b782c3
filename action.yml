name: upgradelint
description: Find what will block a Kubernetes upgrade, and annotate the pull request.
branding: {icon: arrow-up-circle, color: blue}

inputs:
  paths:
    description: What to check, one path a line.
    default: .
  base:
    description: "Only findings that are new since this git ref fail the run. Needs fetch-depth: 0. An empty string counts them all."
    default: ${{ github.base_ref && format('origin/{0}', github.base_ref) || github.event.merge_group.base_sha }}
  from:
    description: The Kubernetes version now. Quote it, or YAML reads 1.30 as 1.3.
  to:
    description: The Kubernetes version to move to. Quote it.
  config:
    description: The config file, if it is not .upgradelint.yaml.
  fail-on:
    description: The least severity that fails the step (error, warning, note or never).
    default: error
  sarif-file:
    description: Also write SARIF to this file.
  args:
    description: Further arguments, one a line, such as --platform=eks.
  working-directory:
    description: The folder to run in.
    default: .

outputs:
  exit-code:
    description: 0 for a pass, 1 for findings, 2 for bad usage or input that was not read.
    value: ${{ steps.check.outputs.exit-code }}

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and the action's checkout lies outside it.
    - id: source
      name: Hash the source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find go.mod go.sum analyzers cmd internal parsers rules -type f -print0 | LC_ALL=C sort -z | xargs -0 cat | git hash-object --stdin)
        echo "hash=$hash" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/upgradelint
        key: upgradelint-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - if: steps.cache.outputs.cache-hit != 'true'
      name: Build upgradelint
      shell: bash
      env:
        CGO_ENABLED: "0"
      run: go build -C "$GITHUB_ACTION_PATH" -ldflags '-s -w' -o "$RUNNER_TEMP/upgradelint/" ./cmd/upgradelint
    # Saved before the check, so that a failing pull request does not build again on every push.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/upgradelint
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - id: check
      name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        UPGRADELINT: ${{ runner.temp }}/upgradelint/upgradelint
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FROM: ${{ inputs.from }}
        INPUT_TO: ${{ inputs.to }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
