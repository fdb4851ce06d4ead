# `review` reruns a failure only if `test` passed. Make `gate` the required check: `review` can pass
# after `test` has failed, and Cancel can skip it.
name: CI
on:
  pull_request:
  push:
    branches: [main]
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
      - run: npm test

  review:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    outputs:
      status: ${{ steps.gate.outputs.status }}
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
          command: npm test
          earlier-result: ${{ needs.test.result }}
      - if: always() && steps.gate.outputs.status == 'FAILED_FLAKY_TEST'
        env:
          ATTEMPTS: ${{ steps.gate.outputs.attempts }}
        run: echo "Flaky in $ATTEMPTS attempts"

  ticket:
    needs: review
    if: ${{ !cancelled() && needs.review.outputs.status == 'FAILED_FLAKY_TEST' }}
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - env:
          STATUS: ${{ needs.review.outputs.status }}
        run: echo "Open a ticket for $STATUS"

  gate:
    needs: [test, review]
    if: always() # also after Cancel, since a skipped required check counts as passing
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: OWNER/binary-gate@v1
        with:
          mode: aggregate
          jobs: ${{ toJSON(needs) }}
