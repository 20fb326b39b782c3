apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r05, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-5-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-27-5-11.ap-northeast-1.compute.internal
    uid: de89c7f0-0d7f-4c83-b231-9fdeb240f521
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-r05, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-27-5-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-27-5-12.ap-northeast-1.compute.internal
    uid: 7af26d16-cb44-4b35-9c53-cf2aecfea261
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
    labels: {kubernetes.io/metadata.name: feed-r05}
    name: feed-r05
    uid: a1c59313-3bb6-46cb-b675-1efaa1245380
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, apps.kubernetes.io/pod-index: '0', controller-revision-hash: api-6964457868, statefulset.kubernetes.io/pod-name: api-0, tier: back}
    name: api-0
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: api, uid: dca5db0d-3db3-4716-862a-0030b9685d1c}
    uid: 80e5b642-f2ea-4b59-9f0c-68cdb548cc18
  spec:
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-g46d6, readOnly: true}
    hostname: api-0
    nodeName: ip-10-27-5-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: api
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-g46d6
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, apps.kubernetes.io/pod-index: '1', controller-revision-hash: api-6964457868, statefulset.kubernetes.io/pod-name: api-1, tier: back}
    name: api-1
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: api, uid: dca5db0d-3db3-4716-862a-0030b9685d1c}
    uid: f31de000-8635-43af-bb94-1fd0f379d56f
  spec:
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-gk6p2, readOnly: true}
    hostname: api-1
    nodeName: ip-10-27-5-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: api
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-gk6p2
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: api-
    labels: {app: api, apps.kubernetes.io/pod-index: '2', controller-revision-hash: api-6964457868, statefulset.kubernetes.io/pod-name: api-2, tier: back}
    name: api-2
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: api, uid: dca5db0d-3db3-4716-862a-0030b9685d1c}
    uid: 410a0ab3-caa9-4f69-b999-c130061eabc8
  spec:
    containers:
    - image: example.com/api:1.4.2
      name: api
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-l7tr7, readOnly: true}
    hostname: api-2
    nodeName: ip-10-27-5-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: api
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-l7tr7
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-5d6b5f5f59-
    labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
    name: db-5d6b5f5f59-5jqfw
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-5d6b5f5f59, uid: 9fa3264c-57ea-496a-a0fb-23611a474802}
    uid: 5a690b90-6883-423a-a240-031e3b41e5bc
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-cl648, readOnly: true}
    nodeName: ip-10-27-5-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
      maxSkew: 2
      minDomains: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-cl648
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-5d6b5f5f59-
    labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
    name: db-5d6b5f5f59-5kxn2
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-5d6b5f5f59, uid: 9fa3264c-57ea-496a-a0fb-23611a474802}
    uid: bdbdeee1-b3c7-44de-8c1d-a6ed23338fa4
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-fs6cg, readOnly: true}
    nodeName: ip-10-27-5-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
      maxSkew: 2
      minDomains: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-fs6cg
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-5d6b5f5f59-
    labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
    name: db-5d6b5f5f59-skfq9
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-5d6b5f5f59, uid: 9fa3264c-57ea-496a-a0fb-23611a474802}
    uid: 2030c7e1-bd5e-4818-9ac4-c9e72fbfe328
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-89lch, readOnly: true}
    nodeName: ip-10-27-5-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
      maxSkew: 2
      minDomains: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-89lch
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-5d6b5f5f59-
    labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
    name: db-5d6b5f5f59-vfrmv
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-5d6b5f5f59, uid: 9fa3264c-57ea-496a-a0fb-23611a474802}
    uid: 18973a67-717d-468d-846b-894cc63fe699
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 500m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-pbxjj, readOnly: true}
    nodeName: ip-10-27-5-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
      maxSkew: 2
      minDomains: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: DoNotSchedule
    volumes:
    - name: kube-api-access-pbxjj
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-6845ddcc69-
    labels: {app: web, pod-template-hash: 6845ddcc69, tier: back}
    name: web-6845ddcc69-5xp2c
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-6845ddcc69, uid: 910d6034-145c-4137-bd14-b2cdabe428c1}
    uid: dfab8795-38be-4291-8b3a-15b55bf152ce
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-5l6vk, readOnly: true}
    nodeName: ip-10-27-5-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
    - name: kube-api-access-5l6vk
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-6845ddcc69-
    labels: {app: web, pod-template-hash: 6845ddcc69, tier: back}
    name: web-6845ddcc69-kfghn
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-6845ddcc69, uid: 910d6034-145c-4137-bd14-b2cdabe428c1}
    uid: 441e3bdc-e39a-4017-8493-591bac7d0728
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-wv2mh, readOnly: true}
    nodeName: ip-10-27-5-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
    - name: kube-api-access-wv2mh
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-6845ddcc69-
    labels: {app: web, pod-template-hash: 6845ddcc69, tier: back}
    name: web-6845ddcc69-smdf8
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-6845ddcc69, uid: 910d6034-145c-4137-bd14-b2cdabe428c1}
    uid: ea9c919c-ccf3-45d7-bbcd-75942a316674
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-9d2vd, readOnly: true}
    nodeName: ip-10-27-5-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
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
    - name: kube-api-access-9d2vd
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
        running: {startedAt: '2027-01-02T13:31:53Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: db
    namespace: feed-r05
    uid: 2a314963-6027-4406-908a-8a3f870a5228
  spec:
    replicas: 4
    selector:
      matchLabels: {app: db}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: db, tier: back}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 2
          minDomains: 2
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status:
    availableReplicas: 4
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "db-5d6b5f5f59" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 4
    replicas: 4
    updatedReplicas: 4
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: feed-r05
    uid: e1441eb2-829a-474d-8572-3ccf6a7913d5
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app: web, tier: back}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-6845ddcc69" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '4', deployment.kubernetes.io/max-replicas: '5', deployment.kubernetes.io/revision: '1'}
    labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
    name: db-5d6b5f5f59
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: db, uid: 2a314963-6027-4406-908a-8a3f870a5228}
    uid: 9fa3264c-57ea-496a-a0fb-23611a474802
  spec:
    replicas: 4
    selector:
      matchLabels: {app: db, pod-template-hash: 5d6b5f5f59}
    template:
      metadata:
        labels: {app: db, pod-template-hash: 5d6b5f5f59, tier: back}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          resources:
            requests: {cpu: 500m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        topologySpreadConstraints:
        - labelSelector:
            matchLabels: {app: db}
          maxSkew: 2
          minDomains: 2
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
  status: {availableReplicas: 4, fullyLabeledReplicas: 4, readyReplicas: 4, replicas: 4}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 6845ddcc69, tier: back}
    name: web-6845ddcc69
    namespace: feed-r05
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: e1441eb2-829a-474d-8572-3ccf6a7913d5}
    uid: 910d6034-145c-4137-bd14-b2cdabe428c1
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, pod-template-hash: 6845ddcc69}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 6845ddcc69, tier: back}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, replicas: 3}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: api
    namespace: feed-r05
    uid: dca5db0d-3db3-4716-862a-0030b9685d1c
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 3
    selector:
      matchLabels: {app: api}
    serviceName: api
    template:
      metadata:
        labels: {app: api, tier: back}
      spec:
        containers:
        - image: example.com/api:1.4.2
          name: api
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-r05}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
  status: {availableReplicas: 3, collisionCount: 0, currentReplicas: 3, currentRevision: api-6964457868, readyReplicas: 3, replicas: 3, updateRevision: api-6964457868, updatedReplicas: 3}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: api
    namespace: feed-r05
    uid: ac0fac9b-e949-4378-b49f-394272469ae2
  spec:
    minAvailable: 75%
    selector:
      matchExpressions:
      - key: app
        operator: In
        values: [api]
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 3
    desiredHealthy: 3
    disruptionsAllowed: 0
    expectedPods: 3
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: db
    namespace: feed-r05
    uid: e405da86-68a8-4859-bf29-2e9fa43bb059
  spec:
    minAvailable: 4
    selector:
      matchLabels: {app: db}
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 4
    desiredHealthy: 4
    disruptionsAllowed: 0
    expectedPods: 4
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: feed-r05
    uid: dc0864df-0a57-44d3-b5bd-2c8d9c39e133
  spec:
    minAvailable: 33%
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
  metadata: {name: default, namespace: feed-r05, uid: 6b14f414-4a01-44b5-9e82-8efcecfccce2}
kind: List
