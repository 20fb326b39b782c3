# Helm 3's manifest format, which Helm 4 reads too.
name: upgradelint
version: 0.0.0
usage: say what will block a Kubernetes upgrade
description: Checks charts, manifests and dumps for what will block a Kubernetes upgrade, offline.
command: $HELM_PLUGIN_DIR/scripts/helm-plugin.sh
hooks:
  install: &build cd "$HELM_PLUGIN_DIR" && CGO_ENABLED=0 go build -ldflags '-s -w' -o bin/upgradelint ./cmd/upgradelint
  update: *build
