- id: iam-denied
  title: AWS denied a call for lack of an IAM permission
  detail: Newer versions of a controller often call more of the AWS API than its policy allows. A pod without a role of its own uses the node's.
  variants:
    - literal: Failed to generate
      pattern: 'Failed to generate AWS EC2 Instance Types: .{0,250}?(?:UnauthorizedOperation|AccessDenied)(?:.*?User: (?P<principal>arn:\S+) is not)?'
      unless: &webIdentity 'AssumeRoleWithWebIdentity|WebIdentityErr'
      fields: {iam_action: 'ec2:DescribeInstanceTypes', component: cluster-autoscaler}
      example: 'F0301 10:00:00.000000 1 aws_cloud_provider.go:386] Failed to generate AWS EC2 Instance Types: UnauthorizedOperation: You are not authorized to perform this operation.'
    - literal: not authorized
      pattern: '(?:aws_cloud_provider\.go|aws_manager\.go|auto_scaling(?:_groups)?\.go|managed_nodegroup_cache\.go|aws_wrapper\.go|Failed to create AWS Manager|Failed to regenerate ASG cache).*?User: (?P<principal>arn:\S+) is not authorized to perform: (?P<iam_action>[\w-]+:\w+)'
      unless: *webIdentity
      fields: {component: cluster-autoscaler}
      example: 'Failed to create AWS Manager: AccessDenied: User: arn:aws:sts::111122223333:assumed-role/nodes/i-0123 is not authorized to perform: autoscaling:DescribeTags'
    - literal: not authorized
      pattern: &denied '(?:AccessDenied\w*: )?(?:User: (?P<principal>\S+) )?is not authorized to perform:? (?P<iam_action>[\w-]+:\w+)'
      unless: *webIdentity
      example: 'User: arn:aws:sts::111122223333:assumed-role/lb/17 is not authorized to perform: ec2:DescribeSubnets on resource: * because no identity-based policy allows the ec2:DescribeSubnets action'
    - literal: AccessDenied
      pattern: *denied
      unless: *webIdentity
      example: 'operation error Elastic Load Balancing v2: AddTags, https response error StatusCode: 403, RequestID: 0a1b, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/lb/17 is not authorized to perform: elasticloadbalancing:AddTags'
    - literal: Unauthorized operation
      pattern: 'Unauthorized operation: failed to call (?P<iam_action>[\w-]+:\w+) due to missing permissions'
      fields: {component: aws-node}
      example: 'Warning MissingIAMPermissions 2m aws-node Unauthorized operation: failed to call ec2:DescribeSubnets due to missing permissions.'
    - literal: UnauthorizedOperation
      pattern: 'UnauthorizedOperation(?::|\) when calling the \w+ operation:) You are not authorized to perform this operation(?:\. User: (?P<principal>\S+) is not authorized to perform: (?P<iam_action>[\w-]+:\w+))?'
      example: 'could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation.'
    - literal: AccessDenied
      pattern: 'AccessDeniedException:|api error AccessDenied:'
      unless: 'AssumeRoleWithWebIdentity|WebIdentityErr|is not authorized to perform'
      example: 'Failed to query the managed nodegroup blue: AccessDeniedException: status code: 403, request id: 0a1b'
  remedy:
    summary: Allow the action for the role that the caller really uses. A controller on the node's role should get its own, through IRSA or Pod Identity; then restart it.
    commands: ['aws iam simulate-principal-policy --policy-source-arn ROLE_ARN --action-names {iam_action}']
  caughtBy: [addon-upgrade-without-irsa, iam-action-missing, addon-needs-new-permissions]
  sources: [https://github.com/kubernetes/autoscaler/issues/4678, https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/3399]

- id: irsa-assume-role-failed
  title: A pod could not assume its IAM role
  detail: The role does not trust this ServiceAccount, its namespace or the cluster's OIDC provider.
  variants:
    - literal: AssumeRoleWithWebIdentity
      pattern: '[Nn]ot authorized to perform:? (?P<iam_action>sts:AssumeRoleWithWebIdentity)'
      example: 'WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
    - literal: InvalidIdentityToken
      pattern: 'InvalidIdentityToken(?::|\) when calling the \w+ operation:) (?:No OpenIDConnect provider|Incorrect token audience|OpenIDConnect provider)'
      fields: {iam_action: 'sts:AssumeRoleWithWebIdentity'}
      example: 'caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account'
    - literal: WebIdentityErr
      pattern: 'WebIdentityErr: failed to retrieve credentials'
      unless: 'RequestError|RequestCanceled'
      fields: {iam_action: 'sts:AssumeRoleWithWebIdentity'}
      example: 'Failed to create AWS Manager: WebIdentityErr: failed to retrieve credentials'
  overrides: [iam-denied]
  remedy:
    summary: In the role's trust policy, name the cluster's OIDC provider and the ServiceAccount that the pod runs as.
    commands:
      - kubectl get pod {pod} -n {namespace} -o custom-columns=ACCOUNT:.spec.serviceAccountName
      - aws iam get-role --role-name ROLE --query Role.AssumeRolePolicyDocument
  caughtBy: [irsa-trust-mismatch]
  sources: [https://github.com/kubernetes/autoscaler/issues/4282]

- id: aws-no-credentials
  title: No AWS credentials were found
  detail: A pod that borrowed the node's role loses it on nodes whose metadata service allows only one hop.
  variants:
    - literal: NoCredentialProviders
      pattern: '(?:Failed to generate AWS EC2 Instance Types|Failed to create AWS Manager|Failed to regenerate ASG cache):.*NoCredentialProviders: no valid providers in chain'
      fields: {component: cluster-autoscaler}
      example: 'Failed to create AWS Manager: NoCredentialProviders: no valid providers in chain. Deprecated.'
    - literal: NoCredentialProviders
      pattern: 'NoCredentialProviders: no valid providers in chain'
      example: 'NoCredentialProviders: no valid providers in chain. Deprecated.'
    - literal: EC2 IMDS
      pattern: 'no EC2 IMDS role found'
      example: 'get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, canceled, context deadline exceeded'
  overrides: [imds-unreachable, aws-api-unreachable]
  remedy:
    summary: Give the pod a role through IRSA or Pod Identity. As a stopgap, raise the metadata hop limit in the nodes' launch template to 2.
  caughtBy: [imds-cut-off, addon-without-identity]
  sources: [https://github.com/kubernetes/autoscaler/issues/3592, https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/3666]

- id: imds-unreachable
  title: A pod cannot reach the instance metadata service
  detail: AL2023 nodes require IMDSv2 and by default allow one hop, which shuts out pods that are not on the host network.
  variants:
    - literal: introspect
      pattern: 'failed to introspect (?:vpcID|region) from EC2Metadata'
      fields: {component: aws-load-balancer-controller}
      example: 'failed to introspect vpcID from EC2Metadata or Node name, specify --aws-vpc-id instead if EC2Metadata is unavailable: EC2MetadataError: failed to make EC2Metadata request status code: 401'
    - literal: instance metadata
      pattern: 'failed to fetch VPC ID from instance metadata: '
      fields: {component: aws-load-balancer-controller}
      example: 'failed to get VPC ID: failed to fetch VPC ID from instance metadata: error in fetching vpc id through ec2 metadata: get mac metadata: operation error ec2imds: GetMetadata, canceled'
    - literal: EC2MetadataError
      pattern: 'EC2MetadataError: failed to make EC2Metadata request.{0,400}status code: 401'
      example: 'EC2MetadataError: failed to make EC2Metadata request status code: 401, request id:'
  overrides: [aws-api-unreachable]
  remedy:
    summary: Tell the controller its region and VPC (the chart's region and vpcId values), or raise the nodes' metadata hop limit to 2.
  caughtBy: [imds-cut-off]
  sources: [https://github.com/aws/eks-charts/issues/1127]

- id: aws-api-unreachable
  title: An AWS API could not be reached
  detail: The request never got an answer, which points at DNS, routes or security groups rather than at permissions.
  variants:
    - literal: 'RequestError:'
      pattern: 'RequestError: send request failed(?: caused by: \w+ "?(?P<endpoint>https?://[\w.-]+/?))?'
      unless: '169\.254\.169\.254'
      example: 'RequestError: send request failed caused by: Post https://autoscaling.eu-west-1.amazonaws.com/: dial tcp: i/o timeout'
    - literal: request send failed
      pattern: 'operation error .*request send failed, \w+ "(?P<endpoint>https://[\w.-]+amazonaws\.com/?)'
      example: 'operation error EC2: DescribeInstances, https response error StatusCode: 0, RequestID: , request send failed, Post "https://ec2.eu-west-1.amazonaws.com/": dial tcp: i/o timeout'
  context:
    - 'caused by: \w+ "?(?P<endpoint>https://[\w.-]+/?)'
  remedy:
    summary: Check that CoreDNS is running and that the subnet has a NAT route or a VPC endpoint for the service.
    commands: ['kubectl get pods -n kube-system -l k8s-app=kube-dns -o wide']
  sources: [https://github.com/kubernetes/autoscaler/issues/3154]
