# https://docs.aws.amazon.com/eks/latest/userguide/kubernetes-versions.html, by way of https://endoflife.date/amazon-eks
support:
  "1.23": {standard: "2023-10-11", extended: "2024-10-11"}
  "1.24": {standard: "2024-01-31", extended: "2025-01-31"}
  "1.25": {standard: "2024-05-01", extended: "2025-05-01"}
  "1.26": {standard: "2024-06-11", extended: "2025-06-11"}
  "1.27": {standard: "2024-07-24", extended: "2025-07-24"}
  "1.28": {standard: "2024-11-26", extended: "2025-11-26"}
  "1.29": {standard: "2025-03-23", extended: "2026-03-23"}
  "1.30": {standard: "2025-07-23", extended: "2026-07-23"}
  "1.31": {standard: "2025-11-26", extended: "2026-11-26"}
  "1.32": {standard: "2026-03-23", extended: "2027-03-23"}
  "1.33": {standard: "2026-07-29", extended: "2027-07-29"}
  "1.34": {standard: "2026-12-02", extended: "2027-12-02"}
  "1.35": {standard: "2027-03-27", extended: "2028-03-27"}
  "1.36": {standard: "2027-08-02", extended: "2028-08-02"}

# https://docs.aws.amazon.com/eks/latest/userguide/kubernetes-versions-extended.html
notes:
  "1.24": "If Container Insights ships logs with Fluentd, move it to Fluent Bit: nodes run only containerd from 1.24."
  "1.25": "In the aws-auth ConfigMap, quote every value that starts with a brace."
  "1.26": "Make sure that vpc-cni is 1.12 or later: older versions crash on 1.26."
  "1.30": "Make sure that the cluster's IAM role allows ec2:DescribeAvailabilityZones."
  "1.32": "Give credentials to any client that calls the API anonymously: from 1.32 only the health endpoints allow that."

# cmd/kubelet/app/options in kubernetes/kubernetes, compared between releases. Logging flags are left out.
removedKubeletFlags:
  "1.19": [bootstrap-checkpoint-path]
  "1.21": [enable-cadvisor-json-endpoints]
  "1.22": [chaos-chance]
  "1.23": [experimental-bootstrap-kubeconfig, seccomp-profile-root]
  "1.24":
    - network-plugin
    - network-plugin-mtu
    - cni-conf-dir
    - cni-bin-dir
    - cni-cache-dir
    - docker-endpoint
    - image-pull-progress-deadline
    - experimental-dockershim-root-directory
    - dynamic-config-dir
    - non-masquerade-cidr
    - experimental-check-node-capabilities-before-mount
    - really-crash-for-testing
  "1.25": [experimental-kernel-memcg-notification]
  "1.27": [container-runtime, master-service-namespace]
  "1.31": [keep-terminated-pod-volumes, iptables-masquerade-bit, iptables-drop-bit]
  "1.32": [runonce]
  "1.34": [cloud-config, register-schedulable]
  "1.35": [pod-infra-container-image]
  "1.37": [containerd, containerd-namespace, boot-id-file, machine-id-file, "storage-driver-*", "event-storage-*"]

# https://docs.aws.amazon.com/aws-managed-policy/latest/reference/policy-list.html
# A managed policy that is not listed may allow anything.
policies:
  AdministratorAccess: {allows: ["*"]}
  AmazonEC2ContainerRegistryPullOnly: {}
  AmazonEC2ContainerRegistryReadOnly: {}
  AmazonEC2FullAccess: {allows: ["ec2:*", "autoscaling:*", "elasticloadbalancing:*"], mayAllow: [iam]}
  AmazonEC2ReadOnlyAccess: {allows: ["ec2:Describe*", "autoscaling:Describe*", "elasticloadbalancing:Describe*"], mayAllow: [ec2]}
  AmazonEBSCSIDriverPolicy: {mayAllow: [ec2]}
  AmazonEFSCSIDriverPolicy: {mayAllow: [ec2, elasticfilesystem, s3files]}
  AmazonEKSWorkerNodePolicy: {allows: ["ec2:DescribeInstanceTypes", "eks:DescribeCluster"], mayAllow: [ec2]}
  AmazonEKS_CNI_Policy: {allows: ["ec2:DescribeInstanceTypes", "ec2:DescribeSubnets"], mayAllow: [ec2]}
  AmazonRoute53FullAccess: {allows: ["route53:*"], mayAllow: [ec2, elasticloadbalancing]}
  AmazonSSMManagedInstanceCore: {}
  AutoScalingFullAccess: {allows: ["autoscaling:*"], mayAllow: [ec2, elasticloadbalancing, iam]}
  CloudWatchAgentServerPolicy: {mayAllow: [ec2]}
  ElasticLoadBalancingFullAccess: {allows: ["elasticloadbalancing:*"], mayAllow: [ec2, iam]}
  # What eksctl and the terraform-aws-modules write for an add-on is taken to suit it.
  cluster-autoscaler: {allows: ["autoscaling:*", "ec2:Describe*", "ec2:GetInstanceTypes*", "eks:DescribeNodegroup"]}
  aws-load-balancer-controller: {allows: ["elasticloadbalancing:*"], mayAllow: [ec2, iam]}
  aws-ebs-csi-driver: {mayAllow: [ec2]}
  aws-efs-csi-driver: {allows: ["elasticfilesystem:*"], mayAllow: [ec2, s3files]}
  cert-manager: {allows: ["route53:*"]}
  external-dns: {allows: ["route53:*"]}
  vpc-cni: {mayAllow: [ec2]}
