import type { Attempt } from '../attempt.js';
import type { Comparison, NoBase } from '../comparison.js';
import { isFull, onChange, type Evidence } from '../evidence.js';
import { keyOf } from '../plan.js';
import type { NamedTest } from '../tests.js';
import { CAUSE_BY_BASIS, CAUSES, type Basis, type Cause, type Stayed } from '../vocabulary.js';
import { recurrenceIn, type Recurrence } from './recurrence.js';
import { culpritsOf, pollutersOf } from './searches.js';
import { hasCulprits, standingOf } from './standing.js';
import { nameOf, subjectsOf, type Facts, type Subject } from './subjects.js';

export interface Count {
  failed: number;
  passed: number;
}

/** What the experiments found out about one failure. */
export interface Explanation {
  /** Null for the command as a whole. */
  test: string | null;
  cause: Cause;
  basis: Basis;
  here: Count;
  onBase: Count;
  errorOnBase: string | undefined;
  /** As in `Observation`, for the last run on the base. */
  builtBefore: string[] | undefined;
  stayed: Stayed[];
  polluters: NamedTest[];
  culprits: string[];
  /** False if a search ran out of time, so that fewer polluters or culprits may do. */
  smallest: boolean;
}

export interface Inquiry {
  /** The one that gives the run's cause comes first. */
  explanations: Explanation[];
  /** What ended the experiments early. */
  stopped: string | undefined;
}

function count(attempts: Attempt[], subject: Subject, facts: Facts): Count {
  const seen = attempts.map((attempt) => recurrenceIn(attempt, subject, facts));
  const among = (wanted: Recurrence[]) => seen.filter((one) => wanted.includes(one)).length;
  return {
    failed: among(['same-error', 'other-error', 'flaky']),
    passed: among(['passed', 'flaky']),
  };
}

function explain(subject: Subject, facts: Facts): Explanation {
  const { comparison } = facts;
  const standing = standingOf(subject, facts);
  const { basis = 'stopped', tests, onBase } = standing;
  const polluters = basis === 'flaky-here' ? undefined : pollutersOf(subject, facts);
  const culprits =
    comparison && hasCulprits(standing)
      ? culpritsOf(subject, tests, { ...facts, comparison })
      : undefined;
  // The runs that left out what the failure needs say nothing of how often it comes.
  const here = onChange(facts).filter(
    (attempt) =>
      isFull(attempt) ||
      keyOf(attempt.plan.tests) === keyOf(tests) ||
      (basis === 'flaky-here' && attempt.plan.purpose !== 'polluter'),
  );
  return {
    test: nameOf(subject),
    cause: CAUSE_BY_BASIS[basis],
    basis,
    here: count(here, subject, facts),
    onBase: count(onBase, subject, facts),
    errorOnBase: onBase.flatMap(({ run }) => run?.failures.get(String(subject?.name)) ?? [])[0]
      ?.message,
    builtBefore: onBase.at(-1)?.builtBefore,
    stayed: onBase.findLast(({ stayed }) => stayed?.length)?.stayed ?? [],
    polluters: polluters?.items ?? [],
    culprits: culprits?.items ?? [],
    smallest: polluters?.smallest !== false && culprits?.smallest !== false,
  };
}

export function factsOf<T extends Evidence>(
  evidence: T,
  base: Comparison | NoBase | undefined,
): T & Facts {
  return { ...evidence, comparison: base && 'why' in base ? undefined : base };
}

/** Whose each failure of a blocked run is. `stopped` is what kept experiments from being made. */
export function explainFailures(facts: Facts, stopped: string | undefined): Inquiry {
  const explanations = subjectsOf(facts)
    .map((subject) => explain(subject, facts))
    .sort((a, b) => CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause));
  return { explanations, stopped };
}
