import * as z from 'zod/mini';
import { RUNNER_NAMES } from '../gate/tests.js';
import {
  CHECK_POLICIES,
  FLAKY_POLICIES,
  MODES,
  RERUN_TRIGGERS,
  type Mode,
} from '../gate/vocabulary.js';
import { conditions, huntItems } from './conditions.js';
import { earlierResult, matrix, needs, projectUuid } from './contexts.js';
import { exitCodeMap } from './exit-code-map.js';
import { shard, shards } from './shards.js';
import { DEFAULT_SHELL, shell } from './shell.js';
import {
  boolean,
  booleanOrWarn,
  decimal,
  duration,
  durationOrOff,
  Expected,
  filledList,
  integer,
  list,
  namePattern,
  revision,
  text,
  typed,
  word,
} from './values.js';

export interface InputFacts {
  about: string;
  /** The modes that take the input; run mode alone if unset. */
  modes?: readonly Mode[];
  /** What stands for the value in `--help`. Unset for an input that is no flag; empty for a switch. */
  flag?: string;
  /** The default, where the docs must put it in words. */
  shown?: string;
  /** A default that only the runner can work out, and that `action.yml` therefore holds. */
  expression?: string;
}

const FACTS = new Map<unknown, InputFacts & { fallback?: string }>();

function optional<T>(read: (value: string) => T, facts: InputFacts) {
  const schema = z.optional(typed(read));
  FACTS.set(schema, facts);
  return schema;
}

function defaulted<T>(read: (value: string) => T, fallback: string, facts: InputFacts) {
  const schema = z.prefault(typed(read), fallback);
  FACTS.set(schema, { ...facts, fallback });
  return schema;
}

const patterns = (value: string) => list(value).map(namePattern);
const filledPatterns = (value: string) => filledList(value).map(namePattern);
const history = (value: string) => {
  if (/^(?:off|false|no)$/i.test(value)) return 'off';
  if (/^(?:true|yes|on)$/i.test(value)) throw new Expected("`cache`, `off` or a file's path");
  return /^cache$/i.test(value) ? 'cache' : { file: value };
};
const gates: Mode[] = ['run', 'aggregate'];
const withHistory: Mode[] = [...gates, 'plan'];
const aggregate: Mode[] = ['aggregate'];

