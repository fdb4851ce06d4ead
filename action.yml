# Generated from src/ by `npm run generate`.
name: Binary Gate
description: Runs your tests, tells flaky from broken, and gives one verdict you can merge on.
author: Binary Gate contributors
branding:
  icon: shield
  color: green
inputs:
  command:
    description: The test command. Several lines are fine.
  test-runner:
    description: "`auto` names the tests and reruns only those that failed, with no other set-up. A runner's name only makes every non-zero exit code RED, and picks the filter for `rerun-command`: `jest`, `vitest`, `mocha`, `node`, `playwright`, `pytest`, `go`, `nextest`, `rspec`, `phpunit`."
  rerun-when:
    description: "When a failure is rerun: `passed-earlier`, `always` or `never`. Default: `passed-earlier`."
  on-flaky:
    description: "`fail` blocks a flaky run, `warn` passes it, `allow-known` passes known flakes only. Default: `fail`."
  diagnose:
    description: "How long experiments may take to find out whose a failure is, such as `5m`. Default: off."
  timeout:
    description: "Limit for each attempt, or for the wait for `checks`: `90s`, `10m`, `1h30m`. Default: none; `60m` in aggregate mode."
  working-directory:
    description: "Where the command runs. Relative paths in other inputs start here. Default: the workspace."
  shell:
    description: "`bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template with `{0}`. Default: `bash`; `pwsh` on Windows."
  total-timeout:
    description: Limit for all attempts, experiments, delays and resets together.
  exit-code-map:
    description: "The status for each exit code: JSON, or a list such as `5: GREEN, 10-19: QUALITY`."
  quality-report:
    description: A JSON file with a `score` and `issues`, which the command writes.
  min-quality-score:
    description: The lowest score that passes. Unset, any issue blocks.
  reruns:
    description: "How many times a failure is rerun, 1 to 100. Default: `3`."
  rerun-delay:
    description: A pause before each rerun.
  stop-on-pass:
    description: "End the reruns once the verdict is known. Default: `false`."
  earlier-result:
    description: A job's `result`, or a gate's `status` or `passed`. `success`, `GREEN` and `true` are an earlier pass. When given, nothing is looked up.
  earlier-check:
    description: "Names or globs of check runs whose success on this commit is an earlier pass. Default: this job's own name."
  isolation:
    description: "Whose the checkout is. With `workspace` the gate puts it back between attempts, and runs experiments in it. With `process` it is somebody else's, and experiments run in a private copy. Default: `workspace`; `process` on the command line."
  reset-command:
    description: A script that runs before each rerun. Its failure cuts the reruns short.
  history:
    description: "Where past runs are kept: `off`, a file's path or, in the action, `cache`. Default: `off`."
  quarantine:
    description: A YAML file of tests whose failures do not block.
  hunt:
    description: "Tests to search for a trigger, failed or not: names, globs, `known` (history's flakes) or `changed` (those of the changed files). It takes its time from `diagnose`."
  under:
    description: "Conditions for every run of the command: `repeat=N`, `twice`, `seed=N`, `shuffle=N`, `tz=ZONE`, `clock=TIME`, `clock=+400d`, `clock=minute-end`, `clock=day-end`, `pauses`, `pauses=MS`, `pauses=MSxN`, `load`, `delays`, `delays=MS`, `race`, `listing`, `ports`."
  burn-in:
    description: "After a pass, how many more times the tests of the changed test files run. Default: `0`."
  on-tests-lost:
    description: "What to do if the change deletes, skips or quarantines a test that ran on the base, passing or failing: `ignore`, `warn` or `fail`. Default: `ignore`."
  on-tests-rewritten:
    description: "What to do if the base's version of a test fails on the change's code, and the change's own version does not: `ignore`, `warn` or `fail`. Default: `warn` if `on-tests-lost` or `tests-first` is on, else `ignore`."
  tests-first:
    description: "With `true`, block unless a changed test fails without the rest of the change. `warn` only says so. Default: `false`."
  base:
    description: "The git revision that the change is compared with. Default: from the event."
  build-command:
    description: A script that installs and builds. It runs whenever an experiment has changed the files, and once they are back.
  test-reports:
    description: Globs of the report files that the command writes.
  rerun-command:
    description: A script that reruns only the failed tests. It gets the filter as its arguments.
  allow-empty:
    description: "Accept reports in which no test ran. Default: `false`."
  shard:
    description: "Run this share of the test files, such as `2/4`. It needs `test-runner: auto`."
  shard-plan:
    description: Plan mode's output of this name. Without it, files go by a hash of their path.
  shards:
    description: How many shards to plan, or how long each may take, such as `4` or `5m`.
  mode:
    description: "`run` a command, `aggregate` other jobs and checks, `plan` shards, or report the triggering `event`. Default: `run`."
  jobs:
    description: "The jobs that must succeed: the `needs` context as JSON."
  checks:
    description: Names or globs of check runs on this commit to wait for.
  result-files:
    description: Globs of other gates' result files, merged into one summary.
  allowed-failures:
    description: Names or globs of members whose outcome does not matter.
  allowed-skips:
    description: Names or globs of members that may be skipped, or still absent after 60 s.
  name:
    description: "The gate's name in summaries, events and history. A suite's shards and their plan share one. Default: the job id."
  enforce:
    description: "With `false`, a blocked gate sets its outputs and leaves the step green. Default: `true`."
  summary:
    description: "Write a job summary. Default: `true`."
  comment:
    description: "Keep one pull-request comment for this gate, from the first time it blocks or is flaky. Default: `false`."
  issue:
    description: "Keep one issue for this gate, with what is broken, flaky or quarantined on the default branch. Needs `history`. Default: `false`."
  github-token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  check-run-id:
    description: This job's check run, for gate events and to tell its own check from others.
    default: ${{ job.check_run_id }}
  matrix:
    description: This job's matrix leg as JSON. It is part of the gate's identity.
    default: ${{ toJSON(matrix) }}
  project-uuid:
    description: "The `project_uuid` of gate events. Default: derived from the repository's URL."
