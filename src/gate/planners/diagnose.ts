import { isFullPass } from '../attempt.js';
import type { Comparison, NoBase } from '../comparison.js';
import { gateAttempts, isFull, onChange, type Planner, type Situation } from '../evidence.js';
import { unexcused } from '../findings.js';
import { Obstacle } from '../plan.js';
import type { NamedTest } from '../tests.js';
import { CAUSES, GROUNDS, type Cause, type Ground } from '../vocabulary.js';
import { runAlone, runFiles, settleFlakes } from './alone.js';
import { compareWithBase } from './base.js';
import { findCulprits } from './culprit.js';
import { findPolluters } from './polluter.js';
import { isOpen, sightOf, subjectOf, type Sight, type Subject } from './subjects.js';

export interface Count {
  failed: number;
  passed: number;
}

/** What the experiments found out about one failure. */
export interface Explanation {
  /** Null for the command as a whole. */
  test: string | null;
  cause: Cause;
  ground: Ground;
  here: Count;
  onBase: Count;
  errorOnBase: string | undefined;
  builtBefore: string[] | undefined;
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

function count(sights: Sight[]): Count {
  const among = (wanted: Sight[]) => sights.filter((sight) => wanted.includes(sight)).length;
  return {
    failed: among(['same-error', 'other-error', 'flaky']),
    passed: among(['passed', 'flaky']),
  };
}

function explain(subject: Subject, situation: Situation): Explanation {
  const { failure, ground = 'stopped', polluters, culprits, smallest } = subject;
  // The runs that left out what the failure needs say nothing of how often it comes.
  const runs = onChange(situation).filter(
    (attempt) =>
      isFull(attempt) ||
      attempt.plan.tests === subject.tests ||
      (ground === 'flaky-here' && attempt.plan.purpose !== 'polluter'),
  );
  const here = count(runs.map((attempt) => sightOf(attempt, subject, situation)));
  const facts = { here, onBase: count(subject.onBase), polluters, culprits, smallest };
  return {
    errorOnBase: subject.errorOnBase,
    builtBefore: subject.builtBefore,
    test: failure?.name ?? null,
    cause: GROUNDS[ground],
    ground,
    ...facts,
  };
}

/** The failures of a blocked run: its tests, and the command itself where they do not explain it. */
export function subjectsOf(situation: Situation): Subject[] {
  const findings = unexcused(situation);
  const subjects = findings.map(({ failure }) => subjectOf(failure));
  const full = gateAttempts(situation).filter(isFull);
  const beyondTests = full.some(({ failures, exitCode }) => !failures.length || exitCode === null);
  if (subjects.length === 0 || (beyondTests && !full.some(isFullPass))) subjects.push(subjectOf());
  settleFlakes(situation, subjects);
  return subjects;
}

export function conclude(situation: Situation, subjects: Subject[], stopped?: string): Inquiry {
  const explanations = subjects
    .map((subject) => explain(subject, situation))
    .sort((a, b) => CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause));
  return { explanations, stopped };
}

/** Finds out whose each failure is: alone, after its polluters, on the base, file by file. */
export function* diagnose(
  situation: Situation,
  subjects: Subject[],
  base: Comparison | NoBase,
): Planner<Inquiry> {
  try {
    const victims = yield* runAlone(situation, subjects);
    yield* findPolluters(situation, victims);
    if ('why' in base) {
      return conclude(situation, subjects, subjects.some(isOpen) ? base.why : undefined);
    }
    const isWide = (subject: Subject) => subject.tests === 'all' && !victims.includes(subject);
    yield* runFiles(situation, subjects.filter(isOpen).filter(isWide), base);
    yield* compareWithBase(situation, subjects, base);
    yield* findCulprits(situation, subjects, base);
    return conclude(situation, subjects);
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error;
    return conclude(situation, subjects, error.message);
  }
}
