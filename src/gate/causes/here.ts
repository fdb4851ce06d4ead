// What the runs on the change's own files show of a failure.
import type { Attempt } from '../attempt.js';
import { byConditions } from '../alike.js';
import { diagnose } from '../diagnosis.js';
import { onChange } from '../evidence.js';
import { keyOf, type Tests } from '../plan.js';
import { always, recurrenceIn } from './recurrence.js';
import { pollutingTests } from './searches.js';
import type { Facts, Subject } from './subjects.js';

/** The runs of these tests, but for reruns that found an earlier attempt's files. */
export function runsHere(tests: Tests, facts: Facts): Attempt[] {
  return onChange(facts).filter(
    ({ plan, afterLeftovers }) => !afterLeftovers && keyOf(plan.tests) === keyOf(tests),
  );
}

/** It has both failed and passed under like conditions. */
export function isFlakyHere(subject: Subject, facts: Facts): boolean {
  if (subject) return diagnose(subject, onChange(facts), false) === 'flaky';
  return runsHere('all', facts).some((attempt) => recurrenceIn(attempt, null, facts) === 'passed');
}

/** The narrowest run that is known to bring the failure back. */
export function reproducerOf(subject: Subject, facts: Facts): Tests {
  if (!subject) return 'all';
  const narrowed = onChange(facts).filter(
    ({ plan, afterLeftovers }) =>
      plan.tests !== 'all' && plan.purpose !== 'polluter' && !afterLeftovers,
  );
  const steady = byConditions(narrowed).find(
    (runs) => runs.length >= facts.rules.reruns && always('same-error', runs, subject, facts),
  );
  return pollutingTests(subject, facts)?.tests ?? steady?.[0].plan.tests ?? 'all';
}
