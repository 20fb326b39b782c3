apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-68ad, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-104-173-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-104-173-11.ap-northeast-1.compute.internal
    uid: 5fc73fb2-4ae0-4cf9-8a5c-b85a32199729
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-68ad, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-104-173-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-104-173-12.ap-northeast-1.compute.internal
    uid: 776b77f4-397c-4b3b-a907-484cc07f4e49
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-68ad, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-104-173-13.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-104-173-13.ap-northeast-1.compute.internal
    uid: 0818daab-2d9f-40b2-90bb-a4eecd4ea40d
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
    labels: {kubernetes.io/metadata.name: orders-68ad}
    name: orders-68ad
    uid: c42615dd-6f6a-4a67-a003-5d1bbd7e96fd
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-5df5c74b44-
    labels: {app: web, pod-template-hash: 5df5c74b44}
    name: web-5df5c74b44-7jwjd
    namespace: orders-68ad
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5df5c74b44, uid: 7b429e79-da4b-4a8c-94e8-c2f11dde86f9}
    uid: 9bd995c9-2b28-4acc-8076-a0349f5db0ba
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-jtlp8, readOnly: true}
    nodeName: ip-10-104-173-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-68ad}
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
    - name: kube-api-access-jtlp8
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
        running: {startedAt: '2027-01-02T12:09:54Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-5df5c74b44-
    labels: {app: web, pod-template-hash: 5df5c74b44}
    name: web-5df5c74b44-wglxt
    namespace: orders-68ad
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5df5c74b44, uid: 7b429e79-da4b-4a8c-94e8-c2f11dde86f9}
    uid: 59d66aec-bd24-4b45-a38d-069f9b131e32
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: web}
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-zkdn9, readOnly: true}
    nodeName: ip-10-104-173-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-68ad}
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
    - name: kube-api-access-zkdn9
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
        running: {startedAt: '2027-01-02T12:09:54Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: orders-68ad
    uid: 8e6c53ab-623f-43f2-b70f-3b886a1e9442
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-68ad}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-5df5c74b44" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 5df5c74b44}
    name: web-5df5c74b44
    namespace: orders-68ad
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 8e6c53ab-623f-43f2-b70f-3b886a1e9442}
    uid: 7b429e79-da4b-4a8c-94e8-c2f11dde86f9
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 5df5c74b44}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5df5c74b44}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-68ad}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: orders-68ad
    uid: e111dfb8-24b9-41da-a818-f3e800003543
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: orders-68ad, uid: 749fc091-9d71-4759-bfb6-b068fc3956e7}
kind: List
