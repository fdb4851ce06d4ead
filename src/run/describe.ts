import type { Checks } from '../gate/checks/checks.js';
import { has } from '../gate/conditions.js';
import { resultIn } from '../gate/diagnosis.js';
import { isSameError } from '../gate/errors.js';
import { experimentsFor, fullRuns, gateAttempts } from '../gate/evidence.js';
import type { Finding } from '../gate/findings.js';
import { isRetitled } from '../gate/identity.js';
import type { GateRun } from '../gate/loop.js';
import type { Explanation } from '../gate/causes/explain.js';
import type { Tally } from '../gate/tally.js';
import { sawFlake } from '../gate/verdict.js';
import { listed } from '../text.js';
import type { ResultWriter } from '../host/result-writer.js';
import type * as Stored from '../result/schema.js';
import { commandUnder } from '../runners/command-under.js';
import { explainExitCode, type ExitCodeSettings } from '../runners/exit-codes.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Settings } from '../settings/groups.js';
import type { Base } from '../workspace/git/base.js';
import type { Recorder } from './recorder.js';
import type { Reproducer } from './reproducer.js';

const MAX_LOCATED = 1000;
const MAX_UNFINISHED = 100;
const MAX_REPEATS = 20;
const MAX_COPIES = 20;

export interface Setting {
  settings: Pick<Settings, 'commands' | 'rules'>;
  codes: ExitCodeSettings;
  workspace: string;
  secrets: Secrets;
  base: Base | undefined;
  writer: ResultWriter;
  reproducer: Reproducer;
}

function storedFinding(finding: Finding, explanation: Explanation | undefined): Stored.Finding {
  const { failure, others, ...facts } = finding;
  return {
    name: failure.name,
    kind: failure.kind === 'outside' ? 'outside' : 'test',
    ...facts,
    message: failure.message,
    trace: failure.trace,
    otherErrors: others.map(({ message }) => message),
    location: null,
    errorOnBase: explanation?.errorOnBase ?? null,
    cause: explanation?.cause ?? null,
    polluters: explanation?.polluters.map(({ name }) => name) ?? [],
    culprits: explanation?.culprits ?? [],
    legs: [],
  };
}

async function describeTests(run: GateRun, tally: Tally, setting: Setting): Promise<Stored.Tests> {
  const { commands } = setting.settings;
  const explanations = new Map(run.inquiry?.explanations.map((one) => [one.test, one]));
  const found = [...tally.findings.values()];
  const findings = found.map((one) => storedFinding(one, explanations.get(one.failure.name)));
  const repeats = experimentsFor(run.evidence, 'burn-in').slice(-MAX_REPEATS);
  for (const finding of findings.filter(({ name }) => run.checks?.burnIn?.flaky.includes(name))) {
    const failure = tally.findings.get(finding.name)?.failure;
    finding.repeats = failure && repeats.map((repeat) => resultIn(repeat, failure));
  }
  if (found.length > 0) {
    const { Locator } = await import('../reports/locate.js');
    const locator = new Locator(setting.workspace, commands.workingDirectory);
    for (const finding of findings.slice(0, MAX_LOCATED)) {
      const failure = tally.findings.get(finding.name)?.failure;
      if (failure) finding.location = locator.locate(failure);
    }
  }

  const toFix = found.filter(({ quarantined }) => !quarantined);
  const pollutersOf = ({ failure }: Finding) => explanations.get(failure.name)?.polluters ?? [];
  const failsOtherwiseAlone = ({ failure }: Finding) =>
    run.evidence.attempts.some((one) => {
      const again = one.plan.purpose === 'alone' && one.run?.failures.get(failure.name);
      return again && !isSameError(again, failure);
    });
  // Run without the tests before them, these would not fail as they did.
  const needsOthers = (one: Finding) =>
    (one.diagnosis === 'order-dependent' && pollutersOf(one).length === 0) ||
    (one.diagnosis === 'broken' && (one.others.length > 0 || failsOtherwiseAlone(one)));
  const toRun = [...new Set(toFix.flatMap(pollutersOf)), ...toFix.map(({ failure }) => failure)];
  const runs = fullRuns(run.evidence);
  const { under } = run.evidence.rules;
  let need: Parameters<Reproducer>[1] = toRun.length > toFix.length ? 'exact' : undefined;
  if (toFix.some(needsOthers)) need = 'among others';
  // A title that varies selects nothing.
  if (toFix.some(({ failure }) => isRetitled(failure.name, run.evidence))) need = 'by file';
  const own = has(under, 'shuffle') ? undefined : setting.reproducer(toRun, need);
  return {
    ...tally.counts(),
    findings,
    slowest: runs[0]?.slowest ?? [],
    command: own ? commandUnder(under, own.command, commands) : null,
    unfinished: [...new Set(runs.flatMap(({ unfinished }) => unfinished))].slice(0, MAX_UNFINISHED),
    notRun: tally.isComplete ? null : (runs.at(-1)?.notRun ?? null),
    focused: runs.some(({ focused }) => focused),
  };
}

async function describeChecks(
  { rewritten, ...checks }: Checks,
  { workspace, settings }: Setting,
): Promise<Stored.Checks> {
  if (!rewritten) return checks;
  const { Locator } = await import('../reports/locate.js');
  const locator = new Locator(workspace, settings.commands.workingDirectory);
  return {
    ...checks,
    rewritten: rewritten.map(({ failure, now }, index) => ({
      name: failure.name,
      kind: failure.kind === 'outside' ? 'outside' : 'test',
      now,
      message: failure.message,
      location: index < MAX_LOCATED ? locator.locate(failure) : null,
    })),
  };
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
  const own = reproducer(toRun, 'exact');
  return {
    ...{ test, cause, ground, here, onBase, culprits, smallest },
    builtBefore: explanation.builtBefore?.slice(0, MAX_COPIES),
    polluters: polluters.map(({ name }) => name),
    command:
      own && !own.isOwn ? commandUnder(settings.rules.under, own.command, settings.commands) : null,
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
  for (const { check, why, blocks, byNature, builtBefore } of checks?.notMade ?? []) {
    const fix = builtBefore === undefined ? '' : ' Set `build-command`.';
    if (!blocks)
      writer.note(`\`${check}\` was skipped: ${why}.${fix}`, byNature ? 'notice' : 'warning');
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
          rebuilt: settings.commands.buildCommand !== undefined,
          dependencies: base.dependencies,
          reset: settings.commands.resetCommand !== undefined,
        }
      : null,
    explanations: inquiry?.explanations.map((one) => storedExplanation(one, tally, setting)) ?? [],
    experimentsStopped: inquiry?.stopped ?? null,
    checks: checks ? await describeChecks(checks, setting) : null,
    ...triggers,
  };
}
