import type { Attempt } from '../attempt.js';
import type { Comparison } from '../comparison.js';
import { isSameError, saysAsMuch } from '../errors.js';
import { isFull, onChange, type Evidence } from '../evidence.js';
import type { Tests } from '../plan.js';
import { failuresIn, hasRun, type Failure, type NamedTest, type TestRun } from '../tests.js';
import { NOT_FOUND_CODES, type Ground } from '../vocabulary.js';

/** What one run shows of a failure. `unclear`: the run did not get far enough to tell. */
export type Sight = 'passed' | 'same-error' | 'other-error' | 'flaky' | 'absent' | 'unclear';

/** A failure that the experiments are to explain, with what they have found so far. */
export interface Subject {
  /** Unset for the command as a whole. */
  failure: Failure | undefined;
  /** The narrowest run that is known to bring the failure back. */
  tests: Tests;
  /** Unset while the question is open. */
  ground?: Ground;
  onBase: Sight[];
  errorOnBase?: string;
  /** As in `Observation`, for the last run on the base. */
  builtBefore?: string[];
  polluters: NamedTest[];
  culprits: string[];
  /** False if a search ran out of time. */
  smallest: boolean;
}

export function subjectOf(failure?: Failure): Subject {
  return { failure, tests: 'all', onBase: [], polluters: [], culprits: [], smallest: true };
}

export const isOpen = ({ ground }: Subject) => ground === undefined;

/** The subjects by the run that brings them back, narrowed runs first. */
export function byRun(subjects: Subject[]): [Tests, Subject[]][] {
  const groups = new Map<Tests, Subject[]>();
  for (const subject of subjects) {
    const group = groups.get(subject.tests) ?? [];
    group.push(subject);
    groups.set(subject.tests, group);
  }
  return [...groups].sort(([a], [b]) => Number(a === 'all') - Number(b === 'all'));
}

/** It failed, though its runners came to their end and blamed no test. */
export function mayFailAfterTests({ passed, runners, run, failures }: Attempt): boolean {
  return !passed && runners.length > 0 && run?.complete !== false && failures.length === 0;
}

function sightOfCommand(attempt: Attempt, evidence: Evidence): Sight {
  const isOnBase = 'fromBase' in attempt.plan;
  const failed = onChange(evidence).filter((one) => isFull(one) && !one.passed);
  if (attempt.stopped && !isOnBase && failed.some(mayFailAfterTests)) return 'unclear';
  if (attempt.passed) return 'passed';
  // The command is the change's own, typing errors included, wherever it runs.
  if (isOnBase && NOT_FOUND_CODES.includes(Number(attempt.exitCode))) return 'unclear';
  const sameEnd = failed.some(
    ({ exitCode, reason }) => exitCode === attempt.exitCode && reason === attempt.reason,
  );
  const logs = failed.map(({ log }) => log);
  return sameEnd && saysAsMuch(attempt.log, logs) ? 'same-error' : 'other-error';
}

/** A renamed file's tests may have other names on the base. */
function nameIn(run: TestRun, failure: Failure, comparison: Comparison | undefined): string {
  if (!comparison || run.tests.has(failure.name)) return failure.name;
  const file = comparison.fileOf(failure);
  const before = comparison.changes.find(({ path }) => path === file)?.renamedFrom;
  for (const [name, test] of before === undefined ? [] : run.tests) {
    const alike = failure.kind ? test.kind === failure.kind : test.title === failure.title;
    if (alike && comparison.fileOf(test) === before) return name;
  }
  return failure.name;
}

function sightOfTest(attempt: Attempt, failure: Failure, comparison?: Comparison): Sight {
  const { run } = attempt;
  if (!run) return 'unclear';
  const name = nameIn(run, failure, comparison);
  const again = run.failures.get(name);
  if (again?.outcome === 'flaky') return 'flaky';
  if (again) return isSameError(again, failure) ? 'same-error' : 'other-error';
  if (hasRun(run.tests.get(name))) return 'passed';

  // Whether a test is missing, or a file loads, shows only in a run that nothing else cut short.
  const failed = failuresIn(run);
  const inTheWay = failed.some(
    ({ kind, file }) => kind === 'outside' && (!file || !failure.file || file === failure.file),
  );
  const endedWell = attempt.exitCode === 0 || attempt.passed || failed.length > 0;
  if (!run.complete || inTheWay || !endedWell) return 'unclear';
  if (failure.kind !== 'outside') return 'absent';
  const loaded = [...run.tests.values()].some(
    ({ file, suite }) => (failure.file && file === failure.file) || suite === failure.suite,
  );
  return loaded || (isFull(attempt) && attempt.passed) ? 'passed' : 'absent';
}

export function sightOf(
  attempt: Attempt,
  { failure }: Subject,
  evidence: Evidence,
  comparison?: Comparison,
): Sight {
  return failure ? sightOfTest(attempt, failure, comparison) : sightOfCommand(attempt, evidence);
}
