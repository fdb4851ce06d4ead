import type { Identity, RunnerName } from './tests.js';

export const CONDITION_KINDS = [
  'twice',
  'seed',
  'shuffle',
  'tz',
  'clock',
  'pauses',
  'load',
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

/** What these bring out comes only some of the time, where the others bring it out every time. */
export function isByChance(under: Condition[]): boolean {
  return under.some(({ kind }) => kind === 'pauses' || kind === 'load');
}

/** Only a runner's plug-in can apply these, and what they do to a test may depend on the others. */
export function isInRunner(kind: ConditionKind): boolean {
  return kind === 'twice' || kind === 'seed' || kind === 'shuffle';
}

export function has(under: Condition[] | undefined, wanted: ConditionKind): boolean {
  return under?.some(({ kind }) => kind === wanted) === true;
}
