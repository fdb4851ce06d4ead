// The conditions that a search tries, the cheap and telling ones first.
import {
  EARLY_TIMERS,
  FAR_ZONES,
  has,
  longestDelayMs,
  textOf,
  type Condition,
  type ConditionKind,
} from '../conditions.js';
import type { RunnerName } from '../tests.js';

/** How many tests run beside a target. */
export type Scope = 'test' | 'file' | 'suite';

export interface Try {
  under: Condition[];
  scope: Scope;
  /** How many samples a process is to take, if the test and the time allow that. */
  samples: number;
  /** So many are worth more than the usual time, since a process's first seldom shows it. */
  fewest?: number;
  /** It is only for a test that takes longer than this. */
  leastMs?: number;
  /** It is only for their tests. */
  runners?: RunnerName[];
  /** It would fail many a sound test, so it is only for one whose own error has just been seen. */
  isHarsh?: boolean;
}

const SECOND_MS = 1000;
const DAY_MS = 24 * 60 * 60 * SECOND_MS;
/** The last has half an hour and summer time. */
const ZONES = [...FAR_ZONES, 'America/St_Johns'];
const ON_NODE: RunnerName[] = ['jest', 'vitest', 'mocha', 'node'];

const one = (kind: ConditionKind, value?: string | number, scope: Scope = 'test'): Try => ({
  under: [{ kind, value: value?.toString() }],
  scope,
  samples: 1,
});
const often = (samples: number, kind: ConditionKind, value?: string | number): Try => ({
  ...one(kind, value),
  samples,
});

const numbers = (from: number, count: number) => Array.from({ length: count }, (_, n) => from + n);

/** The nth sample of a process draws what the first would with a seed that is n - 1 higher. */
const SEEDS_APART = 1000;
export const oneSeed = (seed: number) => one('seed', seed);
export const seeds = (from: number, count: number, samples: number) =>
  numbers(from, count).map((nth) => often(samples, 'seed', 1 + nth * SEEDS_APART));

/** The mildest first. It is the likeliest to happen, and tells how little the test has to spare. */
const delays = (samples: number): Try[] => [
  { ...often(samples, 'delays', EARLY_TIMERS), fewest: 4, leastMs: 2, runners: ON_NODE },
  ...[8, 30, undefined].map((ms) => often(samples, 'delays', ms)),
  { ...often(samples, 'delays', 500), leastMs: longestDelayMs(undefined) },
  { ...often(samples, 'delays', 1100), leastMs: SECOND_MS },
];

/** The short ones open a race between two threads, and the long ones outlast a deadline. */
const pauses = (samples: number, ...lengths: number[]) =>
  lengths.map((ms): Try => ({ ...often(samples, 'pauses', ms), fewest: 2 }));

/** A test that sleeps for a second has a deadline of that order. */
const LONG_PAUSES = pauses(4, 1500).map((next) => ({ ...next, leastMs: SECOND_MS }));
/** A quick test may give a child or a thread some seconds, which a busy machine can still use up. */
const LONG_DELAYS: Try = { ...often(4, 'delays', 3500), isHarsh: true };

/** What most often turns a rare failure into a common one. Any machine meets them. */
export const LIKELIEST = [
  ...pauses(100, 5),
  often(200, 'clock', 'minute-end'),
  often(20, 'delays', 8),
  ...pauses(100, 40),
  often(20, 'delays', 30),
];

/** Work that a test leaves running may fail the next, which is sound by itself. */
const DELAYS_IN_FILE = [30, undefined].map((ms) => one('delays', ms, 'file'));

/** An even seed gives the reverse of the odd one before it, so two runs try each pair both ways. */
const shuffles = (round: number, scope: Scope) =>
  numbers(2 * round + 1, 2).map((seed) => one('shuffle', seed, scope));

export const FIRST_ORDERS = shuffles(0, 'file');

/** They could take the time of all other conditions, so it gets only two, after two rounds of those. */
const ordersOfSlowFile = (round: number) => (round === 1 ? shuffles(0, 'file') : []);

