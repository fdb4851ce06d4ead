import { gateAttempts } from '../gate/evidence.js';
import type { GateRun } from '../gate/loop.js';
import type { Explanation } from '../gate/causes/explain.js';
import type { Tally } from '../gate/tally.js';
import { failedOnlyAtFirst } from '../gate/triggers/cold.js';
import { sawFlake } from '../gate/verdict.js';
import { listed } from '../text.js';
import type { ResultWriter } from '../host/result-writer.js';
import type * as Stored from '../result/schema.js';
import { explainExitCode, type ExitCodeSettings } from '../runners/exit-codes.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import type { Base } from '../workspace/git/base.js';
import { describeChecks, describeTests } from './describe-tests.js';
import type { Recorder } from './recorder.js';
import type { Reproducer } from './reproducer.js';

const MAX_COPIES = 20;

export interface Setting {
  settings: Pick<Settings, 'commands' | 'rules'>;
  codes: ExitCodeSettings;
  workspace: string;
  secrets: Secrets;
  base: Base | undefined;
  writer: ResultWriter;
  reproducer: Reproducer;
  /** The command's. */
  env: NodeJS.ProcessEnv;
}

function storedExplanation(
  explanation: Explanation,
  tally: Tally,
  { settings, reproducer }: Setting,
): Stored.Explanation {
  // The events file and the comment take these, so they hold no message and no input.
  const { test, cause, basis: ground, here, onBase, polluters, culprits, smallest } = explanation;
  const failure = tally.findings.get(test ?? '')?.failure;
  const toRun = failure && polluters.length > 0 ? [...polluters, failure] : [];
  const own = reproducer(toRun, settings.rules.under, 'exact');
  return {
    ...{ test, cause, ground, here, onBase, culprits, smallest },
    builtBefore: explanation.builtBefore?.slice(0, MAX_COPIES),
    ...(explanation.stayed.length > 0 && { stayed: explanation.stayed.slice(0, MAX_COPIES) }),
    polluters: polluters.map(({ name }) => name),
    command: own && !own.isOwn ? own.command : null,
  };
}

/** What was not put back is a problem where it gives the reason, and otherwise a warning. */
function nameUnrestored(
  { decision, unrestored, evidence }: GateRun,
  problems: Set<string>,
  writer: ResultWriter,
) {
  const afterReruns = [
    ...new Set(evidence.attempts.flatMap((attempt) => attempt.unrestored ?? [])),
  ];
  const all = unrestored.map(({ problem }) => problem);
  if (afterReruns.length > 0) {
    all.push(
      `${listed(afterReruns)} changed during a rerun of the failed tests, and the gate could not undo that.`,
    );
  }
  const blocks = decision.reason === 'RESET_FAILED' || decision.reason === 'WORKSPACE_CHANGED';
  for (const problem of all) {
    if (blocks) problems.add(problem);
    else writer.warn(problem);
  }
}

function warnOfGaps({ inquiry, checks }: GateRun, writer: ResultWriter): void {
  if (inquiry?.stopped !== undefined)
    writer.warn(`The experiments ended early: ${inquiry.stopped}.`);
  for (const { check, why, byNature } of checks?.notMade ?? []) {
    if (byNature) writer.note(`\`${check}\` was skipped: ${why}.`, 'notice');
  }
}

/** The result's account of a run. */
export async function describeRun(
  run: GateRun,
  tally: Tally,
  { attempts, experiments, problems }: Recorder,
  setting: Setting,
): Promise<Stored.Conclusion> {
  const { decision, evidence, inquiry, checks } = run;
  const { settings, codes, base, writer } = setting;
  const { exitCode = null, timedOut = false } = attempts[0] ?? {};
  const [first] = evidence.attempts;
  const obvious = exitCode === null || (exitCode === 1 && first?.explained);
  const meaning = obvious ? undefined : explainExitCode(exitCode, codes, first?.runners ?? []);
  if (meaning) writer.note(meaning);
  warnOfGaps(run, writer);
  nameUnrestored(run, problems, writer);

  const { minQualityScore, quarantineEntries } = settings.rules;
  const quality = gateAttempts(evidence).findLast((attempt) => attempt.quality)?.quality;
  const hasTriggers = run.searched !== undefined || evidence.rules.under.length > 0;
  const triggers =
    hasTriggers && (await import('./describe-triggers.js')).describeTriggers(run, setting);
  const cold = settings.commands.resetCommand === undefined ? failedOnlyAtFirst(run) : [];
  const hasTests = tally.hasReports || tally.findings.size > 0;
  return {
    status: decision.status,
    passed: decision.passed,
    reason: decision.reason,
    objection: decision.passed ? null : (decision.objection ?? null),
    cause: run.cause ?? null,
    attempts,
    experiments,
    exitCode,
    timedOut,
    flaky:
      sawFlake(evidence, [...tally.findings.values()]) || decision.status === 'FAILED_FLAKY_TEST',
    command: codes.command,
    problems: [...problems],
    rerun: run.rerun,
    quality: quality ? { ...quality, minimum: minQualityScore ?? null } : null,
    tests: hasTests ? await describeTests(run, tally, setting) : null,
    quarantine: quarantineEntries ? tally.reviewQuarantine() : null,
    base: base
      ? {
          commit: base.commit,
          name: base.name,
          ...(base.isSessionStart && { isSessionStart: true }),
          rebuilt: settings.commands.buildCommand !== undefined,
          dependencies: base.dependencies,
          reset: settings.commands.resetCommand !== undefined,
        }
      : null,
    explanations: inquiry?.explanations.map((one) => storedExplanation(one, tally, setting)) ?? [],
    experimentsStopped: inquiry?.stopped ?? null,
    checks: checks ? await describeChecks(checks, setting) : null,
    ...triggers,
    ...(cold.length > 0 && { onlyAtFirst: cold }),
  };
}
