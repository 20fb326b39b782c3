# Neither hook passes file names: a template or a values file means nothing without the rest of its chart.
- id: upgradelint
  name: upgradelint
  description: Find what will block a Kubernetes upgrade. Builds upgradelint from source.
  entry: upgradelint check
  language: golang
  files: &inputs (\.(ya?ml|json|tpl|gotmpl|tgz|tf|tfvars|rego)|(^|/)Kustomization)$
  pass_filenames: false

- id: upgradelint-system
  name: upgradelint
  description: Find what will block a Kubernetes upgrade. Uses the upgradelint on PATH.
  entry: upgradelint check
  language: system
  files: *inputs
  pass_filenames: false
