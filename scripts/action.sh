#!/usr/bin/env bash
# The check that action.yml runs. Inputs arrive as variables, so that none is ever read as shell.
set -euo pipefail

command=("$UPGRADELINT" check --format=github)

# add PREFIX TEXT adds an argument for each line of TEXT that is not blank.
add() {
  local line
  while read -r line; do
    if [[ -n $line ]]; then
      command+=("$1$line")
    fi
  done <<<"$2"
}

add --base= "${INPUT_BASE:-}"
add --from= "${INPUT_FROM:-}"
add --to= "${INPUT_TO:-}"
add --config= "${INPUT_CONFIG:-}"
add --fail-on= "${INPUT_FAIL_ON:-}"
add --format=sarif= "${INPUT_SARIF_FILE:-}"
add "" "${INPUT_ARGS:-}"
command+=(--)
add "" "${INPUT_PATHS:-}"

status=0
"${command[@]}" || status=$?
echo "exit-code=$status" >>"${GITHUB_OUTPUT:-/dev/null}"
exit "$status"
