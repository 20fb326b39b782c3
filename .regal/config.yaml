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
    line-length:
      max-line-length: 140
