- id: api-not-served
  title: The cluster does not serve an API version that is still in use
  detail: Kubernetes has removed that version, or, for a custom kind, its CRD is not installed.
  variants:
    - literal: no matches for
      pattern: &unmapped '(?:resource mapping not found for name: "(?P<name>[^" ]*)" namespace: "(?P<namespace>[^" ]*)" from "[^"]*": )?no matches for kind "(?P<kind>\w+)" in version "(?P<api_version>[^" ]+)"'
      example: 'error: unable to recognize "app.yaml": no matches for kind "CronJob" in version "batch/v1beta1"'
    - literal: in version
      pattern: *unmapped
      example: 'error: resource mapping not found for name: "ledger" namespace: "books" from "app.yaml": no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"'
    - literal: could not find
      pattern: 'cluster-autoscaler/.*[Ff]ailed to (?:list|watch) \*(?P<api_version>v\w+)\.(?P<kind>\w+): the server could not find the requested resource'
      fields: {component: cluster-autoscaler}
      example: 'k8s.io/autoscaler/cluster-autoscaler/utils/kubernetes/listers.go:309: Failed to watch *v1beta1.PodDisruptionBudget: failed to list *v1beta1.PodDisruptionBudget: the server could not find the requested resource'
    - literal: requested resource
      pattern: '[Ff]ailed to (?:list|watch) \*(?P<api_version>v\w+)\.(?P<kind>\w+): the server could not find the requested resource'
      example: 'failed to list *v1beta1.Ingress: the server could not find the requested resource'
  causes: [helm-release-removed-api, crd-stored-version-conflict]
  remedy:
    summary: Move the manifest to a version that is served, or run the controller release meant for this Kubernetes version. For a custom kind, install its CRD.
    commands: ['kubectl api-resources | grep -w {kind}']
  caughtBy: [api-removed, addon-unsupported-kubernetes]
  sources: [https://github.com/kubernetes/autoscaler/issues/6057, https://github.com/awslabs/kubeflow-manifests/issues/759]

- id: aggregated-api-unavailable
  title: An aggregated API does not answer
  detail: The service behind an APIService, often a metrics server, is down. That breaks discovery and stalls namespace deletion.
  variants:
    - literal: server APIs
      pattern: &partial 'unable to retrieve the complete list of server APIs: (?P<api_version>[\w.-]+/\w+): '
      unless: &notDown '(?i:empty response)|Unauthorized|provide credentials|connection refused|no matches for'
      example: 'error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
    - literal: complete list
      pattern: *partial
      unless: *notDown
      example: 'unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1'
    - literal: resource list
      pattern: 'couldn.t get resource list for (?P<api_version>[\w.-]+/\w+): '
      unless: *notDown
      example: 'couldn''t get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
  remoteCauses: [pod-crashloop, pod-unschedulable, image-pull-failed]
  remedy:
    summary: Repair the pods behind the APIService, or delete it if they were removed on purpose.
    commands: ['kubectl get apiservices | grep False']
  caughtBy: [apiservice-unavailable]
  sources: [https://github.com/helm/helm/issues/6361]

- id: webhook-call-failed
  title: An admission webhook could not be called
  detail: Its pods are down or the control plane cannot reach them, so every request that it covers fails.
  variants:
    - literal: calling webhook
      pattern: &call 'failed calling (?:admission )?webhook "(?P<webhook>[^" ]+)":(?: failed to call webhook:)?(?: Post "?https://(?P<service>[\w-]+)\.(?P<namespace>[\w-]+)\.svc)?'
      unless: failing open
      example: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://checker.policy.svc:443/validate?timeout=10s": no endpoints available for service "checker"'
    - literal: failed calling
      pattern: *call
      unless: failing open
      example: 'Internal error occurred: failed calling webhook "check.example.com": the server could not find the requested resource'
  context:
    - 'no endpoints available for service "(?P<service>[\w-]+)"'
  remoteCauses: [pod-crashloop, pod-unschedulable, image-pull-failed, imds-unreachable, pod-security-rejected]
  remedy:
    summary: Get the webhook's pods ready, and let the control plane through to their port in the nodes' security group.
  next:
    summary: See whether anything stands behind the webhook's service.
    commands:
      - kubectl describe service {service} -n {namespace}
      - kubectl get pods -n {namespace}
  caughtBy: [webhook-blocks-pods]
  sources: [https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/2039]

- id: webhook-denied
  title: An admission webhook rejected a request
  detail: The webhook answered and said no, because of a policy or a fault of its own.
  variants:
    - literal: denied the request
      pattern: &rejected '(?:evicting pods?[/ ]"(?P<pod>[^" ]+)"(?: -n "(?P<namespace>[^" ]+)")?[^"]{0,60})?admission webhook "(?P<webhook>[^" ]+)" denied the request'
      example: 'admission webhook "check.example.com" denied the request: an owner label is required'
    - literal: admission webhook
      pattern: *rejected
      example: 'error when evicting pods/"ledger-0" -n "books" (will retry after 5s): admission webhook "check.example.com" denied the request: the pod is the leader'
  recoveries:
    - literal: ' evicted'
      pattern: '\bpod(?:/| ")(?P<pod>[\w.-]+)"? evicted'
      example: pod/ledger-0 evicted
  causes: [aws-no-credentials]
  remoteCauses: [aws-no-credentials]
  remedy:
    summary: Act on the reason that the webhook gives, or exempt the object from its policy.
    commands: ['kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations']
  sources: [https://github.com/Azure/AKS/issues/4720]

- id: rbac-forbidden
  title: RBAC denied a request
  detail: A newer image often reads resources that the role from an older chart does not cover. The pod can look healthy while doing nothing.
  variants:
    - literal: is forbidden
      pattern: 'is forbidden: User "(?P<service_account>system:serviceaccount:[^" ]*cluster-autoscaler[^" ]*)" cannot (?P<verb>\w+) (?:resource ")?(?P<resource>[\w./-]+)'
      fields: {component: cluster-autoscaler}
      example: 'csinodes.storage.k8s.io is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "csinodes" in API group "storage.k8s.io" at the cluster scope'
    - literal: 'forbidden:'
      pattern: 'is forbidden: User "(?P<service_account>[^"]+)" cannot (?P<verb>\w+) (?:resource ")?(?P<resource>[\w./-]+)'
      example: 'leases.coordination.k8s.io "lock" is forbidden: User "system:serviceaccount:books:ledger" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "books"'
  remedy:
    summary: Use the chart that goes with the image, or add the verb and resource to the account's role.
    commands: ['kubectl auth can-i {verb} {resource} --all-namespaces --as {service_account}']
  caughtBy: [addon-rbac-missing]
  sources: [https://github.com/kubernetes/autoscaler/issues/7904]

- id: exec-credential-api-removed
  title: The client and its credential plugin disagree on an API version
  detail: Clients from 1.24 on no longer accept v1alpha1. If the version refused is v1 or v1beta1, the client is the one that is out of date.
  variants:
    - literal: client.authentication.k8s.io/
      pattern: 'exec plugin: invalid apiVersion "(?P<api_version>client\.authentication\.k8s\.io/\w+)"'
      example: 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
    - literal: client.authentication.k8s.io/
      pattern: 'exec plugin is configured to use API version \S+, plugin returned version (?P<api_version>client\.authentication\.k8s\.io/v1alpha1)'
      example: exec plugin is configured to use API version client.authentication.k8s.io/v1beta1, plugin returned version client.authentication.k8s.io/v1alpha1
    - literal: client.authentication.k8s.io/
      pattern: 'exec plugin is configured to use API version (?P<api_version>[\w./]+), plugin returned version'
      example: exec plugin is configured to use API version client.authentication.k8s.io/v1alpha1, plugin returned version client.authentication.k8s.io/v1beta1
    - literal: ExecCredential
      pattern: 'no kind "ExecCredential" is registered for version "(?P<api_version>client\.authentication\.k8s\.io/\w+)"'
      example: 'getting credentials: decoding stdout: no kind "ExecCredential" is registered for version "client.authentication.k8s.io/v1alpha1" in scheme'
  remedy:
    summary: Update the AWS CLI and the client, write the kubeconfig again, and use v1beta1 in any provider's exec block.
    commands: ['aws eks update-kubeconfig --name CLUSTER']
  sources: [https://github.com/epinio/epinio/issues/1453]

- id: cluster-auth-failed
  title: The cluster did not accept the client's credentials
  detail: An EKS token lasts 15 minutes, so one fetched at the start of a long apply has probably expired.
  variants:
    - literal: cluster unreachable
      pattern: &unauthorized 'Kubernetes cluster unreachable: the server has asked for the client to provide credentials'
      example: 'Error: Kubernetes cluster unreachable: the server has asked for the client to provide credentials'
    - literal: provide credentials
      pattern: *unauthorized
      example: 'Error: INSTALLATION FAILED: Kubernetes cluster unreachable: the server has asked for the client to provide credentials'
  remedy:
    summary: Make a new plan and apply it. Have the provider run aws eks get-token in an exec block instead of holding a token.
  sources: [https://github.com/runatlantis/atlantis/issues/3581]

- id: crd-stored-version-conflict
  title: A CRD update drops a version that objects may still be stored in
  detail: The API server keeps the old CRD until that version is out of status.storedVersions.
  variants:
    - literal: status.storedVersions[
      pattern: '(?:"(?P<name>[^" ]+)" is invalid: \[?)?status\.storedVersions\[\d+\]: Invalid value: "(?P<api_version>\w+)": (?:must appear in|missing from) spec\.versions'
      example: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
  remedy:
    summary: Rewrite every object so that it is stored in the new version, then take the old one out of storedVersions.
    commands:
      - kubectl get {name} -A -o json | kubectl replace -f -
      - kubectl edit crd {name} --subresource=status
  caughtBy: [addon-skips-required-version]
  sources: [https://github.com/aws/karpenter-provider-aws/issues/7992]
