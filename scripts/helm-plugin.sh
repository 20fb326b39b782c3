#!/bin/sh
# Helm keeps -n for itself and hands over HELM_NAMESPACE, so this puts the flag back.
set -eu

binary="$HELM_PLUGIN_DIR/bin/upgradelint"
if [ "${1:-}" = check ] && [ "${HELM_NAMESPACE:-default}" != default ]; then
  shift
  exec "$binary" check --namespace "$HELM_NAMESPACE" "$@"
fi
exec "$binary" "$@"
