apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r02, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-2-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-2-11.ap-northeast-1.compute.internal
    uid: 04869b19-475c-406d-b7b9-598aa4ab9793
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r02, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-2-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-2-12.ap-northeast-1.compute.internal
    uid: 19396305-587f-463b-b946-2f300a17ea57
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
    labels: {kubernetes.io/metadata.name: chat-r02}
    name: chat-r02
    uid: 27dc09b9-09c0-4750-bb56-b1d03fb66850
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-58fcb4d87f-
    labels: {app: queue, pod-template-hash: 58fcb4d87f, tier: back}
    name: queue-58fcb4d87f-kswnx
    namespace: chat-r02
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-58fcb4d87f, uid: 9885757e-4ef2-4080-8061-9fa50069be99}
    uid: 4411ef21-f43d-4cb0-bbb6-bfeef449d86c
  spec:
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-5bzv6, readOnly: true}
    nodeName: ip-10-27-2-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r02}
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
    - name: kube-api-access-5bzv6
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-58fcb4d87f-
    labels: {app: queue, pod-template-hash: 58fcb4d87f, tier: back}
    name: queue-58fcb4d87f-sn2n6
    namespace: chat-r02
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-58fcb4d87f, uid: 9885757e-4ef2-4080-8061-9fa50069be99}
    uid: c3f61ac9-4496-415a-b580-c50c5c22c732
  spec:
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-ss92q, readOnly: true}
    nodeName: ip-10-27-2-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r02}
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
    - name: kube-api-access-ss92q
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: queue
    namespace: chat-r02
    uid: 94de9a58-deda-4326-aaa2-2ce4d3a891e8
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
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r02}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "queue-58fcb4d87f" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: queue, pod-template-hash: 58fcb4d87f, tier: back}
    name: queue-58fcb4d87f
    namespace: chat-r02
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: queue, uid: 94de9a58-deda-4326-aaa2-2ce4d3a891e8}
    uid: 9885757e-4ef2-4080-8061-9fa50069be99
  spec:
    replicas: 2
    selector:
      matchLabels: {app: queue, pod-template-hash: 58fcb4d87f}
    template:
      metadata:
        labels: {app: queue, pod-template-hash: 58fcb4d87f, tier: back}
      spec:
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r02}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: queue
    namespace: chat-r02
    uid: 6c8865da-4dd3-49de-b38e-f940b6a5895c
  spec:
    minAvailable: 0
    selector:
      matchLabels: {app: queue}
  status:
    conditions:
    - {message: '', reason: SufficientPods, status: 'True', type: DisruptionAllowed}
    currentHealthy: 2
    desiredHealthy: 0
    disruptionsAllowed: 2
    expectedPods: 2
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: chat-r02, uid: 01ae1d9d-fd2d-4c20-a568-10b6e95f6948}
- apiVersion: v1
  kind: Service
  metadata:
    annotations: {}
    name: policy-webhook
    namespace: chat-r02
    uid: ce38b006-c7a2-427f-9f27-7097fd1b4bc7
  spec:
    clusterIP: 172.20.82.95
    clusterIPs: [172.20.82.95]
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
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2027-01-02T13:31:53Z'}
    generateName: policy-webhook-
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: policy-webhook}
    name: policy-webhook-2t6r9
    namespace: chat-r02
    ownerReferences:
    - {apiVersion: v1, controller: true, kind: Service, name: policy-webhook, uid: ce38b006-c7a2-427f-9f27-7097fd1b4bc7}
    uid: 75bb1aab-66a1-46f0-9698-6dd8b2358187
  ports: null
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations: {}
    name: compute
    namespace: chat-r02
    uid: 6b27f44c-219a-497d-9d3d-52c68eee9291
  spec:
    hard: {pods: '2'}
  status:
    hard: {pods: '2'}
    used: {pods: '2'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    annotations: {}
    name: policy-r02
    uid: 9808f514-b2eb-44f8-a612-de58cd3d77e1
  webhooks:
  - admissionReviewVersions: [v1]
    clientConfig:
      service: {name: policy-webhook, namespace: chat-r02, path: /admit, port: 443}
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: check.policy.example.com
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: chat-r02}
    objectSelector: {}
    reinvocationPolicy: Never
    rules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [DELETE]
      resources: [pods]
      scope: '*'
    sideEffects: None
    timeoutSeconds: 10
kind: List
