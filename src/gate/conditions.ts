import type { Identity, RunnerName } from './tests.js';

export const CONDITION_KINDS = [
  'repeat',
  'twice',
  'seed',
  'shuffle',
  'tz',
  'clock',
  'pauses',
  'load',
  'delays',
  'race',
  'listing',
  'ports',
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

/** Something that a run is put under, such as `seed=17` or `pauses`. */
export interface Condition {
  kind: ConditionKind;
  value?: string;
}

/** A condition that did not take hold: in the whole run, or in the part of it that is named. */
export interface Lapse extends Partial<Pick<Identity, 'file' | 'title'>> {
  kind: ConditionKind;
  /** A clause for the summary. */
  why: string;
  runner?: RunnerName;
}

/** As `under` takes them. */
export function textOf(under: Condition[]): string {
  return under.map(({ kind, value }) => (value === undefined ? kind : `${kind}=${value}`)).join();
}

/** The reverse. Empty if a later release wrote a condition that this one does not know. */
export function conditionsIn(text: string): Condition[] {
  const parts = text.split(',').map((part) => part.split('='));
  const known = parts.flatMap(([name, value]) =>
    CONDITION_KINDS.filter((kind) => kind === name).map((kind) => ({ kind, value })),
  );
  return known.length === parts.length ? known : [];
}

/** The values of `clock` that name no time, but a turn of the clock that each test is to meet. */
export const CLOCK_ENDS = ['minute-end', 'day-end'];
/** The first and last zones to reach a date. At any hour, one of them is on another date than UTC. */
export const FAR_ZONES = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
export const MOST_REPEATS = 100_000;

/** The most by which `delays` makes anything late. */
export const longestDelayMs = (value: string | undefined) => Number(value) || 120;

/** On Node, `delays` of this value makes nothing late, and has timers fire as early as they can. */
export const EARLY_TIMERS = '1';

/** The pauses of one test come to about so much, unless a single one is longer. */
const [ALL_PAUSES_MS, MOST_PAUSES] = [300, 20];

/** For `pauses=MS` and `pauses=MSxN`: how long each is, and how many a test gets. */
export function pausesOf(value: string): { ms: number; count: number } {
  const [ms, count] = value.split('x').map(Number) as [number, number?];
  return { ms, count: count ?? Math.max(1, Math.min(MOST_PAUSES, Math.floor(ALL_PAUSES_MS / ms))) };
}

/** As the plug-ins have it: all delays of one test come to so many of the longest. */
const DELAYS_IN_BUDGET = 8;

/** The most that a condition adds to one run of a test. */
export function addedMs({ kind, value }: Condition): number {
  if (kind === 'delays') return DELAYS_IN_BUDGET * longestDelayMs(value);
  if (kind === 'pauses' && value) return pausesOf(value).ms * pausesOf(value).count;
  return ['pauses', 'load', 'race', 'clock'].includes(kind) ? Infinity : 0;
}

export const isClockEnd = ({ kind, value = '' }: Condition) =>
  kind === 'clock' && CLOCK_ENDS.includes(value);

/** What these bring out comes only some of the time, where the others bring it out every time. */
export function isByChance(under: Condition[]): boolean {
  const kinds: ConditionKind[] = ['pauses', 'load', 'delays', 'race'];
  return under.some((one) => kinds.includes(one.kind) || isClockEnd(one));
}

/** It acts on each sample anew, by a pattern that the gate may choose. */
export function isPatterned(under: Condition[]): boolean {
  return under.some(
    ({ kind, value }) =>
      kind === 'delays' || (kind === 'pauses' ? value !== undefined : value === 'minute-end'),
  );
}

/** It is the same for all samples of a process, and so cannot be what sets one apart from the next. */
export const isSetting = (under: Condition[]) =>
  !isPatterned(under) && under.some(({ kind }) => ['tz', 'clock', 'listing'].includes(kind));

/** Only a runner's plug-in can apply these, and what they do to a test may depend on the others. */
export function isInRunner({ kind, value }: Condition): boolean {
  return kind === 'pauses' ? value !== undefined : !['tz', 'clock', 'load'].includes(kind);
}

/** These conditions, with each test run so many times in its process. */
export function repeated(under: Condition[], times: number): Condition[] {
  const rest = under.filter(({ kind }) => kind !== 'repeat');
  return times > 1 ? [...rest, { kind: 'repeat', value: String(times) }] : rest;
}

export function repeatsIn(under: Condition[]): number {
  return Number(under.find(({ kind }) => kind === 'repeat')?.value ?? 1);
}

export function has(under: Condition[] | undefined, wanted: ConditionKind): boolean {
  return under?.some(({ kind }) => kind === wanted) === true;
}
