import type { Attempt } from '../attempt.js';
import type { Planner } from '../evidence.js';
import { Obstacle } from '../plan.js';
import { hasPassed, hasRun, testsIn, type Failure } from '../tests.js';
import { NotChecked, testsOfFiles, type Passing } from './check.js';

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

/** Repeats the tests of the changed test files until one of them changes its mind. */
export function* burnIn({ situation, run, comparison, files }: Passing): Planner<BurnIn> {
  const { rules } = situation;
  const isChanged = (test: Parameters<typeof comparison.fileOf>[0]) =>
    files.holding.has(String(comparison.fileOf(test)));
  const known = testsIn(run, (test) => hasRun(test) && isChanged(test));
  const found: BurnIn = {
    tests: known.length,
    repeats: 0,
    flaky: [],
    dependent: [],
    crashed: false,
    cutShort: false,
  };
  if (known.length === 0) return found;
  const tests = testsOfFiles(situation, [...files.holding], known);
  const repeats: Attempt[] = [];
  const failures = new Map<string, Failure>();
  // A hook is listed only when it fails, and a name with an id or a time in it only once.
  const passedIn = (repeat: Attempt, { name, kind }: Failure) =>
    kind === 'outside' || !run.tests.has(name)
      ? repeat.passed
      : hasPassed(repeat.run?.tests.get(name));
  const isForgiven = (name: string) =>
    rules.onFlaky === 'allow-known' && rules.memory.knownFlake(name);

  try {
    while (repeats.length < rules.burnIn && !found.crashed && found.flaky.every(isForgiven)) {
      const repeat = yield { purpose: 'burn-in', tests };
      const wasStopped = situation.attempts.at(-2)?.stopped === true;
      if (wasStopped && repeat.runners.length === 0) throw new NotChecked(NO_TEARDOWN);
      repeats.push(repeat);
      for (const [name, failure] of repeat.run?.failures ?? []) {
        const counts = failure.kind === 'outside' || isChanged(failure);
        if (counts && !rules.quarantine.covers(failure, run.tests)) failures.set(name, failure);
      }
      const [flaky, dependent]: [string[], string[]] = [[], []];
      for (const [name, failure] of failures) {
        (repeats.some((one) => passedIn(one, failure)) ? flaky : dependent).push(name);
      }
      const telling = repeats.filter(isTelling).length;
      if (telling === 0 && repeats.length === Math.min(2, rules.burnIn)) {
        throw new NotChecked('the repeats gave no result for the tests of the changed files');
      }
      const crashed = telling > 0 && telling < repeats.length;
      Object.assign(found, { repeats: repeats.length, flaky, dependent, crashed });
    }
  } catch (error) {
    if (!(error instanceof Obstacle) || error.kind !== 'TOTAL_TIMEOUT') throw error;
    found.cutShort = true;
  }
  return found;
}
