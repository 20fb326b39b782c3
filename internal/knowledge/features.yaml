# What Kubernetes drops or changes without removing an API. Sources: the CHANGELOG of each release
# and pkg/api/pod/warnings.go in kubernetes/kubernetes. The fields are those of knowledge.Feature.

- {id: scaleio, since: 22, effect: stops, match: {volume: [scaleIO], provisioner: [kubernetes.io/scaleio]}, change: &gone "has no such volume plugin, so pods that mount it cannot start", fix: &csi "Move the data to a volume of the vendor's CSI driver."}
- {id: flocker, since: 25, effect: stops, match: {volume: [flocker], provisioner: [kubernetes.io/flocker]}, change: *gone, fix: *csi}
- {id: quobyte, since: 25, effect: stops, match: {volume: [quobyte], provisioner: [kubernetes.io/quobyte]}, change: *gone, fix: *csi}
- {id: storageos, since: 25, effect: stops, match: {volume: [storageos], provisioner: [kubernetes.io/storageos]}, change: *gone, fix: *csi}
- {id: glusterfs, since: 26, effect: stops, match: {volume: [glusterfs], provisioner: [kubernetes.io/glusterfs]}, change: *gone, fix: *csi}
- {id: ceph, since: 31, effect: stops, match: {volume: [cephfs, rbd], provisioner: [kubernetes.io/rbd]}, change: *gone, fix: Move the data to a volume of the Ceph CSI driver.}

- id: git-repo-off
  since: 33
  until: 36
  effect: degrades
  match: {volume: [gitRepo]}
  change: turns gitRepo volumes off, so the pod cannot start unless its kubelet has the GitRepoVolumeDriver gate on
  fix: &clone Clone into an emptyDir from an init container, or use git-sync.
- {id: git-repo, since: 36, effect: stops, match: {volume: [gitRepo]}, change: "locks gitRepo volumes off: the API accepts the pod and the kubelet refuses it", fix: *clone}

- {id: cinder, since: 26, effect: degrades, driver: cinder.csi.openstack.org, match: {volume: [cinder], provisioner: [kubernetes.io/cinder]}, change: &migrated "mounts it only through a CSI driver, which these inputs do not show", fix: &install "Install the CSI driver first, or add the output of `kubectl get csidrivers -o yaml` to the inputs."}
- {id: azure-disk, since: 27, effect: degrades, driver: disk.csi.azure.com, except: [aks], match: {volume: [azureDisk], provisioner: [kubernetes.io/azure-disk]}, change: *migrated, fix: *install}
- {id: gce-pd, since: 28, effect: degrades, driver: pd.csi.storage.gke.io, except: [gke], match: {volume: [gcePersistentDisk], provisioner: [kubernetes.io/gce-pd]}, change: *migrated, fix: *install}
- {id: azure-file, since: 28, effect: degrades, driver: file.csi.azure.com, except: [aks], match: {volume: [azureFile], provisioner: [kubernetes.io/azure-file]}, change: *migrated, fix: *install}
- {id: vsphere, since: 30, effect: degrades, driver: csi.vsphere.vmware.com, match: {volume: [vsphereVolume], provisioner: [kubernetes.io/vsphere-volume]}, change: *migrated, fix: *install}
- {id: portworx, since: 36, effect: degrades, driver: pxd.portworx.com, match: {volume: [portworxVolume], provisioner: [kubernetes.io/portworx-volume]}, change: *migrated, fix: *install}

- id: critical-pod
  since: 16
  effect: advice
  match: {annotation: [scheduler.alpha.kubernetes.io/critical-pod]}
  change: ignores it, so the pod can be preempted
  fix: Set priorityClassName to system-cluster-critical or system-node-critical.
- id: exec-probe-timeout
  since: 20
  effect: advice
  match: {probe: [exec]}
  change: enforces the default timeout of one second, so a slower probe starts to fail
  fix: Set timeoutSeconds on the probe.
- id: master-label
  since: 24
  effect: degrades
  except: [eks, gke, aks]
  match: {nodeLabel: [node-role.kubernetes.io/master]}
  change: no longer has that label if kubeadm built the cluster, and then the pod stays Pending
  fix: Select and tolerate node-role.kubernetes.io/control-plane.
- id: seccomp-annotation
  since: 27
  effect: degrades
  match: {annotation: [seccomp.security.alpha.kubernetes.io/pod, container.seccomp.security.alpha.kubernetes.io/*]}
  change: ignores it, so the pod runs without its seccomp profile
  fix: Set securityContext.seccompProfile.
- id: frozen-registry
  since: 27
  effect: advice
  match: {registry: [k8s.gcr.io]}
  change: and later releases publish nothing there, so newer tags will not be found
  fix: Pull from registry.k8s.io.
- id: legacy-token
  since: 29
  effect: degrades
  match: {label: [kubernetes.io/legacy-token-invalid-since]}
  change: refuses a token with that label, and deletes it if it stays unused
  fix: Move its clients to the TokenRequest API, or remove the label to allow it for now.
- id: apparmor-annotation
  since: 30
  effect: advice
  match: {annotation: [container.apparmor.security.beta.kubernetes.io/*]}
  change: deprecates it, though it still works
  fix: Set securityContext.appArmorProfile.

- id: userspace-proxy
  since: 26
  effect: stops
  match: {proxyMode: [userspace]}
  change: has no such mode, so kube-proxy cannot start
  fix: Use the iptables mode.
- id: ipvs
  since: 35
  effect: advice
  match: {proxyMode: [ipvs]}
  change: deprecates it; it still works, and is planned to be off by default in 1.40
  fix: Plan a move to the nftables mode.
- id: loose-address
  since: 36
  effect: degrades
  match: {looseAddress: ["*"]}
  change: refuses leading zeros and host bits, so the object cannot be created again; a stored value is kept
  fix: Write the address without leading zeros, and a CIDR with its network address.
- id: external-ips
  since: 36
  effect: advice
  match: {field: [externalIPs]}
  change: deprecates it, though it still works
  fix: Plan a move to a LoadBalancer Service or the Gateway API.

- id: dockershim
  since: 24
  effect: degrades
  match: {runtime: ["docker://*"]}
  change: has no dockershim, so a node that keeps Docker cannot start its kubelet without cri-dockerd
  fix: Give the new nodes containerd, and drop Docker's flags from their bootstrap.
- id: cri-v1alpha2
  since: 26
  effect: degrades
  match: {runtime: ["containerd://1.2.*", "containerd://1.3.*", "containerd://1.4.*", "containerd://1.5.*"]}
  change: needs CRI v1, so a node that keeps this runtime cannot register
  fix: Give the new nodes containerd 1.6 or later.
- id: cgroup-v1
  since: 35
  effect: degrades
  match: {os: [Amazon Linux 2, "CentOS Linux 7*", "Ubuntu 18.04*", "Ubuntu 20.04*"]}
  change: refuses cgroup v1, this system's default, so a node that keeps it cannot start its kubelet unless failCgroupV1 is false
  fix: Give the new nodes a system with cgroup v2, such as AL2023.
- id: containerd-1
  since: 36
  effect: degrades
  match: {runtime: ["containerd://1.*"]}
  change: is past the last release that supports containerd 1.x, which matters if the new nodes keep it
  fix: Give the new nodes containerd 2.
