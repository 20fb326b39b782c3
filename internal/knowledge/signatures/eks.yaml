- id: eks-pod-eviction-failure
  title: EKS gave up evicting pods from a node
  detail: A pod was still on the node after 15 minutes, so the node group update failed. EKS does not say which pod; a disruption budget is the usual reason.
  variants:
    - literal: PodEvictionFailure
      pattern: '(?:(?P<node>(?:ip|i)-[\w.-]+)(?:, [\w.-]+)*: )?PodEvictionFailure\W{1,6}(?:(?i:(?:error)?message)\W{1,4})?Reached max retries(?: while trying to evict pods from nodes in node group (?P<node_group>[\w-]+))?'
      example: 'Error: waiting for EKS Node Group (acme:blue) version update (0a1b2c3d-0000-4000-8000-000000000001): unexpected state ''Failed'', wanted target ''Successful''. last error: ip-10-1-2-3.ec2.internal: PodEvictionFailure: Reached max retries while trying to evict pods from nodes in node group blue'
    - literal: Reached max
      pattern: '(?:(?P<node>(?:ip|i)-[\w.-]+)(?:, [\w.-]+)*: PodEvictionFailure: )?Reached max retries while trying to evict pods(?: from nodes in node group (?P<node_group>[\w-]+))?'
      example: '"errorMessage": "Reached max retries while trying to evict pods from nodes in node group blue",'
  context:
    - &group 'EKS Node Group \((?P<cluster>[\w-]+):(?P<node_group>[\w-]+)\)'
    - &update '(?:version|config) update \((?P<update_id>[0-9a-f-]{36})\)'
    - '(?i:resource ?ids)"?[:=] ?\[? ?(?:- )?"?(?P<node>(?:ip|i)-[\w.-]*\w)'
    - &cli 'aws eks \S+ (?:\S+ \S+ )*?--(?:cluster-)?name[ =](?P<cluster>[\w-]+)'
    - &clusterName '"clusterName": ?"(?P<cluster>[\w-]+)"'
    - '--update-id[ =](?P<update_id>[0-9a-f-]{36})'
  causes: [eviction-denied-by-pdb, eviction-multiple-pdbs, pdb-pod-count-failed, drain-timeout]
  remedy:
    summary: Free the pod that would not leave, then run the update again. Forcing the update ignores every budget and can cause downtime.
    commands: ['aws eks update-nodegroup-version --cluster-name {cluster} --nodegroup-name {node_group}']
  next:
    summary: Find the pod that will not leave. This changes nothing.
    commands: ['kubectl drain {node} --ignore-daemonsets --delete-emptydir-data --dry-run=server --timeout=30s']
  caughtBy: [pdb-blocks-eviction, pdb-exhausted, pdb-overlap, pdb-uncountable-pods, tolerates-cordon, slow-eviction]
  sources: [https://repost.aws/knowledge-center/eks-node-group-update-failures, https://github.com/kubernetes/k8s.io/issues/5538]

- id: eks-node-creation-failure
  title: New nodes did not join the cluster or did not become ready
  detail: Nodes that never join point at launch, user data, access or routing. Nodes that join but stay unhealthy point at the CNI.
  variants:
    - literal: NodeCreationFailure
      pattern: '(?:(?P<instance>i-[0-9a-f]+)(?:, [\w-]+)*: )?NodeCreationFailure\W{1,6}(?:(?i:(?:error)?message)\W{1,4})?(?:Instances failed to join|Unhealthy nodes|Couldn.t proceed with upgrade(?: process as new nodes are not joining node group (?P<node_group>[\w-]+))?)'
      example: 'Error: waiting for EKS Node Group (acme:blue) create: unexpected state ''CREATE_FAILED'', wanted target ''ACTIVE''. last error: i-0123456789abcdef0: NodeCreationFailure: Instances failed to join the kubernetes cluster'
    - literal: Instances failed
      pattern: 'Instances failed to join the [Kk]ubernetes cluster'
      example: '[Issue(Code=NodeCreationFailure, Message=Instances failed to join the kubernetes cluster, ResourceIds=[i-0123456789abcdef0])]'
    - literal: Unhealthy nodes
      pattern: 'Unhealthy nodes in the [Kk]ubernetes cluster'
      example: '"message": "Unhealthy nodes in the kubernetes cluster",'
    - literal: not joining
      pattern: 'new nodes are not joining node group (?P<node_group>[\w-]+)'
      example: '"errorMessage": "Couldn''t proceed with upgrade process as new nodes are not joining node group blue",'
  context:
    - *group
    - *cli
    - *clusterName
    - &groupName '(?:"nodegroupName"|NodegroupName): ?"(?P<node_group>[\w-]+)"'
    - &stabilize 'Nodegroup (?P<node_group>[\w-]+) failed to stabilize'
    - '(?i:resource ?ids)"?[:=] ?\[? ?(?:- )?"?(?P<instance>i-[0-9a-f]+)'
  causes: [eks-asg-launch-failure, cni-not-ready, al2023-bootstrap-removed, kubelet-flag-removed, eks-nodegroup-access-denied, eks-user-data-invalid, eks-subnet-invalid-config]
  remedy:
    summary: Check that the instances launch, that their user data suits the AMI, that they reach the API server on port 443, and that aws-node runs on them.
  next:
    summary: Read the group's health, the instance's console and the state of the CNI.
    commands:
      - aws eks describe-nodegroup --cluster-name {cluster} --nodegroup-name {node_group}
      - aws ec2 get-console-output --instance-id {instance} --latest --output text
      - kubectl get pods -n kube-system -l k8s-app=aws-node -o wide
  caughtBy: [kubelet-flag-unsupported, iam-action-missing]
  sources: [https://github.com/hashicorp/terraform-provider-aws/issues/35242, https://repost.aws/knowledge-center/eks-node-group-update-failures]

- id: eks-asg-launch-failure
  title: Auto Scaling could not launch the new instances
  detail: A rolling update needs extra instances for a while. A quota, a shortage of the instance type or an unusable KMS key stopped them.
  variants:
    - literal: AsgInstanceLaunchFailures
      pattern: 'AsgInstanceLaunchFailures(?:: |\W{1,4}(?i:(?:error)?message)\W{1,4})(?:Could not launch [\w -]+\. (?P<ec2_code>[\w.]+) -|[A-Z])'
      example: 'eks-blue-0a1b: AsgInstanceLaunchFailures: Could not launch On-Demand Instances. VcpuLimitExceeded - You have requested more vCPU capacity than your current vCPU limit allows.'
    - literal: AsgInstanceLaunchFailures
      pattern: '(?i:code)"?[:=] ?"?AsgInstanceLaunchFailures'
      example: '"code": "AsgInstanceLaunchFailures",'
    - literal: Could not launch
      pattern: 'Could not launch (?:On-Demand|Spot) Instances\. (?P<ec2_code>[\w.]+) -'
      example: Could not launch On-Demand Instances. InsufficientInstanceCapacity - We currently do not have sufficient capacity.
    - literal: Fleet Requests
      pattern: 'reached your quota for maximum Fleet Requests'
      example: You've reached your quota for maximum Fleet Requests for this account. Launching EC2 instance failed.
    - literal: Client.InvalidKMSKey
      pattern: '(?P<ec2_code>Client\.InvalidKMSKey\.InvalidState): The KMS key'
      example: 'Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'
  context:
    - *group
    - *cli
    - *clusterName
    - *groupName
    - *stabilize
    - '(?P<ec2_code>VcpuLimitExceeded|InsufficientInstanceCapacity|Client\.InvalidKMSKey\.InvalidState)'
  remedy:
    summary: Raise the quota, allow more instance types, or let the Auto Scaling service role use the KMS key.
    commands: ['aws autoscaling describe-scaling-activities --max-items 10']
  sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2149]

- id: eks-addon-degraded
  title: An EKS add-on did not become healthy
  detail: Its pods are not running, most often because there is no ready node for them.
  variants:
    - literal: EKS Add-On
      pattern: '(?i:EKS Add-On) \((?P<cluster>[\w-]+):(?P<addon>[\w.-]+)\)[^()]{0,60}timeout while waiting for state to become ''ACTIVE'''
      example: 'Error: waiting for EKS Add-On (acme:coredns) create: timeout while waiting for state to become ''ACTIVE'' (last state: ''DEGRADED'', timeout: 20m0s)'
    - literal: Add-On (
      pattern: 'EKS Add-On \((?P<cluster>[\w-]+):(?P<addon>[\w.-]+)\)[^()]{0,60}(?:timeout while waiting for state to become ''ACTIVE''|unexpected state ''DEGRADED'')'
      example: 'Error: unexpected EKS Add-On (acme:coredns) state returned during creation: timeout while waiting for state to become ''ACTIVE'' (last state: ''CREATING'', timeout: 20m0s)'
    - literal: InsufficientNumberOfReplicas
      pattern: '(?i:code)"?[:=] ?"?InsufficientNumberOfReplicas|InsufficientNumberOfReplicas\W{1,4}The add-on is unhealthy'
      example: '"code": "InsufficientNumberOfReplicas",'
    - literal: add-on is unhealthy
      pattern: 'The add-on is unhealthy because (?:it doesn.t have the desired number|all deployments|one or more pods)'
      example: The add-on is unhealthy because it doesn't have the desired number of replicas.
  context: &addon
    - '(?i:EKS Add-On) \((?P<cluster>[\w-]+):(?P<addon>[\w.-]+)\)'
    - '"addonName": ?"(?P<addon>[\w.-]+)"'
    - '--addon-name[ =](?P<addon>[\w.-]+)'
    - *clusterName
    - *cli
  causes: [eks-node-creation-failure, cni-not-ready, pod-crashloop, pod-unschedulable, image-pull-failed]
  remedy:
    summary: Get ready nodes first, with the CNI installed ahead of them, then apply again.
  next:
    summary: See why the add-on's pods are not running.
    commands:
      - aws eks describe-addon --cluster-name {cluster} --addon-name {addon}
      - kubectl get pods -n kube-system -o wide
  sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2623]

- id: eks-addon-version-unsupported
  title: EKS does not offer that add-on version for the cluster
  detail: The pinned version belongs to another Kubernetes minor, or the add-on was updated ahead of the control plane.
  variants:
    - literal: Addon version
      pattern: 'Addon version specified is not supported'
      example: 'Error: updating EKS Add-On (acme:kube-proxy): InvalidParameterException: Addon version specified is not supported'
  context: *addon
  remedy:
    summary: Pick a version from the list for the cluster's minor, and apply it once the control plane is there.
    commands: ['aws eks describe-addon-versions --addon-name {addon}']
  caughtBy: [addon-unsupported-kubernetes]
  sources: [https://github.com/hashicorp/terraform-provider-aws/issues/32238]

- id: eks-addon-config-conflict
  title: An EKS add-on update conflicts with changes made in the cluster
  detail: Something else has set a field that the add-on manages, so EKS left the add-on as it was.
  variants:
    - literal: Conflicts found
      pattern: 'Conflicts found when trying to apply\. Will not continue(?:.*?Conflicts: [\w.]+ [\w.:-]+ - (?P<field>\.[\w./-]*\w))?'
      example: 'ConfigurationConflict: Conflicts found when trying to apply. Will not continue due to resolve conflicts mode. Conflicts: ConfigMap coredns - .data.Corefile'
    - literal: ConfigurationConflict
      pattern: 'ConfigurationConflict\W{1,6}(?:(?i:(?:error)?message)\W{1,4})?(?:Apply failed with \d+ conflict|Conflicts found)'
      example: 'ConfigurationConflict: Apply failed with 2 conflicts: conflicts with "kubectl-edit" using apps/v1'
    - literal: ConfigurationConflict
      pattern: '(?i:code)"?[:=] ?"?ConfigurationConflict'
      example: '"errorCode": "ConfigurationConflict",'
    - literal: Apply failed
      pattern: 'Apply failed with \d+ conflicts?: conflicts? with "[^"]+" using apps/v1: (?:- )?(?P<field>\.[\w.]+)\[name="(?:aws-node|aws-vpc-cni-init|coredns|kube-proxy|ebs-plugin)"'
      unless: 'error: Apply failed'
      example: 'Apply failed with 1 conflicts: conflicts with "kubectl-edit" using apps/v1: - .spec.template.spec.containers[name="coredns"].image'
  context: *addon
  remedy:
    summary: Update with PRESERVE to keep the changes, or with OVERWRITE to discard them.
    commands: ['aws eks update-addon --cluster-name {cluster} --addon-name {addon} --addon-version VERSION --resolve-conflicts PRESERVE']
  sources: [https://github.com/aws/amazon-vpc-cni-k8s/issues/2150]

- id: eks-unsupported-version-jump
  title: EKS refused the change of Kubernetes version
  detail: An upgrade moves one minor at a time. A target below the current version means that the configuration is behind the cluster.
  variants:
    - literal: Unsupported Kubernetes
      pattern: &jump 'Unsupported Kubernetes minor version update from (?P<from_version>\d+\.\d+) to (?P<to_version>\d+\.\d+)'
      example: 'Error: updating EKS Cluster (acme) version: InvalidParameterException: Unsupported Kubernetes minor version update from 1.27 to 1.29'
    - literal: minor version update
      pattern: *jump
      example: 'An error occurred (InvalidParameterException) when calling the UpdateClusterVersion operation: Unsupported Kubernetes minor version update from 1.30 to 1.28'
  context: &frames
    - *group
    - &cluster 'EKS Cluster \((?P<cluster>[\w-]+)\)'
    - &dumped '\bClusterName: "(?P<cluster>[\w-]+)"'
    - *clusterName
    - *groupName
    - *stabilize
    - *cli
    - '--nodegroup-name[ =](?P<node_group>[\w-]+)'
  remedy:
    summary: Set the version to the minor just above the cluster's, apply, and repeat.
    commands: ['aws eks describe-cluster --name {cluster} --query cluster.version']
  caughtBy: [eks-version-jump]
  sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2607]

- id: eks-version-unsupported
  title: EKS does not offer that Kubernetes version
  detail: It has been withdrawn, or has not reached EKS yet.
  variants:
    - literal: unsupported Kubernetes
      pattern: '(?:InvalidParameterException(?::|\) when calling the \w+ operation:)|Message_?: "|message: ")\s?unsupported Kubernetes version|unsupported Kubernetes version[\d. ]*\(Service: (?:Amazon)?(?i:eks)'
      example: 'Error: creating EKS Cluster (acme): InvalidParameterException: unsupported Kubernetes version'
  context: *frames
  remedy:
    summary: Choose one of the versions on offer.
    commands: [aws eks describe-cluster-versions]
  caughtBy: [eks-end-of-support]
  sources: [https://github.com/hashicorp/terraform-provider-aws/issues/38796]

- id: eks-release-version-invalid
  title: The AMI release does not suit the node group's Kubernetes version
  detail: One of the two was changed without the other, and the nodes stay as they are.
  variants:
    - literal: release version
      pattern: 'Requested (?:Nodegroup )?release version (?P<release_version>\S+) is (?:invalid|not valid for [Kk]ubernetes version)'
      example: 'InvalidParameterException: Requested release version 1.28.5-20240202 is not valid for kubernetes version 1.29.'
    - literal: Requested Nodegroup
      pattern: 'Requested Nodegroup release version (?P<release_version>\S+) is invalid'
      example: 'InvalidParameterException: Requested Nodegroup release version 1.16.8-20200609 is invalid. Allowed release version is 1.17.9-20200723'
  context: *frames
  remedy:
    summary: Change the version and the release version in the same apply, or leave the release unset to get the latest.
  sources: [https://github.com/hashicorp/terraform-provider-aws/issues/14492]

- id: eks-ami-type-unsupported
  title: The node group's AMI type does not exist for that Kubernetes version
  detail: There are no Amazon Linux 2 images after 1.32.
  variants:
    - literal: AMI Type
      pattern: &ami '(?i)AMI Type (?P<ami_type>\w+) is only supported for kubernetes versions'
      example: 'InvalidParameterException: AMI Type AL2_x86_64 is only supported for kubernetes versions 1.32 or earlier'
    - literal: only supported for
      pattern: *ami
      example: 'InvalidParameterException: AMI type AL2_ARM_64 is only supported for Kubernetes versions 1.32 or earlier'
  context: *frames
  remedy:
    summary: Move to an AL2023 or Bottlerocket type. First replace any call of bootstrap.sh, and give pods that use the node's role a role of their own.
  caughtBy: [eks-ami-unsupported]
  sources: [https://github.com/Azure/telescope/issues/1134]

- id: eks-update-timeout
  title: The tool stopped waiting for a node group update
  detail: EKS carries on with the update regardless. The group may just be large, or a drain may be stuck.
  variants:
    - literal: StackUpdateComplete
      pattern: 'exceeded max wait time for StackUpdateComplete waiter'
      example: 'Error: error updating nodegroup stack: exceeded max wait time for StackUpdateComplete waiter'
    - literal: RequestCanceled
      pattern: 'RequestCanceled: waiter context canceled'
      example: 'Error: error updating nodegroup stack: RequestCanceled: waiter context canceled'
    - literal: nodegroup update
      pattern: 'timed out waiting for nodegroup update to complete'
      example: 'Error: timed out waiting for nodegroup update to complete'
    - literal: '''Successful'''
      pattern: 'EKS Node Group \((?P<cluster>[\w-]+):(?P<node_group>[\w-]+)\) (?:version|config) update(?: \((?P<update_id>[\w-]+)\))?: timeout while waiting for state to become ''Successful'''
      example: 'Error: waiting for EKS Node Group (acme:blue) version update (0a1b2c3d-0000-4000-8000-000000000001): timeout while waiting for state to become ''Successful'' (last state: ''InProgress'', timeout: 1h0m0s)'
  context:
    - 'stack "eksctl-(?P<cluster>[\w-]+?)-nodegroup-(?P<node_group>[\w-]+)"'
    - 'upgrade of nodegroup "(?P<node_group>[\w-]+)"'
  causes: [eviction-denied-by-pdb]
  remedy:
    summary: Let the update finish before trying again. For next time, raise the timeout or the group's maxUnavailable.
  next:
    summary: See how the update really ended.
    commands:
      - aws eks list-updates --name {cluster} --nodegroup-name {node_group}
      - aws eks describe-update --name {cluster} --nodegroup-name {node_group} --update-id {update_id}
  caughtBy: [slow-eviction, pdb-blocks-eviction]
  sources: [https://github.com/eksctl-io/eksctl/issues/7448]

- id: eks-update-in-progress
  title: EKS refused a change because another is under way
  detail: Two changes were started together, or an earlier one is still running after its tool timed out.
  variants:
    - literal: currently has
      pattern: &busy '(?:ResourceInUseException(?:\) when calling the \w+ operation)?: )?Cannot \w+ because cluster (?P<cluster>[\w-]+) currently has (?:an )?update (?:(?P<update_id>[\w-]+) )?in progress'
      example: 'ResourceInUseException: Cannot VersionUpdate because cluster acme currently has update 0a1b2c3d-0000-4000-8000-000000000001 in progress'
    - literal: ResourceInUseException
      pattern: *busy
      example: 'An error occurred (ResourceInUseException) when calling the UpdateClusterConfig operation: Cannot LoggingUpdate because cluster acme currently has update 0a1b2c3d-0000-4000-8000-000000000001 in progress'
    - literal: Nodegroup cannot
      pattern: 'Nodegroup cannot be updated as it is currently not in Active State'
      example: 'ResourceInUseException: Nodegroup cannot be updated as it is currently not in Active State'
  context: *frames
  causes: [eks-update-timeout]
  remedy:
    summary: Wait for the running update, then apply again.
    commands: ['aws eks list-updates --name {cluster}']
  sources: [https://github.com/rancher/eks-operator/issues/547]

- id: eks-nodegroup-access-denied
  title: A node group has lost its access to the cluster
  detail: The node role is no longer mapped in aws-auth, or the RBAC objects that EKS manages nodes with are gone.
  variants:
    - literal: aws-auth ConfigMap
      pattern: 'The aws-auth ConfigMap in your cluster is invalid'
      example: 'Nodegroup blue failed to stabilize: [{Code: AccessDenied,Message: The aws-auth ConfigMap in your cluster is invalid }]'
    - literal: worker nodes do
      pattern: 'Your worker nodes do not have access to the cluster'
      example: 'AccessDenied: Your worker nodes do not have access to the cluster. Verify if the node instance role is present and correctly configured in the aws-auth ConfigMap.'
  context: *frames
  overrides: [iam-denied]
  remedy:
    summary: Map the node role again, and restore the eks:node-manager role and binding if they are missing.
    commands:
      - kubectl get configmap aws-auth -n kube-system -o yaml
      - kubectl get clusterrole,clusterrolebinding eks:node-manager
  sources: [https://github.com/aws/containers-roadmap/issues/1287]

- id: eks-insufficient-free-addresses
  title: The cluster's subnets have too few free addresses
  detail: An update needs five free addresses in each subnet, and pods have taken them.
  variants:
    - literal: 'Free IPs:'
      pattern: 'Provided subnets (?P<subnet>subnet-\w+) Free IPs: \d+.*need at least \d+ IPs'
      example: 'InvalidRequestException: Provided subnets subnet-0123abcd Free IPs: 2 , need at least 5 IPs in each subnet to be free for this operation'
    - literal: enough available
      pattern: 'subnets associated with your \w+(?: group)? do(?:es)? not have enough available IP addresses'
      example: 'InsufficientFreeAddresses: One or more of the subnets associated with your cluster does not have enough available IP addresses'
    - literal: InsufficientFreeAddresses
      pattern: '(?i:code)"?[:=] ?"?InsufficientFreeAddresses\b|InsufficientFreeAddresses: (?:One or more|Amazon)'
      example: '"errorCode": "InsufficientFreeAddresses",'
  context: [*group, *cluster, *dumped, *clusterName, *cli, &subnet '\b(?P<subnet>subnet-[0-9a-f]{8,})']
  remedy:
    summary: Release addresses or add subnets. Before applying a change of subnets, make sure that the plan keeps the cluster.
    commands: ['aws ec2 describe-network-interfaces --filters Name=subnet-id,Values={subnet} Name=status,Values=available']
  sources: [https://github.com/aws/containers-roadmap/issues/1693]

- id: eks-nodegroup-version-skew
  title: A node group and the control plane are too far apart
  detail: EKS wants node groups at the cluster's version before the cluster moves on, and never ahead of it.
  variants:
    - literal: match cluster
      pattern: &skew 'Nodegroups? \[?(?P<node_group>[\w-]+)[\w, \]-]{0,500}? must be updated to match cluster version'
      example: 'InvalidParameterException: Nodegroups blue must be updated to match cluster version 1.27 before updating cluster version'
    - literal: 'Nodegroups '
      pattern: *skew
      example: 'Message_: "Nodegroups blue, green must be updated to match cluster version 1.27 before updating cluster version"'
    - literal: Nodegroup Kubernetes
      pattern: 'Nodegroup Kubernetes version should be equal to Cluster [Kk]ubernetes version'
      example: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.28 or NodeGroup kubernetes version 1.26
  context: *frames
  causes: [eks-release-version-invalid]
  remedy:
    summary: Bring the node group to the cluster's version first.
    commands: ['aws eks update-nodegroup-version --cluster-name {cluster} --nodegroup-name {node_group}']
  caughtBy: [version-skew]
  sources: [https://github.com/hashicorp/terraform-provider-aws/issues/19478]

- id: eks-launch-template-mismatch
  title: A node group's Auto Scaling group was changed outside EKS
  detail: EKS refuses to update a group with such a health issue. The usual one is a launch template version set by hand.
  variants:
    - literal: Launch Template
      pattern: 'Launch Template ?: (?P<launch_template>\S+) has a new version associated with your Auto ?[Ss]caling group'
      example: 'Ec2LaunchTemplateVersionMismatch: The Amazon EC2 Launch Template : lt-0123456789abcdef0 has a new version associated with your Autoscaling group, which is not managed by Amazon EKS.'
    - literal: Ec2LaunchTemplateVersionMismatch
      pattern: '(?i:code)"?[:=] ?"?Ec2LaunchTemplateVersionMismatch'
      example: '"code": "Ec2LaunchTemplateVersionMismatch",'
    - literal: health issue
      pattern: 'Nodegroup has health issues? other than'
      example: 'Nodegroup has health issue other than [ AsgInstanceLaunchFailures, InstanceLimitExceeded, InsufficientFreeAddresses, ClusterUnreachable]'
  context: [*group, *groupName, *clusterName, *dumped, *cli, '\b(?P<launch_template>lt-[0-9a-f]{8,})']
  remedy:
    summary: Point the Auto Scaling group back at the template version named in the health issue, and make changes through the node group from then on.
    commands: ['aws eks describe-nodegroup --cluster-name {cluster} --nodegroup-name {node_group} --query nodegroup.health']
  sources: [https://repost.aws/knowledge-center/eks-custom-launch-template]

- id: eks-subnet-invalid-config
  title: A node group's public subnets give instances no public address
  detail: Nodes there would have no way out, so EKS does not create them.
  variants:
    - literal: EC2 Subnets
      pattern: &public '(?:Ec2SubnetInvalidConfiguration: One or more Amazon )?EC2 Subnets of \[ ?(?P<subnet>[\w-]+)[^\]]*\] for node group (?P<node_group>[\w-]+) does not automatically assign'
      example: 'One or more Amazon EC2 Subnets of [subnet-0123abcd] for node group blue does not automatically assign public IP addresses to instances launched into it.'
    - literal: Ec2SubnetInvalidConfiguration
      pattern: *public
      example: 'Ec2SubnetInvalidConfiguration: One or more Amazon EC2 Subnets of [subnet-0123abcd, subnet-0123abce] for node group blue does not automatically assign public IP addresses'
  context: *frames
  remedy:
    summary: Put the group in private subnets with a NAT route, or have the subnet assign public addresses.
    commands: ['aws ec2 modify-subnet-attribute --subnet-id {subnet} --map-public-ip-on-launch']
  sources: [https://docs.aws.amazon.com/eks/latest/userguide/managed-node-groups.html]

- id: eks-user-data-invalid
  title: The launch template's user data is not MIME multipart
  detail: EKS merges its own user data with yours, which it cannot do with a bare script.
  variants:
    - literal: MIME multipart
      pattern: 'User data was not in the MIME multipart format'
      example: 'last error: 1 error occurred: * : Unknown: User data was not in the MIME multipart format.'
  context: *frames
  remedy:
    summary: Make the script one part of a MIME multipart document, for instance with Terraform's cloudinit_config.
  sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1770]
