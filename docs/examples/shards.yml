# One suite over as many machines as it needs, behind one required check, `gate`.
name: CI
on:
  pull_request:
  push:
    branches: [main] # these runs record the times that the plan goes by
permissions:
  contents: read
jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: {}
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
      shard-plan: ${{ steps.plan.outputs.shard-plan }}
    steps:
      - id: plan
        uses: OWNER/binary-gate@v1
        with:
          mode: plan
          name: unit
          history: cache
          shards: 5m # or a number

  test:
    needs: plan # `gate` blocks if this is skipped or cancelled
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - id: shard
        uses: OWNER/binary-gate@v1
        with:
          name: unit
          command: npm test
          test-runner: auto
          rerun-when: always
          history: cache
          shard: ${{ matrix.shard }}
          shard-plan: ${{ needs.plan.outputs.shard-plan }}
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: result-${{ strategy.job-index }} # a name cannot hold the `/` of a shard
          path: ${{ steps.shard.outputs.result-file }}
          overwrite: true # a re-run replaces the shard's old result

  gate:
    needs: [plan, test]
    if: always() # also after Cancel, since a skipped required check counts as passing
    runs-on: ubuntu-latest
    permissions: {}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: result-*
          path: results
      - if: always()
        uses: OWNER/binary-gate@v1
        with:
          mode: aggregate
          jobs: ${{ toJSON(needs) }} # catches a step that fails outside the gate
          result-files: results/**/*.json
          history: cache
