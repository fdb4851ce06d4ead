import type { Attempt } from './attempt.js';
import type { ConditionKind, Lapse } from './conditions.js';
import { hasRun, testsIn, type Identity } from './tests.js';

/** A project that sets its own zone gives a lapse for each of its tests. */
const indexes = new WeakMap<Lapse[], Map<string, Lapse>>();

const isOfRunner = ({ file, title }: Lapse) => file === undefined && title === undefined;

/** Why a condition did not reach a test in this run. With no test: why it missed a whole runner. */
export function lapseIn(
  { lapses = [] }: Attempt,
  kind: ConditionKind,
  test: Identity | null,
): Lapse | undefined {
  const index =
    indexes.get(lapses) ??
    new Map(lapses.map((one) => [`${one.kind} ${one.title ?? one.file ?? one.runner}`, one]));
  indexes.set(lapses, index);
  if (!test?.runner) return lapses.find((one) => one.kind === kind && (test || isOfRunner(one)));
  const parts = [test.title, test.file, test.runner, undefined];
  return parts.map((part) => index.get(`${kind} ${part}`)).find(Boolean);
}

/** The conditions that missed a whole runner, or every one of its tests. */
export function notAppliedIn(attempt: Attempt): Lapse[] {
  const { lapses = [], run } = attempt;
  const kinds = new Map(lapses.map((one) => [`${one.kind} ${one.runner} ${isOfRunner(one)}`, one]));
  return [...kinds.values()].filter(
    (lapse) =>
      isOfRunner(lapse) ||
      !run ||
      testsIn(run, hasRun).every(
        (test) =>
          (test.runner ?? lapse.runner) !== lapse.runner || lapseIn(attempt, lapse.kind, test),
      ),
  );
}
