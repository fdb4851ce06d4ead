# Every night, finds what makes each known flake fail, for the flake report. On a pull request,
# warns of a latent flake in the changed tests, and says whether a known one is fixed.
# History belongs to a workflow, job and gate name, so both hunts are one step.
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
          command: npm test
          test-runner: auto
          rerun-when: always
          history: cache
          on-flaky: allow-known
          hunt: ${{ github.event_name == 'schedule' && 'known' || 'changed' }}
          diagnose: ${{ github.event_name == 'schedule' && '30m' || '3m' }}
