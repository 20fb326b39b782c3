apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-782a, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-120-42-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-120-42-11.ap-northeast-1.compute.internal
    uid: ae316977-bd0d-41cb-a4d1-61accf794eb7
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-782a, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-120-42-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-120-42-12.ap-northeast-1.compute.internal
    uid: 7deca0b4-b6f2-4b77-87e4-c42c001b3f58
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
    labels: {kubernetes.io/metadata.name: billing-782a}
    name: billing-782a
    uid: 903e1859-ee54-444d-9f51-162e00ac0326
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-644447766c-
    labels: {app: web, pod-template-hash: 644447766c}
    name: web-644447766c-jtwzl
    namespace: billing-782a
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-644447766c, uid: c74a732a-dc2f-4d7e-a4fd-b046c59568e8}
    uid: 8f825ee4-3da2-48ec-b938-0852c22f96da
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-6476d, readOnly: true}
    nodeName: ip-10-120-42-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-782a}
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
    - name: kube-api-access-6476d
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
        running: {startedAt: '2027-01-02T12:10:16Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-644447766c-
    labels: {app: web, pod-template-hash: 644447766c}
    name: web-644447766c-kcw2q
    namespace: billing-782a
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-644447766c, uid: c74a732a-dc2f-4d7e-a4fd-b046c59568e8}
    uid: da72543c-ad4a-4fcc-98ff-c0fbf3ae1108
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-r45sc, readOnly: true}
    nodeName: ip-10-120-42-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-782a}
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
    - name: kube-api-access-r45sc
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
        running: {startedAt: '2027-01-02T12:10:16Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: billing-782a
    uid: fc95e640-a1b3-4b7d-869e-9271ae165315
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
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-782a}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-644447766c" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 644447766c}
    name: web-644447766c
    namespace: billing-782a
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: fc95e640-a1b3-4b7d-869e-9271ae165315}
    uid: c74a732a-dc2f-4d7e-a4fd-b046c59568e8
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 644447766c}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 644447766c}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-782a}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: billing-782a, uid: f73f9d91-b552-4261-b31e-065706cd5260}
- apiVersion: v1
  kind: Service
  metadata:
    annotations: {}
    name: policy-webhook
    namespace: billing-782a
    uid: 81f04b92-b7f4-4249-9c58-2d10b328cf61
  spec:
    clusterIP: 172.20.56.143
    clusterIPs: [172.20.56.143]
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
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2027-01-02T12:10:16Z'}
    generateName: policy-webhook-
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: policy-webhook}
    name: policy-webhook-s9hkk
    namespace: billing-782a
    ownerReferences:
    - {apiVersion: v1, controller: true, kind: Service, name: policy-webhook, uid: 81f04b92-b7f4-4249-9c58-2d10b328cf61}
    uid: b01cd40f-169e-45be-8c0a-1bb13abadef4
  ports: null
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    annotations: {}
    name: policy-782a
    uid: 4c42182d-c8dd-421e-b900-e796745c7db5
  webhooks:
  - admissionReviewVersions: [v1]
    clientConfig:
      service: {name: policy-webhook, namespace: billing-782a, path: /admit, port: 443}
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: check.policy.example.com
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: billing-782a}
    objectSelector: {}
    rules:
    - apiGroups: ['']
      apiVersions: [v1]
      operations: [CREATE]
      resources: [pods/eviction]
      scope: '*'
    sideEffects: None
    timeoutSeconds: 10
kind: List
