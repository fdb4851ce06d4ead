# Gives a coding agent, `./agent`, two tries. `next` steers: ADVANCE ends the loop, and ESCALATE
# ends it for a person. So does a flake, since one lucky pass would not prove it fixed.
# `instructions` holds text from tests, so it travels through `env`.
name: Agent
on: workflow_dispatch
permissions:
  contents: read
jobs:
  fix:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci

      - id: first
        uses: OWNER/binary-gate@v1
        with:
          command: npm test -- --json --outputFile="$RUNNER_TEMP/report.json"
          test-runner: jest
          test-reports: ${{ runner.temp }}/report.json
          rerun-when: always
          timeout: 15m
          enforce: false
      - id: fix1
        if: >-
          contains(fromJSON('["RETRY", "RUN_QUALITY_CHECKS"]'), steps.first.outputs.next)
          && steps.first.outputs.flaky == 'false'
        env:
          INSTRUCTIONS: ${{ steps.first.outputs.instructions }}
        run: ./agent "$INSTRUCTIONS"

      - id: second
        if: steps.fix1.outcome == 'success'
        uses: OWNER/binary-gate@v1
        with:
          command: npm test -- --json --outputFile="$RUNNER_TEMP/report.json"
          test-runner: jest
          test-reports: ${{ runner.temp }}/report.json
          rerun-when: always
          timeout: 15m
          enforce: false
      - id: fix2
        if: >-
          contains(fromJSON('["RETRY", "RUN_QUALITY_CHECKS"]'), steps.second.outputs.next)
          && steps.second.outputs.flaky == 'false'
        env:
          INSTRUCTIONS: ${{ steps.second.outputs.instructions }}
        run: ./agent "$INSTRUCTIONS"

      - id: third
        if: steps.fix2.outcome == 'success'
        uses: OWNER/binary-gate@v1
        with:
          command: npm test -- --json --outputFile="$RUNNER_TEMP/report.json"
          test-runner: jest
          test-reports: ${{ runner.temp }}/report.json
          rerun-when: always
          timeout: 15m
          enforce: false

      - name: Require ADVANCE
        env:
          NEXT: ${{ steps.third.outputs.next || steps.second.outputs.next || steps.first.outputs.next }}
        run: test "$NEXT" = ADVANCE
      - run: git add --all && git diff --cached --binary > "$RUNNER_TEMP/fix.patch"
      - uses: actions/upload-artifact@v6
        with:
          name: fix
          path: ${{ runner.temp }}/fix.patch
