import type { Attempt } from '../attempt.js';
import { experimentsFor, obstacleTo } from '../evidence.js';
import { hasPassed, hasRun, testsIn, type Failure, type NamedTest } from '../tests.js';
import { isIn, NotChecked, type Passing } from './check.js';

export interface BurnIn {
  /** How many tests the changed test files hold. */
  tests: number;
  repeats: number;
  /** The tests that both failed and passed in the repeats. */
  flaky: string[];
  /** The tests that failed every repeat: they need other tests before them. */
  dependent: string[];
  /** The command crashed in some repeats and not in others. */
  crashed: boolean;
  /** `total-timeout` ended the repeats. */
  cutShort: boolean;
}

const NO_TEARDOWN =
  'the command failed before its tests, after a run that stopped at them. If it cleans up after its tests, do that in `reset-command` too';

/** Whether a repeat got as far as telling of its tests. */
const isTelling = ({ run, passed, failures }: Attempt) =>
  run !== undefined && (passed || failures.length > 0 || (run.complete && run.failures.size > 0));

export function testsToBurnIn({ run, comparison, files }: Passing): NamedTest[] {
  const isChanged = isIn(files.holding, comparison);
  return testsIn(run, (test) => hasRun(test) && isChanged(test));
}

/** What the repeats so far have shown. */
export function repeatsOf({
  situation,
  run,
  comparison,
  files,
}: Passing): Omit<BurnIn, 'tests' | 'cutShort'> {
  const { attempts, rules } = situation;
  const repeats = experimentsFor(situation, 'burn-in');
  const followsStop = (repeat: Attempt) => attempts[attempts.indexOf(repeat) - 1]?.stopped;
  if (repeats.some((one) => one.runners.length === 0 && followsStop(one)))
    throw new NotChecked(NO_TEARDOWN);
  const telling = repeats.filter(isTelling).length;
  if (telling === 0 && repeats.length >= Math.min(2, rules.burnIn)) {
    throw new NotChecked('the repeats gave no result for the tests of the changed files');
  }

  const isChanged = isIn(files.holding, comparison);
  const counts = (failure: Failure) =>
    (failure.kind === 'outside' || isChanged(failure)) &&
    !rules.quarantine.covers(failure, run.tests);
  const failures = new Map(
    repeats
      .flatMap((repeat) => [...(repeat.run?.failures ?? [])])
      .filter(([, failure]) => counts(failure)),
  );
  // A hook is listed only when it fails, and a name that nothing recognises only once.
  const passedIn = (repeat: Attempt, { name, kind }: Failure) =>
    kind === 'outside' || !run.tests.has(name)
      ? repeat.passed
      : hasPassed(repeat.run?.tests.get(name));
  const [flaky, dependent]: [string[], string[]] = [[], []];
  for (const [name, failure] of failures) {
    (repeats.some((one) => passedIn(one, failure)) ? flaky : dependent).push(name);
  }
  return {
    repeats: repeats.length,
    flaky,
    dependent,
    crashed: telling > 0 && telling < repeats.length,
  };
}

export function burnInOf(passing: Passing): BurnIn {
  const found = repeatsOf(passing);
  const obstacle = obstacleTo(passing.situation, 'burn-in');
  if (obstacle && obstacle.kind !== 'TOTAL_TIMEOUT') throw new NotChecked(obstacle.message);
  return { tests: testsToBurnIn(passing).length, ...found, cutShort: obstacle !== undefined };
}
