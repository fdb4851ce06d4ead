# Gives a coding agent, `./agent`, a task and three tries. It cannot get to green by skipping or
# rewriting a test, and must add one that fails without its change. Its work is committed before each
# gate, because the action's checks compare commits.
#
# RETRY goes back to the agent. ADVANCE ends the loop, and ESCALATE ends it for a person. So does a
# flake that reruns found, since one lucky pass would not prove it fixed. A flake that burn-in found
# (after a single attempt) is the agent's, and is repeated again in the next gate.
#
# `instructions` holds text from tests, so it travels through `env`.
name: Agent
on:
  workflow_dispatch:
    inputs:
      task:
        description: What the agent is to do
        required: true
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
      - env:
          TASK: ${{ inputs.task }}
        run: |
          git config user.name agent && git config user.email agent@example.com
          ./agent "$TASK"
          git add --all && git commit --allow-empty --message "Do the task"

      - id: first
        uses: OWNER/binary-gate@v1
        with:
          command: npm test
          test-runner: auto
          rerun-when: always
          timeout: 15m
          base: ${{ github.sha }}
          burn-in: 20
          on-tests-lost: fail
          on-tests-rewritten: fail
          tests-first: true
          enforce: false
      - id: fix1
        if: >-
          steps.first.outputs.next == 'RETRY'
          && (steps.first.outputs.flaky == 'false' || steps.first.outputs.attempts == '1')
        env:
          INSTRUCTIONS: ${{ steps.first.outputs.instructions }}
        run: |
          ./agent "$INSTRUCTIONS"
          git add --all && git commit --allow-empty --message "Follow the gate"

      - id: second
        if: steps.fix1.outcome == 'success'
        uses: OWNER/binary-gate@v1
        with:
          command: npm test
          test-runner: auto
          rerun-when: always
          timeout: 15m
          base: ${{ github.sha }}
          burn-in: 20
          on-tests-lost: fail
          on-tests-rewritten: fail
          tests-first: true
          enforce: false
      - id: fix2
        if: >-
          steps.second.outputs.next == 'RETRY'
          && (steps.second.outputs.flaky == 'false' || steps.second.outputs.attempts == '1')
        env:
          INSTRUCTIONS: ${{ steps.second.outputs.instructions }}
        run: |
          ./agent "$INSTRUCTIONS"
          git add --all && git commit --allow-empty --message "Follow the gate"

      - id: third
        if: steps.fix2.outcome == 'success'
        uses: OWNER/binary-gate@v1
        with:
          command: npm test
          test-runner: auto
          rerun-when: always
          timeout: 15m
          base: ${{ github.sha }}
          burn-in: 20
          on-tests-lost: fail
          on-tests-rewritten: fail
          tests-first: true
          enforce: false

      - name: Require ADVANCE
        env:
          NEXT: ${{ steps.third.outputs.next || steps.second.outputs.next || steps.first.outputs.next }}
        run: test "$NEXT" = ADVANCE
      - run: git diff --binary "$GITHUB_SHA" HEAD > "$RUNNER_TEMP/fix.patch"
      - uses: actions/upload-artifact@v6
        with:
          name: fix
          path: ${{ runner.temp }}/fix.patch
