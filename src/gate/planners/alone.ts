import type { Comparison } from '../comparison.js';
import {
  gateAttempts,
  isFull,
  onChange,
  withNamesakes,
  type Planner,
  type Situation,
} from '../evidence.js';
import { findingsOf } from '../findings.js';
import { selecting, type Selection, type Tests } from '../plan.js';
import { isOpen, mayFailAfterTests, sightOf, type Sight, type Subject } from './subjects.js';

/** What the runs of `tests` on the change's files have shown of a subject. */
export function sightsHere(situation: Situation, subject: Subject, tests: Tests): Sight[] {
  return onChange(situation)
    .filter(({ plan }) => plan.tests === tests)
    .map((attempt) => sightOf(attempt, subject, situation));
}

/** Closes the subjects that have both failed and passed under like conditions. */
export function settleFlakes(situation: Situation, subjects: Subject[]): void {
  const flaky = findingsOf(situation).filter(({ diagnosis }) => diagnosis === 'flaky');
  const names = new Set(flaky.map(({ failure }) => failure.name));
  for (const subject of subjects.filter(isOpen)) {
    const isFlaky = subject.failure
      ? names.has(subject.failure.name)
      : sightsHere(situation, subject, 'all').includes('passed');
    if (isFlaky) subject.ground = 'flaky-here';
  }
}

/** Runs `tests` until there are `runs` such runs, or until they have nothing more to show. */
function* repeat(situation: Situation, subjects: Subject[], tests: Tests, runs: number): Planner {
  const made = onChange(situation).filter(({ plan }) => plan.tests === tests).length;
  const isUseful = (subject: Subject) =>
    isOpen(subject) &&
    sightsHere(situation, subject, tests).every((sight) =>
      ['same-error', 'passed'].includes(sight),
    );
  for (let count = made; count < runs && subjects.some(isUseful); count++) {
    yield { purpose: 'alone', tests };
    settleFlakes(situation, subjects);
  }
}

/** Tries a narrowed run. Gives the subjects that passed in it every time. */
function* narrowTo(
  situation: Situation,
  subjects: Subject[],
  tests: Selection,
): Planner<Subject[]> {
  if (tests.tests.length + tests.files.length === 0 || situation.whyNot(tests)) return [];
  yield* repeat(situation, subjects, tests, situation.rules.reruns);
  const always = (wanted: Sight) => (subject: Subject) => {
    const sights = sightsHere(situation, subject, tests);
    return isOpen(subject) && sights.length > 0 && sights.every((sight) => sight === wanted);
  };
  for (const subject of subjects.filter(always('same-error'))) subject.tests = tests;
  return subjects.filter(always('passed'));
}

/** Runs the failed tests on their own, unless the reruns did. Gives those that pass that way. */
export function* runAlone(situation: Situation, subjects: Subject[]): Planner<Subject[]> {
  const open = subjects.filter((subject) => isOpen(subject) && !subject.failure?.kind);
  const failures = open.flatMap(({ failure }) => failure ?? []);
  const [rerun] = situation.attempts.flatMap(({ plan, afterLeftovers }) =>
    plan.tests === 'all' || afterLeftovers ? [] : plan.tests,
  );
  const rerunNames = new Set(rerun?.tests.map(({ name }) => name));
  const isCovered = failures.every(({ name }) => rerunNames.has(name));
  const tests = rerun && isCovered ? rerun : selecting(withNamesakes(failures, situation));
  return yield* narrowTo(
    situation,
    open.filter(({ failure }) => failure),
    tests,
  );
}

/** For what running alone did not bring back: tries its whole file. */
export function* runFiles(
  situation: Situation,
  subjects: Subject[],
  comparison: Comparison,
): Planner {
  const fileOf = ({ failure }: Subject) => (failure && comparison.fileOf(failure)) ?? [];
  const files = [...new Set(subjects.flatMap(fileOf))];
  yield* narrowTo(situation, subjects, selecting([], { files }));
}

/** For what only the whole command brings back: makes sure that it does so every time. */
export function* runWhole(situation: Situation, subjects: Subject[]): Planner {
  const command = subjects.find((subject) => isOpen(subject) && !subject.failure);
  // A side run stops at the tests, and would take what fails after them for a pass.
  if (command && gateAttempts(situation).filter(isFull).some(mayFailAfterTests)) {
    const { stopped } = yield { purpose: 'alone', tests: 'all' };
    if (stopped) command.ground = 'after-the-tests';
    else settleFlakes(situation, subjects);
  }
  yield* repeat(situation, subjects, 'all', situation.rules.reruns + 1);
  for (const subject of subjects.filter(isOpen)) {
    const sights = sightsHere(situation, subject, 'all');
    if (!sights.every((sight) => sight === 'same-error')) subject.ground = 'not-reproduced';
  }
}
