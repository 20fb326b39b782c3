apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-09b2, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-9-178-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-9-178-11.ap-northeast-1.compute.internal
    uid: 90d6777c-3bad-4a5d-b248-3f26df4f0ff9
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-09b2, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-9-178-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-9-178-12.ap-northeast-1.compute.internal
    uid: 555244ed-d693-4943-be60-ce5832e59f92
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
    labels: {kubernetes.io/metadata.name: shop-09b2}
    name: shop-09b2
    uid: 1f34eb51-b0bb-4fce-adbb-e335ace537fa
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-5c4d599db4-
    labels: {app: web, pod-template-hash: 5c4d599db4}
    name: web-5c4d599db4-c9ppt
    namespace: shop-09b2
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5c4d599db4, uid: 1c322d3b-88a9-4b34-8657-676e4df0aec1}
    uid: 73079399-362b-41b6-b0cf-c2317fdde84f
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-znlfj, readOnly: true}
    nodeName: ip-10-9-178-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-09b2}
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
    - name: kube-api-access-znlfj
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
        running: {startedAt: '2027-01-02T12:10:15Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-5c4d599db4-
    labels: {app: web, pod-template-hash: 5c4d599db4}
    name: web-5c4d599db4-zcgdr
    namespace: shop-09b2
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5c4d599db4, uid: 1c322d3b-88a9-4b34-8657-676e4df0aec1}
    uid: 5fbc53fb-8a88-46d7-b14c-f2af09291a44
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-c498v, readOnly: true}
    nodeName: ip-10-9-178-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-09b2}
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
    - name: kube-api-access-c498v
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
        running: {startedAt: '2027-01-02T12:10:15Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: shop-09b2
    uid: 5e6f800d-4be2-4c42-b0d6-f25c2c4c44e5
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
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-09b2}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-5c4d599db4" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 5c4d599db4}
    name: web-5c4d599db4
    namespace: shop-09b2
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 5e6f800d-4be2-4c42-b0d6-f25c2c4c44e5}
    uid: 1c322d3b-88a9-4b34-8657-676e4df0aec1
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 5c4d599db4}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5c4d599db4}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-09b2}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: shop-09b2
    uid: 268d17f6-3b49-4ede-9cec-e834fae1e405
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
  metadata: {name: default, namespace: shop-09b2, uid: 81db0ad0-4516-4917-ab02-d2a65a6f0451}
- apiVersion: v1
  kind: Service
  metadata:
    annotations: {}
    name: policy-webhook
    namespace: shop-09b2
    uid: 21efc884-03dc-4536-b034-c5092a124055
  spec:
    clusterIP: 172.20.72.28
    clusterIPs: [172.20.72.28]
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
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2027-01-02T12:10:15Z'}
    generateName: policy-webhook-
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: policy-webhook}
    name: policy-webhook-68hmx
    namespace: shop-09b2
    ownerReferences:
    - {apiVersion: v1, controller: true, kind: Service, name: policy-webhook, uid: 21efc884-03dc-4536-b034-c5092a124055}
    uid: 0bc8c57a-b02a-458b-88fc-4b73166c790a
  ports: null
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    annotations: {}
    name: policy-09b2
    uid: 1af13fba-fbc6-4d4a-9eb9-a6ac50835609
  webhooks:
  - admissionReviewVersions: [v1]
    clientConfig:
      service: {name: policy-webhook, namespace: shop-09b2, path: /admit, port: 443}
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: check.policy.example.com
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: shop-09b2}
    objectSelector: {}
    reinvocationPolicy: Never
    rules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods]
      scope: '*'
    sideEffects: None
    timeoutSeconds: 10
kind: List
