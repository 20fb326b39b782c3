name: cluster-autoscaler
images: [cluster-autoscaler, cluster-autoscaler-amd64, cluster-autoscaler-arm64]
newest: 1.36.1
sources:
  - https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cloudprovider/aws
  - https://github.com/kubernetes/autoscaler/issues/4678
charts:
  - name: cluster-autoscaler
    versions: ">=9.0.0"
    accountKey: rbac.serviceAccount
    flagsKey: extraArgs
  - name: cluster-autoscaler
    versions: "<9.0.0"
    accountKey: rbac.serviceAccount
    annotationsKey: rbac.serviceAccountAnnotations
    flagsKey: extraArgs
iam:
  onlyWith: cloud-provider=aws
  podIdentity: "~1.26.7 || ~1.27.6 || >=1.28.3"
  actions:
    - {name: "autoscaling:DescribeAutoScalingGroups", fatal: ""}
    - {name: "autoscaling:DescribeLaunchConfigurations"}
    - {name: "autoscaling:DescribeScalingActivities", versions: ">=1.24.0"}
    - {name: "autoscaling:DescribeTags", versions: "<=1.24.0"}
    - {name: "autoscaling:SetDesiredCapacity"}
    - {name: "autoscaling:TerminateInstanceInAutoScalingGroup"}
    - {name: "ec2:DescribeImages", versions: ">=1.24.1"}
    # The fallback to a built-in list reached 1.23.1 and 1.25, but never 1.24.
    - name: "ec2:DescribeInstanceTypes"
      versions: ">=1.23.0"
      fatal: "1.23.0 || ~1.24.0"
      skippedBy: aws-use-static-instance-list
    - {name: "ec2:DescribeLaunchTemplateVersions"}
    - {name: "ec2:GetInstanceTypesFromInstanceRequirements", versions: ">=1.24.1"}
    - {name: "eks:DescribeNodegroup", versions: ">=1.24.0"}
