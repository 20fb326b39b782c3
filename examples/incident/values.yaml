# These values work with the old chart. Nothing here gives the pod an IAM role.
autoDiscovery:
  clusterName: shop

extraArgs:
  balance-similar-node-groups: true
