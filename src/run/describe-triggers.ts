// The result's account of the searches for triggers, and of `under`.
import { closest } from 'fastest-levenshtein';
import { has, textOf } from '../gate/conditions.js';
import type { GateRun } from '../gate/loop.js';
import type { Searches } from '../gate/search.js';
import { leavesSome } from '../gate/share.js';
import type { Search } from '../gate/triggers/findings.js';
import type { Trigger } from '../gate/triggers/trigger.js';
import { racingLines } from '../gate/triggers/race.js';
import { nameOf, suiteOf, type Target } from '../gate/triggers/targets.js';
import type { NamedTest, NamePattern } from '../gate/tests.js';
import type { ResultWriter } from '../host/result-writer.js';
import { Locator } from '../reports/locate.js';
import type * as Stored from '../result/schema.js';
import { commandUnder } from '../runners/command-under.js';
import { counted, listed, quoted } from '../text.js';
import type { Setting } from './describe.js';

const NEAR_NAMES = 3;

function commandFor(
  { under, tests }: Pick<Trigger, 'under' | 'tests'>,
  run: GateRun,
  { settings, reproducer, codes }: Setting,
) {
  const all = [...run.evidence.rules.under, ...under];
  const own = reproducer(tests, all, 'exact');
  return {
    condition: textOf(under),
    command: own?.command ?? commandUnder(all, codes.command, settings.commands),
    isWholeCommand: !own,
    holdsInput: own?.isOwn ?? true,
  };
}

function storedTrigger(
  target: Target,
  trigger: Trigger,
  run: GateRun,
  setting: Setting,
): Stored.Trigger {
  const { settings, workspace } = setting;
  const { failed, runs, control, latent, polluters, failure, isReplayed } = trigger;
  const under = [...run.evidence.rules.under, ...trigger.under];
  return {
    test: nameOf(target),
    ...commandFor(trigger, run, setting),
    failed,
    runs,
    control: {
      failed: control.failed,
      runs: control.runs,
      condition: textOf(control.under) || null,
    },
    ...(isReplayed && { replayed: true }),
    latent,
    polluters: polluters.map(({ name }) => name),
    message: failure?.message ?? null,
    ...(has(under, 'race') && { races: racingLines(failure?.message ?? '') }),
    location: failure
      ? new Locator(workspace, settings.commands.workingDirectory).locate(failure)
      : null,
  };
}

/** A hunt may be over thousands of tests, nearly all with the same story. */
function grouped(searches: Search[], run: GateRun, setting: Setting): Stored.Search[] {
  const groups = new Map<string, Stored.Search>();
  for (const search of searches) {
    const { target, trigger, plain, sightings, inVain, otherError, unconfirmed, notTried } = search;
    const story = {
      found: trigger !== undefined,
      ...plain,
      failures: sightings.map(({ kind, failure, ...seen }) => ({
        condition: kind === 'repeat' ? null : kind,
        ...seen,
        message: failure?.message ?? null,
      })),
      lastFailure: search.lastFailure && commandFor(search.lastFailure, run, setting),
      inVain,
      otherError,
      unconfirmed,
      notTried: notTried.map(({ kind, why }) => ({ condition: kind, why })),
    };
    const key = JSON.stringify(story);
    const group = groups.get(key) ?? { tests: [], ...story };
    group.tests.push(nameOf(target));
    groups.set(key, group);
  }
  return [...groups.values()];
}

function nearNames({ text }: NamePattern, suite: NamedTest[]): string[] {
  const wanted = text.replaceAll('*', '').toLowerCase();
  const byText = new Map(
    suite.flatMap(({ name, title }) =>
      [title, name].map((one) => [one.toLowerCase(), name] as const),
    ),
  );
  const near = new Set([...byText].flatMap(([one, name]) => (one.includes(wanted) ? name : [])));
  while (near.size < NEAR_NAMES && byText.size > 0) {
    const next = closest(wanted, [...byText.keys()]);
    near.add(String(byText.get(next)));
    byText.delete(next);
  }
  return [...near].slice(0, NEAR_NAMES);
}

function warnOfUnmatched(
  { unmatched, noBase }: Searches,
  evidence: GateRun['evidence'],
  writer: ResultWriter,
) {
  const suite = suiteOf(evidence);
  const isShard = leavesSome(evidence.attempts[0]?.share);
  for (const item of unmatched) {
    if (isShard && typeof item !== 'string') {
      writer.note(`\`hunt\` has ${quoted(item.text)}, which matches no test of this shard.`);
    } else if (suite.length === 0 && !isShard) {
      writer.warn(
        "`hunt` has no tests to choose from, since none were named. Set `test-runner: auto`, or `hunt: '*'` to vary the whole command.",
      );
    } else if (item === 'known') {
      writer.note(
        '`hunt: known` had nothing to search: history has no flake among these tests.',
        'notice',
      );
    } else if (item !== 'changed') {
      writer.warn(
        `\`hunt\` has ${quoted(item.text)}, which matches no test that ran. Near names: ${listed(nearNames(item, suite))}.`,
      );
    } else if (noBase) {
      writer.note(
        `\`hunt: changed\` was skipped: ${noBase.why}.`,
        noBase.byNature ? 'notice' : 'warning',
      );
    }
  }
}

/** Tests that set a condition aside for themselves do not keep a pass from counting. */
function noteLapses({ decision, evidence }: GateRun, writer: ResultWriter): void {
  const isInherited = has(evidence.rules.under, 'tz') || has(evidence.rules.under, 'clock');
  if (decision.passed && isInherited && decision.proof.runners.length === 0) {
    writer.note(
      'No test runner reported to the gate, so it could not check that `under` reached the tests. `test-runner: auto` does that.',
      'notice',
    );
  }
  const lapses = decision.passed ? (decision.proof.lapses ?? []) : [];
  for (const why of new Set(lapses.map((one) => one.why))) {
    const some = lapses.filter((one) => one.why === why);
    const where = counted(some.length, some[0]?.title === undefined ? 'file' : 'test');
    writer.note(`\`${some[0]?.kind}\` did not reach ${where}: ${why}.`, 'notice');
  }
}

export function describeTriggers(run: GateRun, setting: Setting): Partial<Stored.GateResult> {
  const { searched, evidence, notApplied = [] } = run;
  const { under } = evidence.rules;
  const { writer } = setting;
  noteLapses(run, writer);
  const reasons = new Map(
    notApplied.map(({ kind, why }) => [kind + why, { condition: kind, why }]),
  );
  const command = commandUnder(under, setting.codes.command, setting.settings.commands);
  const conditions = under.length > 0 && {
    under: { conditions: textOf(under), notApplied: [...reasons.values()], command },
  };
  if (!searched) return { ...conditions };

  const { searches, fixes, stoppedBy } = searched;
  warnOfUnmatched(searched, evidence, writer);
  // A hunt may use all of its time.
  if (stoppedBy && stoppedBy.kind !== 'OUT_OF_TIME')
    writer.warn(`The search for triggers ended early: ${stoppedBy.message}.`);
  return {
    ...conditions,
    triggers: searches.flatMap(({ target, trigger }) =>
      trigger ? storedTrigger(target, trigger, run, setting) : [],
    ),
    searches: grouped(searches, run, setting),
    flakeFixes: fixes.map(({ under: own, ...fix }) => ({ ...fix, condition: textOf(own) })),
  };
}
