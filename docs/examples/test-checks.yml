# All the checks on a change's tests. A maintainer waives one for a single pull request with the label
# `tests-may-go`, `new-behaviour` or `no-test-needed`. Adding or removing a label starts a new run.
name: CI
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/binary-gate@v1
        with:
          command: npm test
          test-runner: auto
          rerun-when: always
          burn-in: 20
          on-tests-lost: ${{ contains(github.event.pull_request.labels.*.name, 'tests-may-go') && 'warn' || 'fail' }}
          on-tests-rewritten: ${{ contains(github.event.pull_request.labels.*.name, 'new-behaviour') && 'warn' || 'fail' }}
          tests-first: ${{ !contains(github.event.pull_request.labels.*.name, 'no-test-needed') }}