/** The inputs and flags, in the order of the reference. `rerunWhen` is typed `rerun-when`. */
export const Inputs = z.object({
  command: optional(text, { about: 'The test command. Several lines are fine.', flag: 'SCRIPT' }),
  testRunner: optional(word(['auto', ...RUNNER_NAMES]), {
    about: `\`auto\` names the tests and reruns only those that failed, with no other set-up. A runner's name only makes every non-zero exit code RED, and picks the filter for \`rerun-command\`: ${RUNNER_NAMES.map((name) => `\`${name}\``).join(', ')}.`,
    flag: 'NAME',
  }),
  rerunWhen: defaulted(word(RERUN_TRIGGERS), 'passed-earlier', {
    about: 'When a failure is rerun: `passed-earlier`, `always` or `never`.',
    flag: 'WHEN',
  }),
  onFlaky: defaulted(word(FLAKY_POLICIES), 'fail', {
    about: '`fail` blocks a flaky run, `warn` passes it, `allow-known` passes known flakes only.',
    flag: 'POLICY',
  }),
  diagnose: optional(durationOrOff, {
    about: 'How long experiments may take to find out whose a failure is, such as `5m`.',
    flag: 'TIME',
    shown: 'off',
  }),
  timeout: optional(duration(1), {
    about: 'Limit for each attempt, or for the wait for `checks`: `90s`, `10m`, `1h30m`.',
    modes: gates,
    flag: 'TIME',
    shown: 'none; `60m` in aggregate mode',
  }),
  workingDirectory: defaulted(text, '.', {
    about: 'Where the command runs. Relative paths in other inputs start here.',
    modes: withHistory,
    flag: 'DIR',
    shown: 'the workspace',
  }),
  shell: defaulted(shell, DEFAULT_SHELL, {
    about: '`bash`, `sh`, `pwsh`, `powershell`, `cmd`, `python`, or a template with `{0}`.',
    flag: 'SHELL',
    shown: '`bash`; `pwsh` on Windows',
  }),
  totalTimeout: optional(duration(1), {
    about: 'Limit for all attempts, experiments, delays and resets together.',
    flag: 'TIME',
  }),
  exitCodeMap: optional(exitCodeMap, {
    about: 'The status for each exit code: JSON, or a list such as `5: GREEN, 10-19: QUALITY`.',
    flag: 'LIST',
  }),
  qualityReport: optional(text, {
    about: 'A JSON file with a `score` and `issues`, which the command writes.',
    flag: 'FILE',
  }),
  minQualityScore: optional(decimal, {
    about: 'The lowest score that passes. Unset, any issue blocks.',
    flag: 'NUMBER',
  }),
  reruns: defaulted(integer(1, 100), '3', {
    about: 'How many times a failure is rerun, 1 to 100.',
    flag: 'NUMBER',
  }),
  rerunDelay: optional(duration(0), { about: 'A pause before each rerun.', flag: 'TIME' }),
  stopOnPass: defaulted(boolean, 'false', {
    about: 'End the reruns once the verdict is known.',
    flag: '',
  }),
  earlierResult: optional(earlierResult, {
    about:
      "A job's `result`, or a gate's `status` or `passed`. `success`, `GREEN` and `true` are an earlier pass. When given, nothing is looked up.",
    flag: 'RESULT',
  }),
  earlierCheck: optional(filledPatterns, {
    about: 'Names or globs of check runs whose success on this commit is an earlier pass.',
    shown: "this job's own name",
  }),
  isolation: defaulted(word(['workspace', 'process']), 'workspace', {
    about:
      "Whose the checkout is. With `workspace` the gate puts it back between attempts, and runs experiments in it. With `process` it is somebody else's, and experiments run in a private copy.",
    flag: 'LEVEL',
    shown: '`workspace`; `process` on the command line',
  }),
  resetCommand: optional(text, {
    about: 'A script that runs before each rerun. Its failure cuts the reruns short.',
    flag: 'SCRIPT',
  }),
  history: defaulted(history, 'off', {
    about: "Where past runs are kept: `off`, a file's path or, in the action, `cache`.",
    modes: withHistory,
    flag: 'FILE',
  }),
  quarantine: optional(text, {
    about: 'A YAML file of tests whose failures do not block.',
    flag: 'FILE',
  }),
  hunt: optional(huntItems, {
    about:
      "Tests to search for a trigger, failed or not: names, globs, `known` (history's flakes) or `changed` (those of the changed files). It takes its time from `diagnose`.",
    flag: 'LIST',
  }),
  under: defaulted(conditions, '', {
    about:
      'Conditions for every run of the command: `repeat=N`, `twice`, `seed=N`, `shuffle=N`, `tz=ZONE`, `clock=TIME`, `clock=+400d`, `clock=minute-end`, `clock=day-end`, `pauses`, `pauses=MS`, `pauses=MSxN`, `load`, `delays`, `delays=MS`, `race`, `listing`, `ports`.',
    flag: 'LIST',
  }),
  burnIn: defaulted(integer(0, 1000), '0', {
    about: 'After a pass, how many more times the tests of the changed test files run.',
    flag: 'NUMBER',
  }),
  onTestsLost: defaulted(word(CHECK_POLICIES), 'ignore', {
    about:
      'What to do if the change deletes, skips or quarantines a test that ran on the base, passing or failing: `ignore`, `warn` or `fail`.',
    flag: 'POLICY',
  }),
  onTestsRewritten: optional(word(CHECK_POLICIES), {
    about:
      "What to do if the base's version of a test fails on the change's code, and the change's own version does not: `ignore`, `warn` or `fail`.",
    flag: 'POLICY',
    shown: '`warn` if `on-tests-lost` or `tests-first` is on, else `ignore`',
  }),
  testsFirst: defaulted(booleanOrWarn, 'false', {
    about:
      'With `true`, block unless a changed test fails without the rest of the change. `warn` only says so.',
    flag: '',
  }),
  base: optional(revision, {
    about: 'The git revision that the change is compared with.',
    flag: 'REVISION',
    shown: 'from the event',
  }),
  buildCommand: optional(text, {
    about:
      'A script that installs and builds. It runs whenever an experiment has changed the files, and once they are back.',
    flag: 'SCRIPT',
  }),
  testReports: optional(filledList, {
    about: 'Globs of the report files that the command writes.',
    flag: 'LIST',
  }),
  rerunCommand: optional(text, {
    about: 'A script that reruns only the failed tests. It gets the filter as its arguments.',
    flag: 'SCRIPT',
  }),
  allowEmpty: defaulted(boolean, 'false', {
    about: 'Accept reports in which no test ran.',
    flag: '',
  }),
  shard: optional(shard, {
    about: 'Run this share of the test files, such as `2/4`. It needs `test-runner: auto`.',
    flag: 'I/N',
  }),
  shardPlan: optional(text, {
    about: "Plan mode's output of this name. Without it, files go by a hash of their path.",
    flag: 'PLAN',
  }),
  shards: optional(shards, {
    about: 'How many shards to plan, or how long each may take, such as `4` or `5m`.',
    modes: ['plan'],
  }),
  mode: defaulted(word(MODES), 'run', {
    about:
      '`run` a command, `aggregate` other jobs and checks, `plan` shards, or report the triggering `event`.',
    modes: MODES,
  }),
  jobs: optional(needs, {
    about: 'The jobs that must succeed: the `needs` context as JSON.',
    modes: aggregate,
  }),
  checks: optional(filledPatterns, {
    about: 'Names or globs of check runs on this commit to wait for.',
    modes: aggregate,
  }),
  resultFiles: optional(filledList, {
    about: "Globs of other gates' result files, merged into one summary.",
    modes: aggregate,
  }),
  allowedFailures: defaulted(patterns, '', {
    about: 'Names or globs of members whose outcome does not matter.',
    modes: aggregate,
  }),
  allowedSkips: defaulted(patterns, '', {
    about: 'Names or globs of members that may be skipped, or still absent after 60 s.',
    modes: aggregate,
  }),
  name: optional(text, {
    about:
      "The gate's name in summaries, events and history. A suite's shards and their plan share one.",
    modes: MODES,
    flag: 'NAME',
    shown: 'the job id',
  }),
  enforce: defaulted(boolean, 'true', {
    about: 'With `false`, a blocked gate sets its outputs and leaves the step green.',
    modes: MODES,
    flag: '',
  }),
  summary: defaulted(boolean, 'true', { about: 'Write a job summary.', modes: MODES }),
  comment: defaulted(boolean, 'false', {
    about:
      'Keep one pull-request comment for this gate, from the first time it blocks or is flaky.',
    modes: gates,
  }),
  issue: defaulted(boolean, 'false', {
    about:
      'Keep one issue for this gate, with what is broken, flaky or quarantined on the default branch. Needs `history`.',
    modes: gates,
  }),
  githubToken: optional(text, {
    about: "The token for GitHub's API.",
    modes: MODES,
    expression: 'github.token',
  }),
  checkRunId: optional(integer(1), {
    about: "This job's check run, for gate events and to tell its own check from others.",
    modes: MODES,
    expression: 'job.check_run_id',
  }),
  matrix: defaulted(matrix, '{}', {
    about: "This job's matrix leg as JSON. It is part of the gate's identity.",
    modes: MODES,
    flag: 'JSON',
    expression: 'toJSON(matrix)',
  }),
  projectUuid: optional(projectUuid, {
    about: 'The `project_uuid` of gate events.',
    modes: MODES,
    shown: "derived from the repository's URL",
  }),
});
export type Inputs = z.infer<typeof Inputs>;

export const INPUT_LIST = Object.entries(Inputs.shape).map(([key, schema]) => ({
  key,
  name: key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  about: '',
  modes: ['run'] as readonly Mode[],
  ...FACTS.get(schema),
}));
