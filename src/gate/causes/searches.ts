// What the searches for polluters and for culprits have shown.
import { partsOf, type Comparison } from '../comparison.js';
import { byConditions } from '../alike.js';
import type { Attempt } from '../attempt.js';
import { experimentsFor } from '../evidence.js';
import { keyOf, type SearchPlan, type Tests } from '../plan.js';
import { sourceOf, type NamedTest } from '../tests.js';
import { filesFromBase } from '../tree.js';
import { always } from './recurrence.js';
import { nameOf, type Facts, type Subject } from './subjects.js';

/** How often a set must bring the failure back before it is named. */
export const CONFIRMATIONS = 3;
/** The same, for a set that is tried because another was confirmed. */
export const SECOND_CONFIRMATIONS = 2;

export interface Found<T> {
  items: T[];
  /** The tests of the runs that showed it. */
  tests: Tests;
  /** False if the search was cut short, so that fewer may do. */
  smallest: boolean;
}

type Step = Attempt & { plan: SearchPlan };

/** Runs with the same items. */
interface Candidate<T> {
  items: T[];
  plan: SearchPlan;
  runs: Step[];
}

const isAbout = ({ about }: SearchPlan, subject: Subject) => about.includes(nameOf(subject));

const isOwn = ({ runs }: Candidate<unknown>, subject: Subject) =>
  runs.some(({ plan }) => isAbout(plan, subject));

function candidates<T>(runs: Step[], itemsOf: (plan: SearchPlan) => T[]): Candidate<T>[] {
  return byConditions(runs).map((group) => ({
    items: itemsOf(group[0].plan),
    plan: group[0].plan,
    runs: group,
  }));
}

function wasCutShort(purpose: 'polluter' | 'culprit', subject: Subject, facts: Facts): boolean {
  return facts.unfinished.some(
    ({ plan, obstacle }) =>
      plan.kind === 'search' &&
      plan.purpose === purpose &&
      isAbout(plan, subject) &&
      !obstacle.isOfThePlan,
  );
}

/** Of the smallest, the latest. */
function best<T>(confirmed: Candidate<T>[], soFar: Candidate<T>[]): Found<T> | undefined {
  const smallest = confirmed.length > 0;
  const found = (smallest ? confirmed : soFar)
    .toSorted((a, b) => b.items.length - a.items.length)
    .at(-1);
  return found && { items: found.items, tests: found.plan.tests, smallest };
}

function triedBefore(subject: Subject, facts: Facts): Candidate<NamedTest>[] {
  const all = candidates(experimentsFor(facts, 'polluter'), ({ suspects }) => suspects);
  return all.filter((one) => isOwn(one, subject));
}

/** The tests after which a failure comes back, while it passes without them. */
export function pollutingTests(subject: Subject, facts: Facts): Found<NamedTest> | undefined {
  const all = triedBefore(subject, facts);
  const control = all.find(({ items }) => items.length === 0);
  const failing = all.filter(
    (one) => one !== control && always('same-error', one.runs, subject, facts),
  );
  // If it now fails alone too, the search has only seen what an earlier run left behind.
  if (control && !always('passed', control.runs, subject, facts)) return undefined;
  const isConfirmed = ({ plan, runs: { length } }: Candidate<NamedTest>) =>
    plan.about.length > 1 ? length >= SECOND_CONFIRMATIONS : control && length >= CONFIRMATIONS;
  return best(failing.filter(isConfirmed), wasCutShort('polluter', subject, facts) ? failing : []);
}

/**
 * The same, but a test is named by its file where loading that is what does the harm: the test ran
 * only after the failure, or another of the file does as well.
 */
export function pollutersOf(subject: Subject, facts: Facts): Found<NamedTest> | undefined {
  const found = pollutingTests(subject, facts);
  if (!found || !subject || found.tests === 'all') return undefined;
  const order = found.tests.tests.map(({ name }) => name);
  const alone = triedBefore(subject, facts)
    .filter((one) => one.items.length === 1 && one.runs.length >= SECOND_CONFIRMATIONS)
    .filter((one) => always('same-error', one.runs, subject, facts))
    .flatMap(({ items }) => items);
  const isItsFile = (test: NamedTest) =>
    order.indexOf(test.name) > order.indexOf(subject.name) ||
    alone.some((other) => other.name !== test.name && sourceOf(other) === sourceOf(test));
  const named = (test: NamedTest) =>
    isItsFile(test) ? { ...test, name: facts.comparison?.fileOf(test) ?? test.suite } : test;
  return { ...found, items: found.items.map(named) };
}

function searchedParts(
  parts: string[][],
  subject: Subject,
  tests: Tests,
  facts: Facts & { comparison: Comparison },
): Found<string[]> | undefined {
  const keptIn = ({ tree }: SearchPlan) => {
    const swapped = new Set(filesFromBase(tree, facts.comparison.changes));
    return parts.filter((part) => !part.some((path) => swapped.has(path)));
  };
  const runs = experimentsFor(facts, 'culprit').filter(
    ({ plan }) => keyOf(plan.tests) === keyOf(tests),
  );
  const failing = candidates(runs, keptIn).filter((one) =>
    always('same-error', one.runs, subject, facts),
  );
  const own = failing.filter((one) => isOwn(one, subject));
  // It may have run beside another failure. If one file broke it each time too, that is its own.
  const confirmed = failing.filter(
    (one) => one.runs.length >= CONFIRMATIONS && (one.items.length === 1 || own.includes(one)),
  );
  return best(confirmed, wasCutShort('culprit', subject, facts) ? own : []);
}

/** For a failure that the base does not have: the fewest changed files that are enough for it. */
export function culpritsOf(
  subject: Subject,
  tests: Tests,
  facts: Facts & { comparison: Comparison },
): Found<string> | undefined {
  const parts = partsOf(facts.comparison);
  const found =
    parts.length <= 1
      ? { items: parts, tests, smallest: true }
      : searchedParts(parts, subject, tests, facts);
  return found && { ...found, items: found.items.flat() };
}
