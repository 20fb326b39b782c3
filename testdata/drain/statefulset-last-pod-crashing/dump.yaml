apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-4be1, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-75-225-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-75-225-11.ap-northeast-1.compute.internal
    uid: ad6eb9f2-2d13-4682-b36c-4f17edd16d34
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-4be1, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-75-225-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-75-225-12.ap-northeast-1.compute.internal
    uid: e730e593-a211-4118-a97c-505efac403bc
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-4be1, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-75-225-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-75-225-13.ap-northeast-1.compute.internal
    uid: 4021e0ce-70db-4a6f-a33f-c64112757154
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    labels: {kubernetes.io/metadata.name: auth-4be1}
    name: auth-4be1
    uid: e3ba068d-682a-4e6a-b8b1-bb533285f693
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-
    labels: {app: db, apps.kubernetes.io/pod-index: '0', controller-revision-hash: db-5dcf879658, statefulset.kubernetes.io/pod-name: db-0}
    name: db-0
    namespace: auth-4be1
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db, uid: 49c81174-d22b-46ff-a220-a8df7245c485}
    uid: 95bcf5b7-5fdc-4faa-a885-0737a0ac1939
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-hd9dm, readOnly: true}
    hostname: db-0
    nodeName: ip-10-75-225-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-4be1}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-hd9dm
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken: {expirationSeconds: 3607, path: token}
        - configMap:
            items:
            - {key: ca.crt, path: ca.crt}
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
              path: namespace
  status:
    conditions:
    - {status: 'True', type: Ready}
    containerStatuses:
    - image: example.com/db:1.4.2
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T12:10:13Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-
    labels: {app: db, apps.kubernetes.io/pod-index: '1', controller-revision-hash: db-5dcf879658, statefulset.kubernetes.io/pod-name: db-1}
    name: db-1
    namespace: auth-4be1
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db, uid: 49c81174-d22b-46ff-a220-a8df7245c485}
    uid: ccc8c301-be1f-4b8e-82f1-3add4aa66323
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-2hnbg, readOnly: true}
    hostname: db-1
    nodeName: ip-10-75-225-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-4be1}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-2hnbg
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken: {expirationSeconds: 3607, path: token}
        - configMap:
            items:
            - {key: ca.crt, path: ca.crt}
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
              path: namespace
  status:
    conditions:
    - {status: 'True', type: Ready}
    containerStatuses:
    - image: example.com/db:1.4.2
      lastState: {}
      name: db
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T12:10:14Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-
    labels: {app: db, apps.kubernetes.io/pod-index: '2', controller-revision-hash: db-5dcf879658, statefulset.kubernetes.io/pod-name: db-2}
    name: db-2
    namespace: auth-4be1
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db, uid: 49c81174-d22b-46ff-a220-a8df7245c485}
    uid: 2feedec6-ee05-4e67-9ca7-5567b031284c
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-567z5, readOnly: true}
    hostname: db-2
    nodeName: ip-10-75-225-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-4be1}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-567z5
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken: {expirationSeconds: 3607, path: token}
        - configMap:
            items:
            - {key: ca.crt, path: ca.crt}
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
              path: namespace
  status:
    conditions:
    - {message: 'containers with unready status: [db]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/db:1.4.2
      lastState:
        terminated: {exitCode: 255, finishedAt: '2027-01-02T12:10:14Z', reason: Error, startedAt: '2027-01-02T12:10:13Z'}
      name: db
      ready: false
      restartCount: 27
      started: false
      state:
        waiting: {message: back-off 5m0s restarting failed container=db pod=db-2_auth-4be1(2feedec6-ee05-4e67-9ca7-5567b031284c), reason: CrashLoopBackOff}
    phase: Running
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: db
    namespace: auth-4be1
    uid: 49c81174-d22b-46ff-a220-a8df7245c485
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: db}
    serviceName: db
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-4be1}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
  status: {availableReplicas: 2, collisionCount: 0, currentReplicas: 3, currentRevision: db-5dcf879658, readyReplicas: 2, replicas: 3, updateRevision: db-5dcf879658, updatedReplicas: 3}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: db
    namespace: auth-4be1
    uid: ec718d7a-fd68-43a4-a794-d8e0e37d0c3b
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: db}
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: auth-4be1, uid: 74fd4607-b8ae-4bbd-a93f-cc604425b18e}
kind: List
