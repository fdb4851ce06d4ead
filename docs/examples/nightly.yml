# Known flakes stop blocking; new ones do not. History belongs to a workflow, job and gate name,
# so the nightly run that feeds it is a trigger of this same workflow.
name: CI
on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: '17 3 * * *'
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
          name: test
          command: npm test -- --json --outputFile=report.json
          test-runner: jest
          test-reports: report.json
          rerun-when: always
          history: cache
          on-flaky: allow-known
