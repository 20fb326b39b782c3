# terraform-aws-modules/iam/aws//modules/iam-policy.

resource "aws_iam_policy" "policy" {
  count = first(var.create, var.create_policy, true) ? 1 : 0

  name   = var.name
  policy = var.policy
}

output "arn" { value = aws_iam_policy.policy[0].arn }
output "id" { value = aws_iam_policy.policy[0].arn }
output "name" { value = aws_iam_policy.policy[0].name }
output "policy" { value = var.policy }
