# Asks every week whether the suite will still pass in 400 days, so that an expiry or a fixed year
# is found before it blocks everybody. For a runner that is not on Node, install `faketime` first.
name: Next year
on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:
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
          under: clock=+400d
