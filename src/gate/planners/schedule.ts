// The conditions that a search tries, the cheap and telling ones first.
import type { Condition, ConditionKind } from '../conditions.js';

/** How many tests run beside a target. */
export type Scope = 'test' | 'file' | 'suite';

export interface Try {
  under: Condition[];
  scope: Scope;
}

const DAY_MS = 24 * 60 * 60 * 1000;
/** The first and last zones to reach a date, and one with half an hour and summer time. */
const ZONES = ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/St_Johns'];

const one = (kind: ConditionKind, value?: string | number, scope: Scope = 'test'): Try => ({
  under: [{ kind, value: value?.toString() }],
  scope,
});

const numbers = (from: number, count: number) => Array.from({ length: count }, (_, n) => from + n);

export const seeds = (from: number, count: number) =>
  numbers(from, count).map((seed) => one('seed', seed));

/** An even seed gives the reverse of the odd one before it, so two runs try each pair both ways. */
const shuffles = (round: number, scope: Scope) =>
  numbers(2 * round + 1, 2).map((seed) => one('shuffle', seed, scope));

const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const sundayFrom = (ms: number) => ms + ((7 - new Date(ms).getUTCDay()) % 7) * DAY_MS;

/** Whole dates, so that the command that reproduces a failure does so on any later day. */
function dates(now: number): Try[] {
  const year = new Date(now).getUTCFullYear() + 1;
  const times = [
    `${dayOf(now + 400 * DAY_MS)}T12:00`,
    `${4 * Math.ceil(year / 4)}-02-29T00:05`,
    `${year}-12-31T23:50`,
    `${year}-01-31T12:00`,
    `${year}-01-01T00:05`,
    `${dayOf(sundayFrom(now + DAY_MS))}T12:00`,
  ];
  const summerTime: Condition[] = [
    { kind: 'tz', value: 'America/St_Johns' },
    { kind: 'clock', value: `${dayOf(sundayFrom(Date.UTC(year, 2, 8)))}T00:30` },
  ];
  // The date comes before the zone, since another zone may only move a test to another day.
  return [
    ...times.map((time) => one('clock', time)),
    ...ZONES.map((zone) => one('tz', zone)),
    { under: summerTime, scope: 'test' },
  ];
}

/** The first round has every condition. The later ones have those that may yet show something new. */
export function triesOf(round: number, now: number): Try[] {
  const [pauses, load] = [one('pauses'), one('load')];
  if (round === 0)
    return [one('twice'), pauses, ...seeds(1, 3), ...shuffles(0, 'file'), ...dates(now), load];
  const scope = round % 2 === 1 ? 'suite' : 'file';
  return [...seeds(6 * round - 2, 6), ...shuffles(round, scope), pauses, load];
}
