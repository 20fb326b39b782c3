apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-db8c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-219-140-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-219-140-11.ap-northeast-1.compute.internal
    uid: fd1f8b94-938e-4872-9899-4a67932f928f
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.23.17-eks-a59e1f0, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '15'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-db8c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-219-140-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-219-140-12.ap-northeast-1.compute.internal
    uid: 782d2dd2-6c0e-4f8e-9299-2bcb31c92c9c
  spec: {}
  status:
    allocatable: {cpu: '16', memory: 64Gi, pods: '110'}
    conditions:
    - {message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
    nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27', kubeletVersion: v1.24.11-eks-a59e1f0, operatingSystem: linux, osImage: Amazon Linux 2}
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations: {}
    labels: {kubernetes.io/metadata.name: kube-system}
    name: kube-system
    uid: 301ddb62-3961-467c-94ab-2b3ab3c61da8
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    generateName: cluster-autoscaler-aws-cluster-autoscaler-7876778848-
    labels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler, pod-template-hash: '7876778848'}
    name: cluster-autoscaler-aws-cluster-autoscaler-7876778848-5vh2j
    namespace: kube-system
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: cluster-autoscaler-aws-cluster-autoscaler-7876778848, uid: c801ada9-bfad-4f06-8e97-317646977199}
    uid: 8a9348f7-9dbe-4d07-a820-dabcadb8123e
  spec:
    containers:
    - image: example.com/autoscaling/cluster-autoscaler:v1.24.0
      name: aws-cluster-autoscaler
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-zw5r9, readOnly: true}
    nodeName: ip-10-219-140-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-db8c}
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    serviceAccount: cluster-autoscaler
    serviceAccountName: cluster-autoscaler
    terminationGracePeriodSeconds: 30
    tolerations:
    - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
    - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
    volumes:
    - name: kube-api-access-zw5r9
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
    - {message: 'containers with unready status: [aws-cluster-autoscaler]', reason: ContainersNotReady, status: 'False', type: Ready}
    containerStatuses:
    - image: example.com/autoscaling/cluster-autoscaler:v1.24.0
      lastState:
        terminated: {exitCode: 255, finishedAt: '2027-01-02T12:09:05Z', reason: Error, startedAt: '2027-01-02T12:09:04Z'}
      name: aws-cluster-autoscaler
      ready: false
      restartCount: 27
      started: false
      state:
        waiting: {message: back-off 5m0s restarting failed container=aws-cluster-autoscaler pod=cluster-autoscaler-aws-cluster-autoscaler-7876778848-5vh2j_kube-system(8a9348f7-9dbe-4d07-a820-dabcadb8123e),
          reason: CrashLoopBackOff}
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {deployment.kubernetes.io/revision: '1'}
    name: cluster-autoscaler-aws-cluster-autoscaler
    namespace: kube-system
    uid: 3f7a89b2-524e-4ce0-94a0-47df56a1d6f3
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler}
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
      type: RollingUpdate
    template:
      metadata:
        labels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler}
      spec:
        containers:
        - image: example.com/autoscaling/cluster-autoscaler:v1.24.0
          name: aws-cluster-autoscaler
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-db8c}
        restartPolicy: Always
        serviceAccount: cluster-autoscaler
        serviceAccountName: cluster-autoscaler
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - {message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}
    - {message: ReplicaSet "cluster-autoscaler-aws-cluster-autoscaler-7876778848" is progressing., reason: ReplicaSetUpdated, status: 'True', type: Progressing}
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    labels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler, pod-template-hash: '7876778848'}
    name: cluster-autoscaler-aws-cluster-autoscaler-7876778848
    namespace: kube-system
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: Deployment, name: cluster-autoscaler-aws-cluster-autoscaler, uid: 3f7a89b2-524e-4ce0-94a0-47df56a1d6f3}
    uid: c801ada9-bfad-4f06-8e97-317646977199
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler, pod-template-hash: '7876778848'}
    template:
      metadata:
        labels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler, pod-template-hash: '7876778848'}
      spec:
        containers:
        - image: example.com/autoscaling/cluster-autoscaler:v1.24.0
          name: aws-cluster-autoscaler
          resources:
            requests: {cpu: 100m, memory: 128Mi}
        nodeSelector: {eks.amazonaws.com/nodegroup: workers-db8c}
        restartPolicy: Always
        serviceAccount: cluster-autoscaler
        serviceAccountName: cluster-autoscaler
        terminationGracePeriodSeconds: 30
  status: {fullyLabeledReplicas: 1, replicas: 1}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations: {}
    name: cluster-autoscaler-aws-cluster-autoscaler
    namespace: kube-system
    uid: 4ea820b1-bacb-47e9-a7a7-a2a1ede2d1e9
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app.kubernetes.io/instance: cluster-autoscaler, app.kubernetes.io/name: aws-cluster-autoscaler}
  status:
    conditions:
    - {message: '', reason: InsufficientPods, status: 'False', type: DisruptionAllowed}
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 1
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations: {}
    name: cluster-autoscaler
    namespace: kube-system
    uid: 254b1a9b-0ead-4cd6-8191-f04335357344
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: kube-system, uid: 76efeb2e-659b-41b1-91b5-b977e0501821}
kind: List
