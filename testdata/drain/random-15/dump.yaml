apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r15, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-15-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-15-11.ap-northeast-1.compute.internal
    uid: bb7fa8e4-cb39-4db6-b02e-9549b78b47f6
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r15, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-15-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-15-12.ap-northeast-1.compute.internal
    uid: cbe7153f-250a-4c98-83be-ae94664f2faa
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r15, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-15-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-15-13.ap-northeast-1.compute.internal
    uid: b8b6bec9-e5d3-44ce-9310-c578f1db6f2e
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
    labels: {kubernetes.io/metadata.name: shop-r15}
    name: shop-r15
    uid: cb396fdf-2358-42cc-a70a-b5ac32c5164e
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, controller-revision-hash: 667d5fc8b4, pod-template-generation: '1', tier: front}
    name: api-dptxd
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: api, uid: bba4fa41-8e7b-440f-8c1e-50c6ac6ca9be}
    uid: f8bb37b8-fdef-4c18-aff7-39614738e3ec
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values: [ip-10-27-15-11.ap-northeast-1.compute.internal]
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-qjx4b, readOnly: true}
    nodeName: ip-10-27-15-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/disk-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/memory-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/pid-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, operator: Exists}
    volumes:
    - name: kube-api-access-qjx4b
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
    - image: example.com/api:1.4.2
      lastState: {}
      name: api
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, controller-revision-hash: 667d5fc8b4, pod-template-generation: '1', tier: front}
    name: api-kw49n
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: api, uid: bba4fa41-8e7b-440f-8c1e-50c6ac6ca9be}
    uid: 73906d19-708c-43aa-bb1a-7fc9e1a279bd
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values: [ip-10-27-15-12.ap-northeast-1.compute.internal]
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-q8prp, readOnly: true}
    nodeName: ip-10-27-15-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/disk-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/memory-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/pid-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, operator: Exists}
    volumes:
    - name: kube-api-access-q8prp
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
    - image: example.com/api:1.4.2
      lastState: {}
      name: api
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, controller-revision-hash: 667d5fc8b4, pod-template-generation: '1', tier: front}
    name: api-mt9tk
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: api, uid: bba4fa41-8e7b-440f-8c1e-50c6ac6ca9be}
    uid: e9e6bd31-128f-4b50-8219-6293b18f5573
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values: [ip-10-27-15-13.ap-northeast-1.compute.internal]
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-qg7cf, readOnly: true}
    nodeName: ip-10-27-15-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/disk-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/memory-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/pid-pressure, operator: Exists}
    - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, operator: Exists}
    volumes:
    - name: kube-api-access-qg7cf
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
    - image: example.com/api:1.4.2
      lastState: {}
      name: api
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-
    labels: {app: queue, apps.kubernetes.io/pod-index: '0', controller-revision-hash: queue-8649c55fcf, statefulset.kubernetes.io/pod-name: queue-0, tier: back}
    name: queue-0
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: queue, uid: abc688db-415a-465b-9be9-fd6c3d7b2800}
    uid: 57e649b4-0754-47ea-ad00-f588e5b415e0
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: queue}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-gtktl, readOnly: true}
    hostname: queue-0
    nodeName: ip-10-27-15-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: queue
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-gtktl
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
    - {message: 'containers with unready status: [queue]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/queue:1.4.2
      lastState:
        terminated: {exitCode: 255, finishedAt: '2027-01-02T13:31:55Z', reason: Error, startedAt: '2027-01-02T13:31:54Z'}
      name: queue
      ready: false
      restartCount: 27
      started: false
      state:
        waiting: {message: back-off 5m0s restarting failed container=queue pod=queue-0_shop-r15(57e649b4-0754-47ea-ad00-f588e5b415e0), reason: CrashLoopBackOff}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-
    labels: {app: queue, apps.kubernetes.io/pod-index: '1', controller-revision-hash: queue-8649c55fcf, statefulset.kubernetes.io/pod-name: queue-1, tier: back}
    name: queue-1
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: queue, uid: abc688db-415a-465b-9be9-fd6c3d7b2800}
    uid: 34d6513a-0d53-4b77-be0a-17a723f91b2e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: queue}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-sj88t, readOnly: true}
    hostname: queue-1
    nodeName: ip-10-27-15-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: queue
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-sj88t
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
    - {message: 'containers with unready status: [queue]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/queue:1.4.2
      lastState:
        terminated: {exitCode: 255, finishedAt: '2027-01-02T13:31:55Z', reason: Error, startedAt: '2027-01-02T13:31:54Z'}
      name: queue
      ready: false
      restartCount: 27
      started: false
      state:
        waiting: {message: back-off 5m0s restarting failed container=queue pod=queue-1_shop-r15(34d6513a-0d53-4b77-be0a-17a723f91b2e), reason: CrashLoopBackOff}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-
    labels: {app: queue, apps.kubernetes.io/pod-index: '2', controller-revision-hash: queue-8649c55fcf, statefulset.kubernetes.io/pod-name: queue-2, tier: back}
    name: queue-2
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: queue, uid: abc688db-415a-465b-9be9-fd6c3d7b2800}
    uid: 4881c881-99cd-418c-bdeb-4bba9001545a
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: queue}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-7z628, readOnly: true}
    hostname: queue-2
    nodeName: ip-10-27-15-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: queue
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-7z628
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
    - {message: 'containers with unready status: [queue]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/queue:1.4.2
      lastState:
        terminated: {exitCode: 255, finishedAt: '2027-01-02T13:31:55Z', reason: Error, startedAt: '2027-01-02T13:31:54Z'}
      name: queue
      ready: false
      restartCount: 27
      started: false
      state:
        waiting: {message: back-off 5m0s restarting failed container=queue pod=queue-2_shop-r15(4881c881-99cd-418c-bdeb-4bba9001545a), reason: CrashLoopBackOff}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-78488f4c6-
    labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
    name: web-78488f4c6-5rdw2
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-78488f4c6, uid: f3588de6-6563-4876-b34a-7cd45d5d0cdd}
    uid: bcd7cc17-6011-4392-ad94-f91df9f33e6f
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-6kk8m, readOnly: true}
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-6kk8m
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
    - {message: '0/75 nodes are available: 3 node(s) didn''t match pod anti-affinity rules, 3 node(s) had untolerated taint(s), 69 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate,
        preemption: 0/75 nodes are available: 3 No preemption victims found for incoming pod, 72 Preemption is not helpful for scheduling.', reason: Unschedulable, status: 'False', type: PodScheduled}
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-78488f4c6-
    labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
    name: web-78488f4c6-nk7gm
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-78488f4c6, uid: f3588de6-6563-4876-b34a-7cd45d5d0cdd}
    uid: 50bcb5d0-58a3-4c59-9c0c-502029794c7c
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-9d8xr, readOnly: true}
    nodeName: ip-10-27-15-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-9d8xr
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
    - image: example.com/web:1.4.2
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-78488f4c6-
    labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
    name: web-78488f4c6-p8rbg
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-78488f4c6, uid: f3588de6-6563-4876-b34a-7cd45d5d0cdd}
    uid: 2893842c-d887-4fec-83dd-1ec52d52ef22
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-lp8sj, readOnly: true}
    nodeName: ip-10-27-15-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-lp8sj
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
    - image: example.com/web:1.4.2
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-78488f4c6-
    labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
    name: web-78488f4c6-qn8h6
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-78488f4c6, uid: f3588de6-6563-4876-b34a-7cd45d5d0cdd}
    uid: 9012672e-5847-46a2-9006-b21181dc02d6
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-g4mkp, readOnly: true}
    nodeName: ip-10-27-15-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-g4mkp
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
    - image: example.com/web:1.4.2
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:55Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: shop-r15
    uid: 537ed39b-894d-4248-8c79-1ede298552dd
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web, tier: back}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-78488f4c6" is progressing., reason: ReplicaSetUpdated, status: 'True', type: Progressing}
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
    name: web-78488f4c6
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 537ed39b-894d-4248-8c79-1ede298552dd}
    uid: f3588de6-6563-4876-b34a-7cd45d5d0cdd
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web, pod-template-hash: 78488f4c6}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 78488f4c6, tier: back}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 3, fullyLabeledReplicas: 4, readyReplicas: 3, replicas: 4}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: queue
    namespace: shop-r15
    uid: abc688db-415a-465b-9be9-fd6c3d7b2800
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: Parallel
    replicas: 3
    selector:
      matchLabels: {app: queue}
    serviceName: queue
    template:
      metadata:
        labels: {app: queue, tier: back}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: queue}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          ports:
          - {containerPort: 8080, hostPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
  status: {availableReplicas: 0, collisionCount: 0, currentReplicas: 3, currentRevision: queue-8649c55fcf, replicas: 3, updateRevision: queue-8649c55fcf, updatedReplicas: 3}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations: {deprecated.daemonset.template.generation: '1'}
    name: api
    namespace: shop-r15
    uid: bba4fa41-8e7b-440f-8c1e-50c6ac6ca9be
  spec:
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api, tier: front}
      spec:
        containers:
        - image: example.com/api:1.4.2
          name: api
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r15}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
      type: RollingUpdate
  status: {currentNumberScheduled: 3, desiredNumberScheduled: 3, numberAvailable: 3, numberMisscheduled: 0, numberReady: 3, updatedNumberScheduled: 3}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations: {}
    name: web
    namespace: shop-r15
    uid: 50b16958-b3d6-43e1-a877-f14db27a5d41
  spec:
    maxReplicas: 4
    metrics:
    - resource:
        name: cpu
        target: {averageUtilization: 70, type: Utilization}
      type: Resource
    minReplicas: 1
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status:
    conditions:
    - {message: the HPA controller was able to get the target's current scale, reason: SucceededGetScale, status: 'True', type: AbleToScale}
    - {message: 'the HPA was unable to compute the replica count: failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could
        not find the requested resource (get pods.metrics.k8s.io)', reason: FailedGetResourceMetric, status: 'False', type: ScalingActive}
    currentMetrics:
    - {type: ''}
    currentReplicas: 4
    desiredReplicas: 0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: queue
    namespace: shop-r15
    uid: add7870b-df6c-41fc-8024-bf9699614272
  spec:
    maxUnavailable: 34%
    selector:
      matchLabels: {app: queue}
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 0
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 3
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: shop-r15
    uid: 8201be96-56bb-432a-892b-1fd22c5db6fc
  spec:
    minAvailable: 33%
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 4
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: shop-r15, uid: 1130cb34-9875-4336-898e-184bb96c5358}
- apiVersion: v1
  kind: Service
  metadata:
    annotations: {}
    name: policy-webhook
    namespace: shop-r15
    uid: 515e678d-b8f3-4a9a-a1b7-6aa90bf84f1f
  spec:
    clusterIP: 172.20.166.117
    clusterIPs: [172.20.166.117]
    internalTrafficPolicy: Cluster
    ipFamilies: [IPv4]
    ipFamilyPolicy: SingleStack
    ports:
    - {port: 443, protocol: TCP, targetPort: 8443}
    selector: {app: policy-webhook}
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2027-01-02T13:31:55Z'}
    generateName: policy-webhook-
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: policy-webhook}
    name: policy-webhook-dxk9l
    namespace: shop-r15
    ownerReferences:
    - {apiVersion: v1, controller: true, kind: Service, name: policy-webhook, uid: 515e678d-b8f3-4a9a-a1b7-6aa90bf84f1f}
    uid: 514eb4aa-c2b4-413f-867b-8f81cda5b9a1
  ports: null
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    annotations: {}
    name: policy-r15
    uid: 783ba417-2bd5-49d0-8f42-dfa10dae8e2f
  webhooks:
  - admissionReviewVersions: [v1]
    clientConfig:
      service: {name: policy-webhook, namespace: shop-r15, path: /admit, port: 443}
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: check.policy.example.com
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: shop-r15}
    objectSelector: {}
    rules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
      scope: '*'
    sideEffects: None
    timeoutSeconds: 10
kind: List
