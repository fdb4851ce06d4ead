import { allPaths, type Comparison } from '../comparison.js';
import { isSameError } from '../errors.js';
import { fullRuns, type Planner, type Situation } from '../evidence.js';
import { Obstacle, selecting, type Tests } from '../plan.js';
import { isSource } from '../test-files.js';
import type { Failure } from '../tests.js';
import type { Ground } from '../vocabulary.js';
import { runWhole } from './alone.js';
import { byRun, isOpen, sightOf, type Sight, type Subject } from './subjects.js';

/** The command and its environment come from here, and are the change's on the base too. */
const WORKFLOWS = '.github/workflows/';

/** Whether what fails may be in a file that was never taken away for the run on the base. */
function mayBeUntracked({ failure }: Subject, { untracked, fileOf }: Comparison): boolean {
  const file = failure && fileOf(failure);
  return file === undefined ? untracked.some(isSource) : untracked.includes(file);
}

function groundOf(subject: Subject, comparison: Comparison): Ground {
  const sights = subject.onBase;
  const always = (wanted: Sight) => sights.every((sight) => sight === wanted);
  const failed = sights.includes('same-error') || sights.includes('other-error');
  if (always('passed')) return 'passes-on-base';
  if (always('absent')) return 'not-on-base';
  if (subject.builtBefore?.length) return 'built-before';
  if (sights.includes('flaky') || (failed && sights.includes('passed'))) return 'flaky-on-base';
  if (comparison.staleDependencies.length > 0) return 'dependencies-differ';
  if (mayBeUntracked(subject, comparison)) return 'untracked';
  if (allPaths(comparison).some((path) => path.startsWith(WORKFLOWS))) return 'workflow-differs';
  if (always('same-error')) return 'fails-on-base';
  return sights.includes('other-error') ? 'other-error-on-base' : 'no-result-on-base';
}

/** A filter can miss a test that is there. Only a changed file explains why one would not be. */
function isTrustworthy({ failure, onBase }: Subject, { changes, fileOf }: Comparison): boolean {
  if (onBase.includes('unclear')) return false;
  if (!onBase.includes('absent')) return true;
  const file = failure && fileOf(failure);
  return changes.some(({ path, renamedFrom }) => path === file && renamedFrom === undefined);
}

function* observe(
  situation: Situation,
  comparison: Comparison,
  tests: Tests,
  subjects: Subject[],
): Planner {
  const isSteady = ({ onBase }: Subject) =>
    onBase.every((sight) => sight === onBase[0] && (sight === 'passed' || sight === 'same-error'));
  const wantsMore = (subject: Subject) =>
    subject.onBase.length < situation.rules.reruns &&
    isSteady(subject) &&
    !(subject.builtBefore?.length && subject.onBase[0] !== 'passed');
  while (subjects.some(wantsMore)) {
    const attempt = yield { purpose: 'base', tests, fromBase: allPaths(comparison) };
    for (const subject of subjects) {
      subject.onBase.push(sightOf(attempt, subject, situation, comparison));
      subject.builtBefore = attempt.builtBefore;
      subject.errorOnBase ??= attempt.run?.failures.get(String(subject.failure?.name))?.message;
    }
  }
}

/**
 * A test can fail alone on the base and pass in its suite, if the change took away what set it up.
 * So one full run checks "not your change", where there is time for it.
 */
function* checkInSuite(situation: Situation, comparison: Comparison, subjects: Subject[]): Planner {
  const { attempts, rules } = situation;
  const isAffordable = attempts.slice(0, 1).every((a) => 2 * a.durationMs < Number(rules.diagnose));
  if (subjects.length === 0 || !isAffordable) return;
  try {
    const attempt = yield { purpose: 'base', tests: 'all', fromBase: allPaths(comparison) };
    for (const subject of subjects) {
      const sight = sightOf(attempt, subject, situation, comparison);
      // The whole command may build what `rerun-command` does not.
      const isBuiltAnew = subject.ground === 'built-before' && !attempt.builtBefore?.length;
      if (sight !== 'passed' && !isBuiltAnew) continue;
      Object.assign(subject, {
        ground: undefined,
        tests: 'all',
        onBase: [sight],
        builtBefore: attempt.builtBefore,
      });
    }
  } catch (error) {
    if (!(error instanceof Obstacle) || error.kind !== 'OUT_OF_TIME') throw error;
  }
}

/** A test that is not on the base may be there under another name, and have failed all along. */
function* checkForRenames(
  situation: Situation,
  comparison: Comparison,
  subjects: Subject[],
): Planner {
  const { changes, fileOf } = comparison;
  const own = new Set(subjects.map(({ failure }) => failure && fileOf(failure)));
  const files = changes
    .filter(({ path, kind }) => kind === 'modified' && own.has(path))
    .map(({ path }) => path);
  const tests = selecting([], { files });
  if (files.length === 0 || situation.whyNot(tests)) return;
  const { failures } = yield { purpose: 'base', tests, fromBase: allPaths(comparison) };
  const gone = failures.filter(
    ({ name }) => !fullRuns(situation).some((run) => run.tests.has(name)),
  );
  for (const subject of subjects) {
    const { failure } = subject;
    const isIt = (old: Failure) =>
      failure && fileOf(old) === fileOf(failure) && isSameError(old, failure);
    if (gone.some(isIt)) subject.ground = 'renamed-on-base';
  }
}

/** Runs each failure's tests on the base's files, and settles its cause. */
export function* compareWithBase(
  situation: Situation,
  subjects: Subject[],
  comparison: Comparison,
): Planner {
  const open = subjects.filter(isOpen);
  const wholeOnly = open.filter(({ tests }) => tests === 'all');
  for (const [tests, group] of byRun(open.filter(({ tests }) => tests !== 'all'))) {
    yield* observe(situation, comparison, tests, group);
    for (const subject of group) {
      if (isTrustworthy(subject, comparison)) subject.ground = groundOf(subject, comparison);
      else Object.assign(subject, { tests: 'all', onBase: [] });
    }
  }
  const notTheChange = open.filter(
    ({ ground }) => ground === 'fails-on-base' || ground === 'built-before',
  );
  yield* checkInSuite(situation, comparison, notTheChange);

  yield* runWhole(situation, wholeOnly);
  const rest = open.filter(isOpen);
  yield* observe(situation, comparison, 'all', rest);
  for (const subject of rest) subject.ground = groundOf(subject, comparison);
  const absent = open.filter(({ ground }) => ground === 'not-on-base');
  yield* checkForRenames(situation, comparison, absent);
}
