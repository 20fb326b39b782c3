apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r21, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-21-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-21-11.ap-northeast-1.compute.internal
    uid: 5e0077bb-e6c0-400b-9485-9a5076ae89ad
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '2'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r21, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-21-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-27-21-12.ap-northeast-1.compute.internal
    uid: 46776a23-aa1d-43fb-ac39-8159640f1e20
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '2'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r21, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-21-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-21-13.ap-northeast-1.compute.internal
    uid: f00224be-670a-4f89-a628-a19ca16b7e00
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '3'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    labels: {kubernetes.io/metadata.name: feed-r21}
    name: feed-r21
    uid: aff74fa8-672f-4434-9736-a90c2d730384
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: search-
    labels: {app: search, apps.kubernetes.io/pod-index: '0', controller-revision-hash: search-6d444f6976, statefulset.kubernetes.io/pod-name: search-0, tier: front}
    name: search-0
    namespace: feed-r21
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: search, uid: 92201980-c337-4a76-9108-0d63863b4b2b}
    uid: 44760006-c0b2-4bd6-b5a1-2ab38e7a2d73
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/search:1.4.2
      name: search
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-2v5mn, readOnly: true}
    hostname: search-0
    nodeName: ip-10-27-21-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: search
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-2v5mn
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
    - image: example.com/search:1.4.2
      lastState: {}
      name: search
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:56Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: search-
    labels: {app: search, apps.kubernetes.io/pod-index: '1', controller-revision-hash: search-6d444f6976, statefulset.kubernetes.io/pod-name: search-1, tier: front}
    name: search-1
    namespace: feed-r21
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: search, uid: 92201980-c337-4a76-9108-0d63863b4b2b}
    uid: 82350ffe-c0dc-47ec-859a-259988b15cb6
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/search:1.4.2
      name: search
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-mkz7q, readOnly: true}
    hostname: search-1
    nodeName: ip-10-27-21-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: search
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-mkz7q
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
    - image: example.com/search:1.4.2
      lastState: {}
      name: search
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:56Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: search-
    labels: {app: search, apps.kubernetes.io/pod-index: '2', controller-revision-hash: search-6d444f6976, statefulset.kubernetes.io/pod-name: search-2, tier: front}
    name: search-2
    namespace: feed-r21
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: search, uid: 92201980-c337-4a76-9108-0d63863b4b2b}
    uid: feda6ae7-a77e-439a-bb3a-e3752ce1c8a2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/search:1.4.2
      name: search
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-cjtsb, readOnly: true}
    hostname: search-2
    nodeName: ip-10-27-21-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: search
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-cjtsb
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
    - image: example.com/search:1.4.2
      lastState: {}
      name: search
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:56Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-
    labels: {app: web, apps.kubernetes.io/pod-index: '0', controller-revision-hash: web-5b9db77dd, statefulset.kubernetes.io/pod-name: web-0, tier: front}
    name: web-0
    namespace: feed-r21
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: web, uid: d91abda9-100f-4814-a847-970539b16290}
    uid: d700b51e-d189-4275-8bd4-a69fd9e62f50
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: search}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-vtrtb, readOnly: true}
    hostname: web-0
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: web
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data-web-0}
    - name: kube-api-access-vtrtb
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
    - {message: '0/75 nodes are available: 1 node(s) didn''t match PersistentVolume''s node affinity, 2 node(s) didn''t match pod anti-affinity rules, 3 node(s) had untolerated taint(s), 69 node(s) didn''t
        match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/75 nodes are available: 2 No preemption victims found for incoming pod, 73 Preemption is not helpful for scheduling.',
      reason: Unschedulable, status: 'False', type: PodScheduled}
    phase: Pending
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: search
    namespace: feed-r21
    uid: 92201980-c337-4a76-9108-0d63863b4b2b
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: search}
    serviceName: search
    template:
      metadata:
        labels: {app: search, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/search:1.4.2
          name: search
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
  status: {availableReplicas: 3, collisionCount: 0, currentReplicas: 3, currentRevision: search-6d444f6976, readyReplicas: 3, replicas: 3, updateRevision: search-6d444f6976, updatedReplicas: 3}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: web
    namespace: feed-r21
    uid: d91abda9-100f-4814-a847-970539b16290
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: web}
    serviceName: web
    template:
      metadata:
        labels: {app: web, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: search}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r21}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
        storageClassName: gp3
        volumeMode: Filesystem
      status: {phase: Pending}
  status: {availableReplicas: 0, collisionCount: 0, currentReplicas: 1, currentRevision: web-5b9db77dd, replicas: 1, updateRevision: web-5b9db77dd, updatedReplicas: 1}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations: {}
    name: web
    namespace: feed-r21
    uid: 7b2cb3d6-f832-4122-97e1-7dfe3e7348ee
  spec:
    maxReplicas: 4
    metrics:
    - resource:
        name: cpu
        target: {averageUtilization: 70, type: Utilization}
      type: Resource
    minReplicas: 3
    scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: web}
  status:
    conditions:
    - {message: the HPA controller was able to get the target's current scale, reason: SucceededGetScale, status: 'True', type: AbleToScale}
    - {message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could
        not find the requested resource (get pods.metrics.k8s.io)', reason: FailedGetResourceMetric, status: 'False', type: ScalingActive}
    currentMetrics:
    - {type: ''}
    currentReplicas: 3
    desiredReplicas: 3
    lastScaleTime: '2027-01-02T13:31:59Z'
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: search
    namespace: feed-r21
    uid: 5d6c0385-99b7-43bd-a08e-d2740e883e5c
  spec:
    minAvailable: 50%
    selector:
      matchExpressions:
      - key: app
        operator: In
        values: [search]
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: feed-r21
    uid: 2fbdac9a-2e03-4c91-a15f-b0d92baafd88
  spec:
    maxUnavailable: 0
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 0
    desiredHealthy: 3
    disruptionsAllowed: 0
    expectedPods: 3
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations: {}
    finalizers: [kubernetes.io/pv-protection]
    name: pv-r21-data-web-0
    uid: 6450ca95-3169-46bc-b10a-6c24837bf063
  spec:
    accessModes: [ReadWriteOnce]
    claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-web-0, namespace: feed-r21, uid: 4a3c5810-f422-42eb-b1ed-5e94e55d7d2f}
    csi: {driver: ebs.csi.aws.com, volumeHandle: vol-9aa08d771bb2d225a}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [ap-northeast-1a]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: gp3
    volumeMode: Filesystem
  status: {lastPhaseTransitionTime: '2027-01-02T13:31:56Z', phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations: {}
    finalizers: [kubernetes.io/pv-protection]
    name: pv-r21-data-web-1
    uid: 34a707e6-dbd2-4a49-9ede-904c87353ba3
  spec:
    accessModes: [ReadWriteOnce]
    claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-web-1, namespace: feed-r21, uid: 38a4eada-d41c-443e-81c1-f1e52c28fa21}
    csi: {driver: ebs.csi.aws.com, volumeHandle: vol-d61ba4a2e07e7699f}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [ap-northeast-1a]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: gp3
    volumeMode: Filesystem
  status: {lastPhaseTransitionTime: '2027-01-02T13:31:56Z', phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations: {}
    finalizers: [kubernetes.io/pv-protection]
    name: pv-r21-data-web-2
    uid: f5ea8c97-5c20-49e1-99a3-5091accd3c9c
  spec:
    accessModes: [ReadWriteOnce]
    claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-web-2, namespace: feed-r21, uid: ba758df5-1810-439d-9dfb-58689dbfc8f6}
    csi: {driver: ebs.csi.aws.com, volumeHandle: vol-da17b9384fa6c1d76}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [ap-northeast-1c]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: gp3
    volumeMode: Filesystem
  status: {lastPhaseTransitionTime: '2027-01-02T13:31:56Z', phase: Bound}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
    name: data-web-0
    namespace: feed-r21
    uid: 4a3c5810-f422-42eb-b1ed-5e94e55d7d2f
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 10Gi}
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pv-r21-data-web-0
  status:
    accessModes: [ReadWriteOnce]
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
    name: data-web-1
    namespace: feed-r21
    uid: 38a4eada-d41c-443e-81c1-f1e52c28fa21
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 10Gi}
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pv-r21-data-web-1
  status:
    accessModes: [ReadWriteOnce]
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
    name: data-web-2
    namespace: feed-r21
    uid: ba758df5-1810-439d-9dfb-58689dbfc8f6
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 10Gi}
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pv-r21-data-web-2
  status:
    accessModes: [ReadWriteOnce]
    phase: Bound
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: feed-r21, uid: 193b3cc1-37f1-4f86-a253-a78ad6bb8110}
kind: List
