# Test first: passes only if an `expect` fails, in a whole report. A crash, a hang, a broken hook,
# a missing command or a file that does not load cannot satisfy it. Any failing `expect` can, so
# narrow `command` to the new test if the suite is not otherwise green.
name: Test first
on:
  push:
    branches: ['test-first/**']
permissions:
  contents: read
jobs:
  must-fail:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - id: gate
        uses: OWNER/binary-gate@v1
        with:
          command: npm test -- --json --outputFile=report.json
          test-runner: jest
          test-reports: report.json
          rerun-when: never
          timeout: 15m
          enforce: false
      - name: Require a failing test
        env:
          RESULT: ${{ steps.gate.outputs.result-file }}
        run: |
          jq --exit-status '
            .status == "RED" and .reason == null and .exitCode == 1
            and .tests.failed > 0
            and all(.tests.findings[]; .kind == "test" and (.message | startswith("Error: expect(")))
          ' "$RESULT"