outputs:
  status:
    description: "What happened: `GREEN`, `RED`, `REGRESSION`, `QUALITY`, `FLAKY_POTENTIAL` or `FAILED_FLAKY_TEST`."
  passed:
    description: "`true` if the gate lets the change through."
  next:
    description: "`ADVANCE`, `RETRY`, `RUN_QUALITY_CHECKS` or `ESCALATE`."
  reason:
    description: Why, where the status does not say it all. Often empty.
  cause:
    description: "With `diagnose`, whose a failure is: `CHANGE`, `BASE`, `FLAKE` or `UNKNOWN`. Otherwise empty."
  broken-by:
    description: With `diagnose`, the commit that broke the branch, if one was proved. Otherwise empty.
  exit-code:
    description: The first attempt's exit code. Empty if it was killed.
  timed-out:
    description: Whether the first attempt, or the wait for `checks`, ran out of time.
  attempts:
    description: How many attempts started, experiments aside.
  flaky:
    description: Whether anything both failed and passed.
  instructions:
    description: What to do next, for a person or a coding agent. 8 KiB at most.
  tests-passed:
    description: Tests that passed and never failed. Empty without reports.
  tests-failed:
    description: Tests that failed and never passed. Empty without reports.
  tests-skipped:
    description: Tests that were only ever skipped. Empty without reports.
  tests-flaky:
    description: Tests that both failed and passed. Empty without reports.
  event-type:
    description: "`GatePassed` or `GateFailed`."
  event:
    description: That event in its envelope, as JSON. Empty without a check run id.
  shards:
    description: 'In plan mode, the values for a matrix, as JSON: `["1/2","2/2"]`.'
  shard-plan:
    description: In plan mode, the text to give every shard as `shard-plan`. 16 KiB at most.
  result-file:
    description: The path of the whole result as JSON, under a name unique to the gate's identity.
  events-file:
    description: The path of the events as JSON Lines, written as they happen.
  attempts-directory:
    description: "The path of a folder per attempt: log tail, reports, and what isolation moved. Beside them, the whole run as `junit.xml` and `ctrf.json`."
runs:
  using: node24
  main: dist/action/index.js
