apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-565c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-86-92-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-86-92-11.ap-northeast-1.compute.internal
    uid: e1880e23-3e9d-4e0a-8d09-a21d5c64e315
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-565c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-86-92-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-86-92-12.ap-northeast-1.compute.internal
    uid: e6235e7f-40d4-4ab4-b323-4255fd08b573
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
    labels: {kubernetes.io/metadata.name: search-565c}
    name: search-565c
    uid: 2fb62664-905d-4865-b41a-35d45a07def4
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-7944f9f867-
    labels: {app: web, pod-template-hash: 7944f9f867, tier: front}
    name: web-7944f9f867-njtr8
    namespace: search-565c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7944f9f867, uid: 41142de9-d717-4f8c-8e80-2d2e05ded877}
    uid: 898755a6-7da9-4a9a-bb65-c222ec184636
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-h2zxj, readOnly: true}
    nodeName: ip-10-86-92-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-565c}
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
    - name: kube-api-access-h2zxj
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
        running: {startedAt: '2027-01-02T12:09:46Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-7944f9f867-
    labels: {app: web, pod-template-hash: 7944f9f867, tier: front}
    name: web-7944f9f867-pxd9d
    namespace: search-565c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7944f9f867, uid: 41142de9-d717-4f8c-8e80-2d2e05ded877}
    uid: 53dedfb0-cfce-4ad0-abd0-a96c1fa30808
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-4hjct, readOnly: true}
    nodeName: ip-10-86-92-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-565c}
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
    - name: kube-api-access-4hjct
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
        running: {startedAt: '2027-01-02T12:09:46Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-7944f9f867-
    labels: {app: web, pod-template-hash: 7944f9f867, tier: front}
    name: web-7944f9f867-x5jr2
    namespace: search-565c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7944f9f867, uid: 41142de9-d717-4f8c-8e80-2d2e05ded877}
    uid: 94eeae54-bec9-4921-a188-291ede35a0bb
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-5jv6j, readOnly: true}
    nodeName: ip-10-86-92-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-565c}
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
    - name: kube-api-access-5jv6j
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
        running: {startedAt: '2027-01-02T12:09:46Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: search-565c
    uid: 4f48b785-5ae1-49de-9b56-0f541ce3c02b
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, tier: front}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web, tier: front}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-565c}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-7944f9f867" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 7944f9f867, tier: front}
    name: web-7944f9f867
    namespace: search-565c
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 4f48b785-5ae1-49de-9b56-0f541ce3c02b}
    uid: 41142de9-d717-4f8c-8e80-2d2e05ded877
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, pod-template-hash: 7944f9f867, tier: front}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 7944f9f867, tier: front}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-565c}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, replicas: 3}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: front
    namespace: search-565c
    uid: 240b0803-0bcf-4391-af8a-61cb0eb50cc9
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {tier: front}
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
    namespace: search-565c
    uid: 1e9d4b30-b9f1-4249-844a-720750a9f6fc
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 1
    disruptionsAllowed: 2
    expectedPods: 3
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: search-565c, uid: 491f6218-dc40-4112-97df-847282fdc65e}
kind: List
