name: cluster-autoscaler
newest: "1.36"
copies: true
sources:
  - https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler#releases
  - https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cloudprovider/aws
  - https://github.com/kubernetes/autoscaler/issues/4678
charts:
  - name: cluster-autoscaler
    versions: ">=9.0.0"
    # These follow image.tag, which in 9.54.0 and 9.55.0 is behind appVersion.
    apps:
      - {charts: "9.0.0 - 9.4.0", app: "1.18.1"}
      - {charts: "9.5.0 - 9.9.2", app: "1.20.0"}
      - {charts: "9.10.0 - 9.10.7", app: "1.21.0"}
      - {charts: "9.10.8 - 9.13.1", app: "1.21.1"}
      - {charts: "9.14.0 - 9.24.0", app: "1.23.0"}
      - {charts: "9.25.0 - 9.27.0", app: "1.24.0"}
      - {charts: "9.28.0", app: "1.26.2"}
      - {charts: "9.29.0", app: "1.27.1"}
      - {charts: "9.29.1 - 9.33.0", app: "1.27.2"}
      - {charts: "9.34.0 - 9.34.1", app: "1.28.2"}
      - {charts: "9.35.0 - 9.36.0", app: "1.29.0"}
      - {charts: "9.37.0", app: "1.30.0"}
      - {charts: "9.38.0 - 9.44.0", app: "1.31.0"}
      - {charts: "9.45.0 - 9.46.6", app: "1.32.0"}
      - {charts: "9.47.0 - 9.51.0", app: "1.33.0"}
      - {charts: "9.52.0 - 9.52.1", app: "1.34.1"}
      - {charts: "9.53.0 - 9.55.0", app: "1.34.2"}
      - {charts: "9.55.1 - 9.59.0", app: "1.35.0"}
    tagKeys: [image.tag]
    needsOneOf: [autoDiscovery.clusterName, autoDiscovery.namespace, autoDiscovery.labels, autoscalingGroups]
    accountKey: rbac.serviceAccount
    accountSwitch: rbac.create
    misplacedKeys: [rbac.serviceAccountAnnotations, serviceAccount.annotations]
    namePrefix: cloud-provider
    alwaysJoins: true
    flagsKey: extraArgs
    flags: [{name: cloud-provider, keys: [cloudProvider], default: aws}]
    envKeys: [extraEnv, extraEnvSecrets, extraEnvConfigMaps]
    secretKeys: [awsAccessKeyID, envFromSecret, envFromConfigMap, extraVolumeSecrets]
    mountsKey: extraVolumeMounts
  # The retired stable/cluster-autoscaler.
  - name: cluster-autoscaler
    versions: "<9.0.0"
    tagKeys: [image.tag]
    needsOneOf: [autoDiscovery.clusterName, autoscalingGroups]
    accountKey: rbac.serviceAccount
    annotationsKey: rbac.serviceAccountAnnotations
    namePrefix: cloud-provider
    alwaysJoins: true
    flagsKey: extraArgs
    flags: [{name: cloud-provider, keys: [cloudProvider], default: aws}]
    envKeys: [extraEnv, extraEnvSecrets]
    secretKeys: [awsAccessKeyID, envFromSecret, envFromConfigMap]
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
    - {name: "ec2:DescribeImages", versions: ">=1.24.1", optional: true}
    # The fallback to a built-in list reached 1.23.1 and 1.25, but never 1.24.
    - name: "ec2:DescribeInstanceTypes"
      versions: ">=1.23.0"
      fatal: "1.23.0 || ~1.24.0"
      skippedBy: aws-use-static-instance-list
    - {name: "ec2:DescribeLaunchTemplateVersions"}
    - {name: "ec2:GetInstanceTypesFromInstanceRequirements", versions: ">=1.24.1", optional: true}
    - {name: "eks:DescribeNodegroup", versions: ">=1.24.0"}
