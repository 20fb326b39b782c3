apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r30, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-30-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-30-11.ap-northeast-1.compute.internal
    uid: e135211c-c74b-40e8-bc3b-973c26aafc13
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r30, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-30-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-30-12.ap-northeast-1.compute.internal
    uid: 5908f7e9-3cfa-46bc-8e17-a4e2bdd4fb09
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
    labels: {kubernetes.io/metadata.name: chat-r30}
    name: chat-r30
    uid: 6d1205ec-fa77-4bd9-81ff-27838612ad06
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-669d57bc5f-
    labels: {app: queue, pod-template-hash: 669d57bc5f, tier: back}
    name: queue-669d57bc5f-fpkhp
    namespace: chat-r30
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-669d57bc5f, uid: 4102d7d2-0e9c-4029-9de1-e3bd8ce99e33}
    uid: 686b99b5-6923-4ce4-b598-ef9b6b779c1f
  spec:
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-xlvjj, readOnly: true}
    nodeName: ip-10-27-30-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r30}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {operator: Exists}
    volumes:
    - name: kube-api-access-xlvjj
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
    - image: example.com/queue:1.4.2
      lastState: {}
      name: queue
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:58Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-669d57bc5f-
    labels: {app: queue, pod-template-hash: 669d57bc5f, tier: back}
    name: queue-669d57bc5f-mgrgp
    namespace: chat-r30
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-669d57bc5f, uid: 4102d7d2-0e9c-4029-9de1-e3bd8ce99e33}
    uid: 52b4aee0-df56-4ba3-b588-021a2ff9fc68
  spec:
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-v8qp7, readOnly: true}
    nodeName: ip-10-27-30-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r30}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {operator: Exists}
    volumes:
    - name: kube-api-access-v8qp7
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
    - image: example.com/queue:1.4.2
      lastState: {}
      name: queue
      ready: true
      restartCount: 0
      started: true
      state:
        running: {startedAt: '2027-01-02T13:31:58Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: queue
    namespace: chat-r30
    uid: 6829f0f4-e4b7-46f4-bb59-26e51dd0cc55
  spec:
    replicas: 2
    selector:
      matchLabels: {app: queue}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: queue, tier: back}
      spec:
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r30}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        tolerations:
        - {operator: Exists}
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "queue-669d57bc5f" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: queue, pod-template-hash: 669d57bc5f, tier: back}
    name: queue-669d57bc5f
    namespace: chat-r30
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: queue, uid: 6829f0f4-e4b7-46f4-bb59-26e51dd0cc55}
    uid: 4102d7d2-0e9c-4029-9de1-e3bd8ce99e33
  spec:
    replicas: 2
    selector:
      matchLabels: {app: queue, pod-template-hash: 669d57bc5f}
    template:
      metadata:
        labels: {app: queue, pod-template-hash: 669d57bc5f, tier: back}
      spec:
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r30}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        tolerations:
        - {operator: Exists}
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: queue
    namespace: chat-r30
    uid: c51df606-4394-4255-a39a-f4cb711759cf
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: queue}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 2
    desiredHealthy: 1
    disruptionsAllowed: 1
    expectedPods: 2
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: chat-r30, uid: 15ba3c69-6f2d-4fe9-830a-6bbd9b4c5652}
kind: List
