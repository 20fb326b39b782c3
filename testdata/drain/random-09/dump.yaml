apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r09, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-9-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-9-11.ap-northeast-1.compute.internal
    uid: f493ee41-91ea-459c-bcbe-4359098c3b7a
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r09, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-9-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-9-12.ap-northeast-1.compute.internal
    uid: bddb9078-0a68-4d0d-a536-cc1129864b74
  spec: {}
  status:
    allocatable: {cpu: '1', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r09, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-9-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-9-13.ap-northeast-1.compute.internal
    uid: f655a305-c9c5-4754-acc5-e981c7172bfa
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.33.5-eks-113cf36, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    labels: {kubernetes.io/metadata.name: shop-r09}
    name: shop-r09
    uid: ea8647d1-1107-4188-b4df-217d917517bb
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-77bcd47c57-
    labels: {app: api, pod-template-hash: 77bcd47c57, tier: front}
    name: api-77bcd47c57-qcrv6
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: api-77bcd47c57, uid: 380014b0-b912-413c-a7b5-1ba120b30f7b}
    uid: d2296167-4857-41cb-931d-9a38755bb3c1
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-mmtv2, readOnly: true}
    nodeName: ip-10-27-9-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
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
    - name: kube-api-access-mmtv2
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
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-77bcd47c57-
    labels: {app: api, pod-template-hash: 77bcd47c57, tier: front}
    name: api-77bcd47c57-qgjtq
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: api-77bcd47c57, uid: 380014b0-b912-413c-a7b5-1ba120b30f7b}
    uid: 60d66282-0d81-4203-8d06-bfafd0d48af9
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: api}
          topologyKey: kubernetes.io/hostname
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-mp9qr, readOnly: true}
    nodeName: ip-10-27-9-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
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
    - name: kube-api-access-mp9qr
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
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: cache-ddb88765c-
    labels: {app: cache, pod-template-hash: ddb88765c, tier: front}
    name: cache-ddb88765c-sds55
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: cache-ddb88765c, uid: 971885e0-64ef-45e7-bc1c-c4bc3b598f3c}
    uid: 9e634136-24ad-49bb-a613-62bdb55bb32f
  spec:
    containers:
    - image: example.com/cache:1.4.2
      name: cache
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-dgflx, readOnly: true}
    nodeName: ip-10-27-9-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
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
    - name: kube-api-access-dgflx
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
    - {message: 'containers with unready status: [cache]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/cache:1.4.2
      lastState: {}
      name: cache
      ready: false
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: cache-ddb88765c-
    labels: {app: cache, pod-template-hash: ddb88765c, tier: front}
    name: cache-ddb88765c-xgtc7
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: cache-ddb88765c, uid: 971885e0-64ef-45e7-bc1c-c4bc3b598f3c}
    uid: 9ab0a52b-9e35-4948-836e-6199c9843ab6
  spec:
    containers:
    - image: example.com/cache:1.4.2
      name: cache
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-swvft, readOnly: true}
    nodeName: ip-10-27-9-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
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
    - name: kube-api-access-swvft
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
    - image: example.com/cache:1.4.2
      lastState: {}
      name: cache
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-55b84645d4-
    labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
    name: db-55b84645d4-282m8
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-55b84645d4, uid: 460dabc8-a8db-486a-8cf1-6ec42dd1429c}
    uid: 7369a55d-874e-4085-b94c-a6248a9e0163
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-p6c4f, readOnly: true}
    nodeName: ip-10-27-9-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    topologySpreadConstraints:
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      nodeTaintsPolicy: Ignore
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-p6c4f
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
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-55b84645d4-
    labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
    name: db-55b84645d4-7gg4h
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-55b84645d4, uid: 460dabc8-a8db-486a-8cf1-6ec42dd1429c}
    uid: a3bc7b27-da26-4b85-8224-7858b1aafaae
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-dr9qp, readOnly: true}
    nodeName: ip-10-27-9-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    topologySpreadConstraints:
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      nodeTaintsPolicy: Ignore
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-dr9qp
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
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-55b84645d4-
    labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
    name: db-55b84645d4-kszmd
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-55b84645d4, uid: 460dabc8-a8db-486a-8cf1-6ec42dd1429c}
    uid: 3e7c122c-f09a-4127-a700-ed30f63eba6c
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-qt29z, readOnly: true}
    nodeName: ip-10-27-9-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    topologySpreadConstraints:
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      nodeTaintsPolicy: Ignore
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-qt29z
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
        running: {startedAt: '2027-01-02T13:31:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-55b84645d4-
    labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
    name: db-55b84645d4-ssnfk
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-55b84645d4, uid: 460dabc8-a8db-486a-8cf1-6ec42dd1429c}
    uid: a21b6279-ee6b-45be-b35f-91115dac85cf
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-8z6cf, readOnly: true}
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    topologySpreadConstraints:
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      nodeTaintsPolicy: Ignore
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: db}
      maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-8z6cf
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
    - {message: '0/75 nodes are available: 3 node(s) didn''t have free ports for the requested pod ports, 3 node(s) had untolerated taint(s), 69 node(s) didn''t match Pod''s node affinity/selector. no new
        claims to deallocate, preemption: 0/75 nodes are available: 3 No preemption victims found for incoming pod, 72 Preemption is not helpful for scheduling.', reason: Unschedulable, status: 'False',
      type: PodScheduled}
    phase: Pending
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: api
    namespace: shop-r09
    uid: bac9e40c-2b91-4231-817e-773120824928
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: api, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: api}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/api:1.4.2
          name: api
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "api-77bcd47c57" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: cache
    namespace: shop-r09
    uid: 65a77922-db25-4289-b52b-cd7bca866293
  spec:
    replicas: 2
    selector:
      matchLabels: {app: cache}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: cache, tier: front}
      spec:
        containers:
        - image: example.com/cache:1.4.2
          name: cache
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - {message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}
    - {message: ReplicaSet "cache-ddb88765c" is progressing., reason: ReplicaSetUpdated, status: 'True', type: Progressing}
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: db
    namespace: shop-r09
    uid: 96c2cdb5-f9a8-44e3-90b7-e272cb3433a7
  spec:
    replicas: 4
    selector:
      matchLabels: {app: db}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: db, tier: front}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          ports:
          - {containerPort: 8080, hostPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 1
          nodeTaintsPolicy: Ignore
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 3
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "db-55b84645d4" is progressing., reason: ReplicaSetUpdated, status: 'True', type: Progressing}
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: api, pod-template-hash: 77bcd47c57, tier: front}
    name: api-77bcd47c57
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: api, uid: bac9e40c-2b91-4231-817e-773120824928}
    uid: 380014b0-b912-413c-a7b5-1ba120b30f7b
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api, pod-template-hash: 77bcd47c57}
    template:
      metadata:
        labels: {app: api, pod-template-hash: 77bcd47c57, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: api}
              topologyKey: kubernetes.io/hostname
        containers:
        - image: example.com/api:1.4.2
          name: api
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: cache, pod-template-hash: ddb88765c, tier: front}
    name: cache-ddb88765c
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: cache, uid: 65a77922-db25-4289-b52b-cd7bca866293}
    uid: 971885e0-64ef-45e7-bc1c-c4bc3b598f3c
  spec:
    replicas: 2
    selector:
      matchLabels: {app: cache, pod-template-hash: ddb88765c}
    template:
      metadata:
        labels: {app: cache, pod-template-hash: ddb88765c, tier: front}
      spec:
        containers:
        - image: example.com/cache:1.4.2
          name: cache
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 1, fullyLabeledReplicas: 2, readyReplicas: 1, replicas: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}
    labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
    name: db-55b84645d4
    namespace: shop-r09
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: db, uid: 96c2cdb5-f9a8-44e3-90b7-e272cb3433a7}
    uid: 460dabc8-a8db-486a-8cf1-6ec42dd1429c
  spec:
    replicas: 4
    selector:
      matchLabels: {app: db, pod-template-hash: 55b84645d4}
    template:
      metadata:
        labels: {app: db, pod-template-hash: 55b84645d4, tier: front}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          ports:
          - {containerPort: 8080, hostPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r09}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 1
          nodeTaintsPolicy: Ignore
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status: {availableReplicas: 3, fullyLabeledReplicas: 4, readyReplicas: 3, replicas: 4}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: api
    namespace: shop-r09
    uid: 75154e09-57cd-484f-83f1-71b4e1bbec95
  spec:
    maxUnavailable: 1
    selector:
      matchExpressions:
      - key: app
        operator: In
        values: [api]
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: cache
    namespace: shop-r09
    uid: 78ebafd1-7398-4ab4-8322-2dd68502df26
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: cache}
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: db
    namespace: shop-r09
    uid: 0b9b1a9e-a274-4af2-b764-8f2b9cc107c5
  spec:
    maxUnavailable: 34%
    selector:
      matchLabels: {app: db}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 4
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: shared
    namespace: shop-r09
    uid: 3e4920f7-de84-43a6-962b-941e0b7b524c
  spec:
    maxUnavailable: 10%
    selector:
      matchExpressions:
      - key: app
        operator: NotIn
        values: [cache]
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 5
    desiredHealthy: 5
    disruptionsAllowed: 0
    expectedPods: 6
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: shop-r09, uid: 07726fa0-4223-4ddd-8ead-ff62a68f76f0}
kind: List
