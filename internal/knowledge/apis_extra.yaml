# What k8s.io/api no longer holds, never held or has wrong. An entry replaces the generated ones
# for its kinds. Numbers are minor releases. Run `go generate` after a change.

# Deleted from k8s.io/api; the dates are from the last tag that had each type.
- {apiVersion: extensions/v1beta1, kinds: [PodSecurityPolicy], introduced: 2, deprecated: 11, removed: 16, replacement: policy/v1beta1, clusterScoped: true}
- {apiVersion: policy/v1beta1, kinds: [PodSecurityPolicy], introduced: 10, deprecated: 21, removed: 25, clusterScoped: true}
- {apiVersion: autoscaling/v2beta1, kinds: [HorizontalPodAutoscaler], introduced: 8, deprecated: 22, removed: 25}
- {apiVersion: autoscaling/v2beta2, kinds: [HorizontalPodAutoscaler], introduced: 12, deprecated: 23, removed: 26}

# Served by other modules: apiextensions-apiserver and kube-aggregator.
- {apiVersion: apiextensions.k8s.io/v1beta1, kinds: [CustomResourceDefinition], introduced: 7, deprecated: 16, removed: 22, clusterScoped: true}
- {apiVersion: apiextensions.k8s.io/v1, kinds: [CustomResourceDefinition], introduced: 16, clusterScoped: true}
- {apiVersion: apiregistration.k8s.io/v1beta1, kinds: [APIService], introduced: 7, deprecated: 19, removed: 22, clusterScoped: true}
- {apiVersion: apiregistration.k8s.io/v1, kinds: [APIService], introduced: 10, clusterScoped: true}

# Dated later than it was first served.
- {apiVersion: networking.k8s.io/v1, kinds: [NetworkPolicy], introduced: 7}

# Alphas that were deleted, or went before their stated date.
- {apiVersion: scheduling.k8s.io/v1alpha1, kinds: [PriorityClass], introduced: 8, deprecated: 14, removed: 17, clusterScoped: true}
- {apiVersion: flowcontrol.apiserver.k8s.io/v1alpha1, kinds: [FlowSchema, PriorityLevelConfiguration], introduced: 18, deprecated: 20, removed: 21, clusterScoped: true}
- {apiVersion: resource.k8s.io/v1alpha3, kinds: [ResourceClaim, ResourceClaimTemplate], introduced: 31, removed: 34}
- {apiVersion: resource.k8s.io/v1alpha3, kinds: [DeviceClass, ResourceSlice], introduced: 31, removed: 34, clusterScoped: true}
- {apiVersion: storagemigration.k8s.io/v1alpha1, kinds: [StorageVersionMigration], introduced: 30, removed: 35, clusterScoped: true}
- {apiVersion: scheduling.k8s.io/v1alpha2, kinds: [PodGroup, Workload], introduced: 36, removed: 37}

# k8s.io/api gives no dates for these alphas. The dates are pluto's.
- {apiVersion: rbac.authorization.k8s.io/v1alpha1, kinds: [Role, RoleBinding], introduced: 3, deprecated: 17, removed: 22}
- {apiVersion: rbac.authorization.k8s.io/v1alpha1, kinds: [ClusterRole, ClusterRoleBinding], introduced: 3, deprecated: 17, removed: 22, clusterScoped: true}

# Never served, but written by mistake in the days of its group version.
- {apiVersion: apps/v1beta1, kinds: [ReplicaSet, DaemonSet], introduced: 16, removed: 16}

# A file that the API server reads at its start. No release serves it, hence introduced equals removed.
- {apiVersion: audit.k8s.io/v1alpha1, kinds: [Policy], introduced: 24, deprecated: 21, removed: 24, replacement: audit.k8s.io/v1, clusterScoped: true}
- {apiVersion: audit.k8s.io/v1beta1, kinds: [Policy], introduced: 24, deprecated: 21, removed: 24, replacement: audit.k8s.io/v1, clusterScoped: true}
