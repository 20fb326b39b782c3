apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-d723, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-215-35-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-215-35-11.ap-northeast-1.compute.internal
    uid: e5624e95-1515-4438-a8b3-2f3d12aab9a6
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-d723, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-215-35-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1c}
    name: ip-10-215-35-12.ap-northeast-1.compute.internal
    uid: 1ad0e03f-c085-4963-bc90-b1fbaf7e537f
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
    labels: {kubernetes.io/metadata.name: chat-d723}
    name: chat-d723
    uid: 9986dd18-face-481b-9f5e-99a9b53d6f15
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: db-
    labels: {app: db, apps.kubernetes.io/pod-index: '0', controller-revision-hash: db-6f6594654d, statefulset.kubernetes.io/pod-name: db-0}
    name: db-0
    namespace: chat-d723
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db, uid: 1eb7607f-c05a-432e-b0c4-72c47543a3e3}
    uid: 4b5bf614-c9ac-44f2-970b-fbd3395f7627
  spec:
    containers:
    - image: example.com/db:1.4.2
      name: db
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-g549r, readOnly: true}
    hostname: db-0
    nodeName: ip-10-215-35-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-d723}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data-db-0}
    - name: kube-api-access-g549r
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
        running: {startedAt: '2027-01-02T12:10:03Z'}
    phase: Running
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations: {}
    name: db
    namespace: chat-d723
    uid: 1eb7607f-c05a-432e-b0c4-72c47543a3e3
  spec:
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
    podManagementPolicy: OrderedReady
    replicas: 1
    selector:
      matchLabels: {app: db}
    serviceName: db
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - image: example.com/db:1.4.2
          name: db
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-d723}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate: {partition: 0}
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
        storageClassName: gp3
        volumeMode: Filesystem
      status: {phase: Pending}
  status: {availableReplicas: 1, collisionCount: 0, currentReplicas: 1, currentRevision: db-6f6594654d, readyReplicas: 1, replicas: 1, updateRevision: db-6f6594654d, updatedReplicas: 1}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations: {}
    finalizers: [kubernetes.io/pv-protection]
    name: pv-d723-data-db-0
    uid: fb76e48b-8f20-4d9b-9df6-46194f0ea878
  spec:
    accessModes: [ReadWriteOnce]
    claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-db-0, namespace: chat-d723, uid: 113dd664-3e1d-44c9-b5ac-f4d2b7fdeebe}
    csi: {driver: ebs.csi.aws.com, volumeHandle: vol-09f5735da6d47e178}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values: [ap-northeast-1a]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: gp3
    volumeMode: Filesystem
  status: {lastPhaseTransitionTime: '2027-01-02T12:10:03Z', phase: Bound}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations: {pv.kubernetes.io/bind-completed: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
    name: data-db-0
    namespace: chat-d723
    uid: 113dd664-3e1d-44c9-b5ac-f4d2b7fdeebe
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 10Gi}
    storageClassName: gp3
    volumeMode: Filesystem
    volumeName: pv-d723-data-db-0
  status:
    accessModes: [ReadWriteOnce]
    phase: Bound
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: chat-d723, uid: e02ec992-a5a4-4825-af34-d0af6d053f6e}
kind: List
