apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {node.alpha.kubernetes.io/ttl: '0'}
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-e87c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-232-124-11.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-232-124-11.ap-northeast-1.compute.internal
    uid: e3c3864c-04d2-476a-adb6-7c77840443bb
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
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, eks.amazonaws.com/nodegroup: workers-e87c, kubernetes.io/arch: amd64, kubernetes.io/hostname: ip-10-232-124-12.ap-northeast-1.compute.internal,
      kubernetes.io/os: linux, topology.kubernetes.io/region: ap-northeast-1, topology.kubernetes.io/zone: ap-northeast-1a}
    name: ip-10-232-124-12.ap-northeast-1.compute.internal
    uid: 921d3c22-c275-4b9f-b9a6-c47c57f737c0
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
    labels: {kubernetes.io/metadata.name: shop-e87c}
    name: shop-e87c
    uid: 36c2f0e0-579f-4ca1-8802-a2a348d9c08c
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {}
    labels: {app: web}
    name: web
    namespace: shop-e87c
    uid: 0d9589eb-6605-4002-92ba-070fcdf0f3ac
  spec:
    containers:
    - image: example.com/web:1.4.2
      name: web
      resources:
        requests: {cpu: 100m, memory: 128Mi}
      volumeMounts:
      - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-5bf6m, readOnly: true}
    nodeName: ip-10-232-124-11.ap-northeast-1.compute.internal
    nodeSelector: {eks.amazonaws.com/nodegroup: workers-e87c}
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
    - name: kube-api-access-5bf6m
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
        running: {startedAt: '2027-01-02T12:28:22Z'}
    phase: Running
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: shop-e87c, uid: ef0707dc-3bb8-47db-bd81-6146dba4915c}
kind: List