const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const sundayFrom = (ms: number) => ms + ((7 - new Date(ms).getUTCDay()) % 7) * DAY_MS;

/**
 * Whole dates, so that the command that reproduces a failure does so on any later day. Where each
 * process costs much, most wait for the second round, since far more flakes go by timing.
 */
function dates(now: number, isStartSlow: boolean): { first: Try[]; more: Try[] } {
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
  const [days, zones] = [times.map((at) => one('clock', at)), ZONES.map((at) => one('tz', at))];
  const all: Try[] = [...days, ...zones, { under: summerTime, scope: 'test', samples: 1 }];
  if (!isStartSlow) return { first: all, more: [] };
  const first = [...days.slice(0, 1), ...zones.slice(0, 2)];
  return { first, more: all.filter((next) => !first.includes(next)) };
}

/** If there is time for few runs, these come first. They find the most real flakes. `race` costs another build. */
const BY_TIMING = 'pauses=40 delays=30 clock=minute-end pauses=5 delays=1 delays pauses=150 race';
/** These explain what repeats bring out, and seldom find what repeats have not. */
const BY_STATE = 'seed=1 ports twice';

function mostUrgentFirst(tries: Try[], hasFailed: boolean): Try[] {
  const groups = hasFailed ? [BY_STATE, BY_TIMING] : [BY_TIMING, BY_STATE];
  const urgent = [...groups, 'pauses=1500 delays=500 delays=1100'].join(' ').split(' ');
  const placeOf = ({ under, scope }: Try) =>
    scope === 'test' && urgent.includes(textOf(under))
      ? urgent.indexOf(textOf(under))
      : urgent.length;
  return tries.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/**
 * The first round has every condition, but for those that make a slow start several times slower. The
 * later ones have those that may yet show something new.
 */
export function triesOf(
  round: number,
  now: number,
  { hasFailed = false, isFileSlow = false, isStartSlow = false, isBuildSlow = false } = {},
): Try[] {
  const orders = isFileSlow
    ? ordersOfSlowFile(round)
    : shuffles(round, round % 2 === 1 ? 'suite' : 'file');
  const inFile = isFileSlow ? [] : DELAYS_IN_FILE;
  const calendar = dates(now, isStartSlow);
  if (round === 0) {
    const all = [
      ...seeds(0, 1, hasFailed ? SEEDS_APART : 100),
      // If repeats have brought no failure, only what a process draws once is new, such as its hash order.
      ...seeds(1, 2, hasFailed ? SEEDS_APART : 1),
      // What a second run meets may be the first one's hold on a fixed port.
      one('ports'),
      one('twice'),
      often(200, 'race'),
      often(200, 'clock', 'minute-end'),
      ...delays(20),
      one('listing'),
      ...pauses(100, 5, 40, 150),
      ...orders,
      ...inFile,
      ...(isStartSlow ? [] : [often(100, 'load')]),
      ...pauses(10, 600),
      ...LONG_PAUSES,
      often(4, 'clock', 'day-end'),
      ...calendar.first,
      ...(isStartSlow ? [] : [often(10, 'pauses')]),
      LONG_DELAYS,
    ];
    const tries = isStartSlow ? mostUrgentFirst(all, hasFailed) : all;
    // In Go, most conditions share one build, and `race` needs another.
    const isCostly = ({ under }: Try) => Number(isBuildSlow && has(under, 'race'));
    return tries.toSorted((a, b) => isCostly(a) - isCostly(b));
  }
  const byChance = (['race', 'pauses', 'load'] as const).map((kind) => often(1000, kind));
  const moreSeeds = seeds(2 * round + 1, 2, SEEDS_APART);
  const moreDates = round === 1 ? calendar.more : [];
  const held = pauses(1000, 5, 40, 150, 600, 1500);
  return [...delays(1000), ...held, ...moreDates, ...inFile, ...byChance, ...moreSeeds, ...orders];
}
