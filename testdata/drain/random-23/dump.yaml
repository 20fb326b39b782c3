apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r23, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-23-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-23-11.ap-northeast-1.compute.internal
    uid: c8c4dbee-f788-4148-94d6-c8315df65cd6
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r23, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-23-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-27-23-12.ap-northeast-1.compute.internal
    uid: 66c0d1b5-2a3d-4e44-a513-fd9def886ff0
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
    labels: {kubernetes.io/metadata.name: feed-r23}
    name: feed-r23
    uid: bbf5141f-d6c9-45ed-a1be-3f41f7a56f5e
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-7c499f5466-
    labels: {app: queue, pod-template-hash: 7c499f5466, tier: front}
    name: queue-7c499f5466-4h4sc
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-7c499f5466, uid: bf91caf9-8ac4-4a14-9ffa-19d717ee34ae}
    uid: ada65eae-cb0f-479c-bcaf-da07cdb7575f
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {tier: front}
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-dcdsb, readOnly: true}
    nodeName: ip-10-27-23-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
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
        matchLabels: {app: queue}
      maxSkew: 2
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: queue}
      maxSkew: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-dcdsb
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
        running: {startedAt: '2027-01-02T13:31:56Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: queue-7c499f5466-
    labels: {app: queue, pod-template-hash: 7c499f5466, tier: front}
    name: queue-7c499f5466-dxrds
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: queue-7c499f5466, uid: bf91caf9-8ac4-4a14-9ffa-19d717ee34ae}
    uid: 4abd7dfb-12f6-4892-9810-dfbf124714b8
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {tier: front}
          topologyKey: topology.kubernetes.io/zone
    containers:
    - image: example.com/queue:1.4.2
      name: queue
      ports:
      - {containerPort: 8080, hostPort: 8080, protocol: TCP}
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-q5l72, readOnly: true}
    nodeName: ip-10-27-23-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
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
        matchLabels: {app: queue}
      maxSkew: 2
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
    - labelSelector:
        matchLabels: {app: queue}
      maxSkew: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-q5l72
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
        running: {startedAt: '2027-01-02T13:31:56Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: search-57c84bdf78-
    labels: {app: search, pod-template-hash: 57c84bdf78, tier: back}
    name: search-57c84bdf78-krwh8
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: search-57c84bdf78, uid: 4ade8790-544e-4b76-bd54-a13b2c19967d}
    uid: 2a4d2846-d51b-4588-ad1f-b8b442e0ae36
  spec:
    containers:
    - image: example.com/search:1.4.2
      name: search
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-v9hhf, readOnly: true}
    nodeName: ip-10-27-23-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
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
        matchLabels: {app: search}
      maxSkew: 1
      nodeTaintsPolicy: Honor
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-v9hhf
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
    generateName: search-57c84bdf78-
    labels: {app: search, pod-template-hash: 57c84bdf78, tier: back}
    name: search-57c84bdf78-xj4jm
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: search-57c84bdf78, uid: 4ade8790-544e-4b76-bd54-a13b2c19967d}
    uid: 05db9b95-1523-42cd-b667-02323cae833d
  spec:
    containers:
    - image: example.com/search:1.4.2
      name: search
      resources:
        requests: {cpu: 250m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-5m87h, readOnly: true}
    nodeName: ip-10-27-23-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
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
        matchLabels: {app: search}
      maxSkew: 1
      nodeTaintsPolicy: Honor
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-5m87h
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: queue
    namespace: feed-r23
    uid: 2d419d56-ba9a-4772-afb6-18f7ab1f9636
  spec:
    replicas: 2
    selector:
      matchLabels: {app: queue}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: queue, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {tier: front}
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          ports:
          - {containerPort: 8080, hostPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: queue}
          maxSkew: 2
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchLabels: {app: queue}
          maxSkew: 2
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "queue-7c499f5466" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: search
    namespace: feed-r23
    uid: e1149561-0602-4ff7-bffc-1dddc70a251d
  spec:
    replicas: 2
    selector:
      matchLabels: {app: search}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: search, tier: back}
      spec:
        containers:
        - image: example.com/search:1.4.2
          name: search
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: search}
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 2
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "search-57c84bdf78" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: queue, pod-template-hash: 7c499f5466, tier: front}
    name: queue-7c499f5466
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: queue, uid: 2d419d56-ba9a-4772-afb6-18f7ab1f9636}
    uid: bf91caf9-8ac4-4a14-9ffa-19d717ee34ae
  spec:
    replicas: 2
    selector:
      matchLabels: {app: queue, pod-template-hash: 7c499f5466}
    template:
      metadata:
        labels: {app: queue, pod-template-hash: 7c499f5466, tier: front}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {tier: front}
              topologyKey: topology.kubernetes.io/zone
        containers:
        - image: example.com/queue:1.4.2
          name: queue
          ports:
          - {containerPort: 8080, hostPort: 8080, protocol: TCP}
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: queue}
          maxSkew: 2
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchLabels: {app: queue}
          maxSkew: 2
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    labels: {app: search, pod-template-hash: 57c84bdf78, tier: back}
    name: search-57c84bdf78
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: search, uid: e1149561-0602-4ff7-bffc-1dddc70a251d}
    uid: 4ade8790-544e-4b76-bd54-a13b2c19967d
  spec:
    replicas: 2
    selector:
      matchLabels: {app: search, pod-template-hash: 57c84bdf78}
    template:
      metadata:
        labels: {app: search, pod-template-hash: 57c84bdf78, tier: back}
      spec:
        containers:
        - image: example.com/search:1.4.2
          name: search
          resources:
            requests: {cpu: 250m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r23}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: search}
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status: {availableReplicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, replicas: 2}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: queue
    namespace: feed-r23
    uid: 121322a9-b703-49db-b077-77363bf0c5eb
  spec:
    minAvailable: 1
    selector:
      matchExpressions:
      - key: app
        operator: In
        values: [queue]
    unhealthyPodEvictionPolicy: AlwaysAllow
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
    name: shared
    namespace: feed-r23
    uid: 87af8fad-21fd-48b9-b5bc-253f3d21fe3b
  spec:
    minAvailable: 75%
    selector:
      matchExpressions:
      - {key: canary, operator: DoesNotExist}
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 3
    disruptionsAllowed: 0
    expectedPods: 4
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: feed-r23, uid: 8b171b69-2d33-4dbd-a954-889f044a83f4}
- apiVersion: v1
  kind: Service
  metadata:
    annotations: {}
    name: policy-webhook
    namespace: feed-r23
    uid: 440f225d-928d-4a83-8156-cff8c200128b
  spec:
    clusterIP: 172.20.21.43
    clusterIPs: [172.20.21.43]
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
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2027-01-02T13:31:56Z'}
    generateName: policy-webhook-
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: policy-webhook}
    name: policy-webhook-zl9p9
    namespace: feed-r23
    ownerReferences:
    - {apiVersion: v1, controller: true, kind: Service, name: policy-webhook, uid: 440f225d-928d-4a83-8156-cff8c200128b}
    uid: 4aa20dff-20fa-4e32-93fc-0f7b6b50f3c5
  ports: null
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    annotations: {}
    name: policy-r23
    uid: ad75c664-7bac-4da7-9262-d4d769f5126f
  webhooks:
  - admissionReviewVersions: [v1]
    clientConfig:
      service: {name: policy-webhook, namespace: feed-r23, path: /admit, port: 443}
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: check.policy.example.com
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: feed-r23}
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
