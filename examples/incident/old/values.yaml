image:
  repository: registry.k8s.io/autoscaling/cluster-autoscaler
  tag: v1.20.0

replicaCount: 1

podDisruptionBudget:
  maxUnavailable: 1

rbac:
  serviceAccount:
    create: true
    name: cluster-autoscaler
    annotations: {}

autoDiscovery:
  clusterName: ""

extraArgs: {}
