apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-e41f, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-228-31-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-228-31-11.ap-northeast-1.compute.internal
    uid: 3bdeaf5e-3a2d-4a60-ba53-990e85ea7417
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-e41f, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-228-31-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-228-31-12.ap-northeast-1.compute.internal
    uid: f1c8b038-968e-490a-a773-9fdacb79dc05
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
    labels: {kubernetes.io/metadata.name: reports-e41f}
    name: reports-e41f
    uid: 8047de0f-8d5c-4eef-892c-554958396c11
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: migrate-
    labels: {app: web, batch.kubernetes.io/controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, batch.kubernetes.io/job-name: migrate, controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, job-name: migrate}
    name: migrate-rwnsv
    namespace: reports-e41f
    ownerReferences:
    - {apiVersion: batch/v1, controller: true, kind: Job, name: migrate, uid: c2ba675f-5bd7-43b6-b863-d8cba0035491}
    uid: ec9e7204-d675-4cc1-8c0a-4fe31b56d90a
  spec:
    containers:
    - image: example.com/migrate:1.4.2
      name: migrate
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-frtqp, readOnly: true}
    nodeName: ip-10-228-31-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-frtqp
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
    - {reason: PodCompleted, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/migrate:1.4.2
      lastState: {}
      name: migrate
      ready: false
      restartCount: 0
      started: false
      state:
        terminated: {exitCode: 0, finishedAt: '2027-01-02T12:09:30Z', reason: Completed, startedAt: '2027-01-02T12:09:29Z'}
    phase: Succeeded
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-777b868699-
    labels: {app: web, pod-template-hash: 777b868699}
    name: web-777b868699-925zr
    namespace: reports-e41f
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-777b868699, uid: 1dced566-10b9-4b54-b7ff-34ae2a93c296}
    uid: 1b9c36fb-6097-4aa8-83ec-2efc7ed3dee7
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-4nnh2, readOnly: true}
    nodeName: ip-10-228-31-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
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
    - name: kube-api-access-4nnh2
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
        running: {startedAt: '2027-01-02T12:09:30Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-777b868699-
    labels: {app: web, pod-template-hash: 777b868699}
    name: web-777b868699-vlmw8
    namespace: reports-e41f
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-777b868699, uid: 1dced566-10b9-4b54-b7ff-34ae2a93c296}
    uid: 7d49939f-1e00-4eab-9299-e3cf0efd1b2c
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-pf2tf, readOnly: true}
    nodeName: ip-10-228-31-12.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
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
    - name: kube-api-access-pf2tf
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
        running: {startedAt: '2027-01-02T12:09:30Z'}
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: web-777b868699-
    labels: {app: web, pod-template-hash: 777b868699}
    name: web-777b868699-wpn4w
    namespace: reports-e41f
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-777b868699, uid: 1dced566-10b9-4b54-b7ff-34ae2a93c296}
    uid: b31865cf-a9fc-4d78-9b6b-3bbbfaa5405b
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-sxjmd, readOnly: true}
    nodeName: ip-10-228-31-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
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
    - name: kube-api-access-sxjmd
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
        running: {startedAt: '2027-01-02T12:09:30Z'}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: web
    namespace: reports-e41f
    uid: 57eb591f-9b5f-4b9a-b5eb-ecc223aa06cc
  spec:
    replicas: 3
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
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - {message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
    - {message: ReplicaSet "web-777b868699" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    labels: {app: web, pod-template-hash: 777b868699}
    name: web-777b868699
    namespace: reports-e41f
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 57eb591f-9b5f-4b9a-b5eb-ecc223aa06cc}
    uid: 1dced566-10b9-4b54-b7ff-34ae2a93c296
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, pod-template-hash: 777b868699}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 777b868699}
      spec:
        containers:
        - image: example.com/web:1.4.2
          name: web
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
  status: {availableReplicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, replicas: 3}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations: {}
    labels: {app: web, batch.kubernetes.io/controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, batch.kubernetes.io/job-name: migrate, controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, job-name: migrate}
    name: migrate
    namespace: reports-e41f
    uid: c2ba675f-5bd7-43b6-b863-d8cba0035491
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491}
    suspend: false
    template:
      metadata:
        labels: {app: web, batch.kubernetes.io/controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, batch.kubernetes.io/job-name: migrate, controller-uid: c2ba675f-5bd7-43b6-b863-d8cba0035491, job-name: migrate}
      spec:
        containers:
        - image: example.com/migrate:1.4.2
          name: migrate
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-e41f}
        restartPolicy: Never
        terminationGracePeriodSeconds: 30
  status:
    completionTime: '2027-01-02T12:09:31Z'
    conditions:
    - {message: Reached expected number of succeeded pods, reason: CompletionsReached, status: 'True', type: SuccessCriteriaMet}
    - {message: Reached expected number of succeeded pods, reason: CompletionsReached, status: 'True', type: Complete}
    ready: 0
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: web
    namespace: reports-e41f
    uid: 52b5468e-2964-4e16-9fc5-7117109d1de8
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: web}
  status:
    conditions:
    - {message: jobs.batch does not implement the scale subresource, reason: SyncFailed, status: 'False', type: DisruptionAllowed}
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: reports-e41f, uid: bc3359a5-eca5-4e35-9088-4e8024116958}
kind: List
