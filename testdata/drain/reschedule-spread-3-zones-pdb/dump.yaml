apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-397c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-57-124-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-57-124-11.ap-northeast-1.compute.internal
    uid: 69c7454e-f504-43cc-982f-c366b0a13d8b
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-397c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-57-124-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-57-124-12.ap-northeast-1.compute.internal
    uid: c2f096cb-e31c-4ead-975a-ea620e8eb7b8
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-397c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-57-124-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1d}
    name: ip-10-57-124-13.ap-northeast-1.compute.internal
    uid: 44592c51-132f-4db0-be38-d921d81904d7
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
    labels: {kubernetes.io/metadata.name: ledger-397c}
    name: ledger-397c
    uid: a813bd9a-4350-48a7-bb72-66a198c6b720
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-2szpq
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: dcf379ac-768b-41ed-b237-f28e2a5aa098
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-tsbnj, readOnly: true}
    nodeName: ip-10-57-124-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-tsbnj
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
        running: {startedAt: '2027-01-02T12:26:18Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-4xczx
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: ce960419-34f7-4610-a241-4b09463b385b
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-f2q2q, readOnly: true}
    nodeName: ip-10-57-124-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-f2q2q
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
        running: {startedAt: '2027-01-02T12:26:18Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-cfdj9
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: aaa3353e-ee9b-4273-895f-7bc7878b27ae
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-v9g84, readOnly: true}
    nodeName: ip-10-57-124-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-v9g84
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
        running: {startedAt: '2027-01-02T12:26:19Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-hxdrt
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: 3947b7ee-a6ef-4c0b-8cf0-469c2b703c38
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-sjlbp, readOnly: true}
    nodeName: ip-10-57-124-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-sjlbp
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
        running: {startedAt: '2027-01-02T12:26:18Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-pw4bv
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: cbdcb380-b904-43ea-a410-b8044d9f2874
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-lkcq8, readOnly: true}
    nodeName: ip-10-57-124-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-lkcq8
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
        running: {startedAt: '2027-01-02T12:26:19Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-67fbbd445c-
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c-qjftn
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-67fbbd445c, uid: 283ef067-a58e-495e-8af0-736552820e39}
    uid: 3e1198dd-1ef2-4b25-b2c2-ddd3bb8d4070
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-hxkkm, readOnly: true}
    nodeName: ip-10-57-124-13.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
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
        matchLabels: {app: web}
      maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-hxkkm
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
        running: {startedAt: '2027-01-02T12:26:18Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: ledger-397c
    uid: f480505d-9571-4c5b-af32-485208d1ee3a
  spec:
    replicas: 6
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: web}
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 6
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-67fbbd445c" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 6
    replicas: 6
    updatedReplicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '6', deployment.kubernetes.io/max-replicas: '8', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 67fbbd445c}
    name: web-67fbbd445c
    namespace: ledger-397c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: f480505d-9571-4c5b-af32-485208d1ee3a}
    uid: 283ef067-a58e-495e-8af0-736552820e39
  spec:
    replicas: 6
    selector:
      matchLabels: {app: web, pod-template-hash: 67fbbd445c}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 67fbbd445c}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-397c}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: web}
          maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
  status: {availableReplicas: 6, fullyLabeledReplicas: 6, readyReplicas: 6, replicas: 6}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: ledger-397c
    uid: 3d9d97fe-c89b-4a75-b68c-8eb6a76e3548
  spec:
    minAvailable: 5
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 6
    desiredHealthy: 5
    disruptionsAllowed: 1
    expectedPods: 6
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: ledger-397c, uid: f1d8cc8c-98ca-4c67-aa67-30b67deff297}
kind: List
