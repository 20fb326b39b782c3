- id: helm-release-removed-api
  title: The installed Helm release holds an API that the cluster has dropped
  detail: Helm reads the stored manifest before every upgrade, so fixing the chart is not enough.
  variants:
    - literal: current release
      pattern: 'current release manifest contains removed kubernetes api\(s\)'
      example: 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable to build the kubernetes objects for performing the diff.'
    - literal: current release
      pattern: &stored 'unable to build kubernetes objects from current release manifest:.*?no matches for kind "(?P<kind>\w+)" in version "(?P<api_version>[^" ]+)"'
      example: 'Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: unable to recognize "": no matches for kind "CronJob" in version "batch/v1beta1"'
    - literal: release manifest
      pattern: *stored
      example: 'unable to build kubernetes objects from current release manifest: resource mapping not found for name: "ledger" namespace: "" from "": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
  context:
    - 'no matches for kind "(?P<kind>\w+)" in version "(?P<api_version>[^" ]+)"'
    - &command '\bhelm3? (?:upgrade|install)(?: (?:--install|-i|--atomic|--wait|--debug|--force|--create-namespace|--[\w-]+=\S+|(?:-n|--namespace|-f|--values|--set|--version|--timeout) \S+))* (?P<release>[a-z0-9][a-z0-9.-]*) (?:-|\S*[./])'
    - &logged '(?:preparing upgrade for|getting history for release|Upgrading release=) ?(?P<release>[a-z0-9][a-z0-9.-]*)'
    - &fresh 'Release "(?P<release>[^" ]+)" does not exist'
    - &namespace '\bhelm3? (?:upgrade|install) (?:\S+ ){0,12}?(?:-n|--namespace)[ =](?P<namespace>[a-z0-9][a-z0-9-]*)'
  remedy:
    summary: Rewrite the stored manifest with the mapkubeapis plugin, then upgrade again.
    commands:
      - helm plugin install https://github.com/helm/helm-mapkubeapis
      - helm mapkubeapis {release} -n {namespace}
  caughtBy: [api-removed]
  sources: [https://github.com/helm/helm/issues/11120]

- id: helm-kubeversion-incompatible
  title: A chart's kubeVersion rejects the cluster's version
  detail: Helm takes a suffix such as -eks-1234 for a pre-release, which fails any bound that does not end in -0, even when the numbers fit.
  variants:
    - literal: 'kubeVersion:'
      pattern: '[Cc]hart requires kubeVersion: (?P<constraint>.{1,120}?) which is incompatible with Kubernetes (?P<server_version>v?\d[\w.+-]*[\w+])'
      example: 'Error: INSTALLATION FAILED: chart requires kubeVersion: >=1.26.0 which is incompatible with Kubernetes v1.30.2-eks-0a1b2c3'
  remedy:
    summary: Use a chart version whose range covers the cluster. If the numbers already fit, add -0 to each bound in Chart.yaml.
  caughtBy: [chart-kube-version]
  sources: [https://github.com/piraeusdatastore/helm-charts/issues/52]

- id: helm-ownership-conflict
  title: Helm will not take over an object that it did not create
  detail: The object exists without this release's label and annotations.
  variants:
    - literal: cannot be imported
      pattern: &owned '(?:(?P<kind>\w+) "(?P<name>[^" ]+)" in namespace "(?P<namespace>[^" ]*)" )?exists and cannot be imported into the current release(?:: invalid ownership metadata)?'
      example: 'Error: Unable to continue with install: ServiceAccount "ledger" in namespace "books" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "ledger"'
    - literal: ownership metadata
      pattern: *owned
      example: 'ClusterRole "ledger" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"'
  context:
    - '"meta\.helm\.sh/release-name"(?:: must be set to| must equal) "(?P<release>[^" ]+)"'
    - '"meta\.helm\.sh/release-namespace"(?:: must be set to| must equal) "(?P<release_namespace>[^" ]+)"'
  remedy:
    summary: If no other release or tool owns the object, mark it as this release's.
    commands:
      - kubectl label {kind} {name} -n {namespace} --overwrite app.kubernetes.io/managed-by=Helm
      - kubectl annotate {kind} {name} -n {namespace} --overwrite meta.helm.sh/release-name={release} meta.helm.sh/release-namespace={release_namespace}
  sources: [https://github.com/helm/helm/issues/9125]

- id: helm-wait-timeout
  title: Helm timed out waiting for a release to become ready
  detail: The objects were applied, but a pod or a hook did not get ready in time.
  variants:
    - literal: UPGRADE FAILED
      pattern: &waited '(?:UPGRADE|INSTALLATION) FAILED: (?:an error occurred while (?:rolling back|uninstalling) the release\. original \w+ error: )?(?:release (?P<release>\S+) failed, and has been [a-z ]+ due to [\w-]+ being set: )?(?:(?:(?:pre|post)-\w+ hooks failed|failed (?:pre|post)-\w+): (?:\d errors? occurred: \* )?)?(?:resource not ready, .{0,200}?)?(?:timed out waiting for the condition|context deadline exceeded)'
      example: 'Error: UPGRADE FAILED: timed out waiting for the condition'
    - literal: INSTALLATION FAILED
      pattern: *waited
      example: 'Error: INSTALLATION FAILED: context deadline exceeded'
    - literal: 'being set:'
      pattern: 'release (?P<release>\S+) failed, and has been [a-z ]+ due to [\w-]+ being set: (?:timed out waiting for the condition|context deadline exceeded)'
      example: 'Error: release ledger failed, and has been uninstalled due to atomic being set: timed out waiting for the condition'
    - literal: 'warning: Upgrade'
      pattern: 'warning: Upgrade "(?P<release>[^" ]+)" failed: (?:timed out waiting for the condition|context deadline exceeded)'
      example: 'upgrade.go:476: [debug] warning: Upgrade "ledger" failed: timed out waiting for the condition'
    - literal: failed for release
      pattern: 'Helm (?:upgrade|install) failed for release (?P<namespace>[\w-]+)/(?P<release>[\w.-]+) with chart \S+ (?:timed out waiting for the condition|context deadline exceeded)'
      example: 'Helm upgrade failed for release books/ledger with chart ledger@1.2.3: context deadline exceeded'
  context: &release [*command, *logged, *fresh, *namespace]
  causes: [pod-unschedulable, pod-crashloop, image-pull-failed, pod-security-rejected, ebs-csi-driver-missing]
  remedy:
    summary: Repair the pod that is not ready and upgrade again. Raise --timeout only if it is merely slow.
  next:
    summary: Find the pod that is not ready.
    commands: ['kubectl get pods,events -n {namespace} -o json']
  sources: [https://github.com/helm/helm/issues/3980]

- id: helm-operation-in-progress
  title: A Helm release is locked by an unfinished operation
  detail: A run that was cut short leaves the release pending, and upgrades fail until that is cleared.
  variants:
    - literal: (install/upgrade/rollback)
      pattern: 'another operation \(install/upgrade/rollback\) is in progress'
      example: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
  context: *release
  remedy:
    summary: Make sure that no other run is active, then go back to the last revision marked deployed.
    commands:
      - helm history {release} -n {namespace}
      - helm rollback {release} REVISION -n {namespace}
  sources: [https://github.com/helm/helm/issues/8987]

- id: immutable-selector
  title: An upgrade tried to change a workload's selector
  detail: A selector is fixed at creation. Charts break this when they rename labels or select on a version.
  variants:
    - literal: 'spec.selector:'
      pattern: '(?:(?P<kind>[A-Z]\w+)(?:\.\w+)? "(?P<name>[^" ]+)" is invalid: (?:[^&]{0,600}?)?)?spec\.selector: Invalid value: .*?field is immutable'
      example: 'Error: UPGRADE FAILED: cannot patch "ledger" with kind Deployment: Deployment.apps "ledger" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"ledger"}}: field is immutable'
    - literal: is immutable
      pattern: '(?P<kind>[A-Z]\w+)(?:\.\w+)? "(?P<name>[^" ]+)" is invalid: spec\.selector: Invalid value: .*?field is immutable'
      example: 'The DaemonSet "agent" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"agent"}}: field is immutable'
  context: [*namespace]
  remedy:
    summary: Delete the workload and deploy again. Its pods stop in between; --cascade=orphan keeps them, for you to remove later.
    commands: ['kubectl delete {kind} {name} -n {namespace}']
  caughtBy: [immutable-field-changed]
  sources: [https://github.com/jetstack/version-checker/issues/140]
