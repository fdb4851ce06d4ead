rules:
  unpinned-uses:
    config:
      # GitHub's own actions, and this one in the examples, go by tag. Any other needs a hash.
      policies:
        actions/*: ref-pin
        OWNER/binary-gate: ref-pin
