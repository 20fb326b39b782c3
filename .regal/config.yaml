rules:
  idiomatic:
    # A rule is one file named after its id, in the folder of its area.
    directory-package-mismatch:
      level: ignore
    # The entry point is a query in engine.go over every rule's findings.
    no-defined-entrypoint:
      level: ignore
  performance:
    # A test file sets its input in one helper, which the rule does not count as a test.
    with-outside-test-context:
      ignore:
        files: ["*_test.rego"]
  style:
    # opa fmt (1.14 to 1.22) writes else chains that hold template strings as code that does not parse.
    opa-fmt:
      level: ignore
    # Helpers that word a finding read input.cluster and the rule's own constants.
    external-reference:
      level: ignore
    # An else branch keeps the wordings of one sentence next to each other.
    default-over-else:
      level: ignore
    line-length:
      max-line-length: 140
