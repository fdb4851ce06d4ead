// How many samples fit in a given time. Starting a runner costs far more than most tests do.
import {
  addedMs,
  longestDelayMs,
  pausesOf,
  repeated,
  repeatsIn,
  type Condition,
  type ConditionKind,
} from '../conditions.js';
import type { Evidence } from '../evidence.js';
import type { Tests } from '../plan.js';
import type { NamedTest } from '../tests.js';
import type { Trial } from '../triggers/recurrence.js';
import type { Target } from '../triggers/targets.js';
import type { Try } from './schedule.js';

/** What a runner spends on a test beyond the time that it reports. */
const OVERHEAD_MS = 0.2;
/** Until a run has shown better: how many times as long a sample takes. */
const SLOWDOWNS: Partial<Record<ConditionKind, number>> = { pauses: 5, load: 5, race: 5 };
/** What `pauses` adds to any process, however few its samples. */
const FIRST_PAUSES_MS = 3000;
const IDLE_SAMPLES = 100;
const [SLICES, LONGEST_SLICE_MS] = [40, 5000];

/** The time that one process of a search may spend on its samples. */
export const sliceOf = ({ rules }: Evidence) =>
  Math.min(Number(rules.diagnose) / SLICES, LONGEST_SLICE_MS);

const firstOf = (under: Condition[]): Condition => repeated(under, 1)[0] ?? { kind: 'repeat' };

/** What `pauses=MS` adds to a sample. 0 for any other condition. */
export const heldMs = (one: Condition) => (one.kind === 'pauses' && one.value ? addedMs(one) : 0);
const slowdownOf = (one: Condition) => (heldMs(one) > 0 ? 1 : (SLOWDOWNS[one.kind] ?? 1));

/** A slow test's pauses may come to so many times its own time. */
const PAUSED = 2;
/** Pauses that lie closer together slow all threads alike, and so open no race. */
const CLOSEST_MS = 15;

/** A slow test gets few samples, so each must have more pauses for as many places to get one. */
export function suitedTo(targets: Target[], sliceMs: number, next: Try): Try {
  const [{ kind, value }] = next.under as [Condition];
  if (kind !== 'pauses' || !value) return next;
  const roomMs = targets.reduce(
    (least, { test }) => Math.min(least, PAUSED * (test?.durationMs ?? 0)),
    sliceMs / Math.max(1, targets.length),
  );
  const { ms, count } = pausesOf(value);
  const most = Math.floor(roomMs / Math.max(ms, CLOSEST_MS));
  return most < 2 * count ? next : { ...next, under: [{ kind, value: `${ms}x${most}` }] };
}

/** All its samples took a twentieth of what one wait in each would, so the tests have nothing to make late. */
export function wasIdle(one: Condition, { plan, passed, durationMs }: Trial): boolean {
  if (!passed || (one.kind !== 'delays' && heldMs(one) === 0)) return false;
  const samples = repeatsIn(plan.under);
  const waitMs = one.kind === 'delays' ? longestDelayMs(one.value) : pausesOf(String(one.value)).ms;
  return samples >= IDLE_SAMPLES && durationMs < (samples * waitMs) / 20;
}

function paceKeyOf(under: Condition[]): string {
  const { kind, value } = firstOf(under);
  return kind === 'delays' || kind === 'pauses' ? `${kind} ${value}` : kind;
}

export class Pace {
  /** By condition: a sample's time, over that of its tests in the full attempt. */
  private readonly factors = new Map<string, number>();

  constructor(private readonly suite: NamedTest[]) {}

  /** The time for one more sample of each of these tests. */
  sampleMs(tests: Tests, under: Condition[]): number {
    const known = this.factors.get(paceKeyOf(under));
    if (known !== undefined) return known * this.usualMs(tests);
    const first = firstOf(under);
    const moreMs = first.kind === 'delays' ? longestDelayMs(first.value) : heldMs(first) / 2;
    const plainMs = (this.factors.get('repeat') ?? 1) * this.usualMs(tests);
    return slowdownOf(first) * plainMs + moreMs * this.listOf(tests).length;
  }

  samplesIn(ms: number, tests: Tests, under: Condition[]): number {
    return Math.max(1, Math.floor(ms / this.sampleMs(tests, under)));
  }

  /** Where the runner gives no times, a sample may take as long as this whole process did. */
  guess({ plan: { tests }, durationMs }: Trial): void {
    if (this.suite.every((test) => test.durationMs === undefined))
      this.factors.set('repeat', durationMs / this.usualMs(tests));
  }

  /** `singleMs` is what such a process takes with one sample and no condition. */
  learn({ plan: { tests, under }, durationMs }: Trial, singleMs: number): void {
    const more = repeatsIn(under) - 1;
    if (more === 0) return;
    const first = firstOf(under);
    const isStopped = first.kind === 'pauses' && !first.value;
    const startMs = slowdownOf(first) * singleMs + (isStopped ? FIRST_PAUSES_MS : heldMs(first));
    // Where the start takes most of the time, its variation must not pass for speed.
    const ms = Math.max(durationMs - startMs, durationMs / 5) / more;
    // Go's first start may have been a build, and its tests are no quicker for having run before.
    const isGo = this.listOf(tests).every(({ runner }) => runner === 'go');
    const leastMs = isGo ? Math.min(durationMs / (more + 1), this.usualMs(tests)) : 0;
    this.factors.set(paceKeyOf(under), Math.max(ms, leastMs) / this.usualMs(tests));
  }

  private listOf(tests: Tests): NamedTest[] {
    return tests === 'all' ? this.suite : tests.tests;
  }

  /** What these tests took in the full attempt. */
  usualMs(tests: Tests): number {
    return this.listOf(tests).reduce(
      (sum, { durationMs = 0 }) => sum + durationMs + OVERHEAD_MS,
      OVERHEAD_MS,
    );
  }
}
