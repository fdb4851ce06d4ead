import {
  CLOCK_ENDS,
  CONDITION_KINDS,
  has,
  MOST_REPEATS,
  type Condition,
  type ConditionKind,
} from '../gate/conditions.js';
import type { HuntItem } from '../gate/triggers/targets.js';
import { quoted } from '../text.js';
import { clockTime, knownZone } from './clock-time.js';
import { Expected, filledList, list, namePattern } from './values.js';

/** The largest that every language takes. */
const MAX_SEED = 2 ** 31 - 1;
const MOST_DELAY_MS = 10_000;

const within = (least: number, most: number) => (typed: string) =>
  /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most
    ? String(Number(typed))
    : undefined;
const seed = within(0, MAX_SEED);

function pauses(typed: string): string | undefined {
  const numbers = typed.split(/\s*[x×]\s*/i).map(within(1, MOST_DELAY_MS));
  return numbers.length > 2 || numbers.includes(undefined) ? undefined : numbers.join('x');
}

/** For the conditions that take a value: how it is read, and what it must be. */
const VALUES: Partial<Record<ConditionKind, [(typed: string) => string | undefined, string]>> = {
  repeat: [
    within(1, MOST_REPEATS),
    `a whole number from 1 to ${MOST_REPEATS}, as in \`repeat=200\``,
  ],
  seed: [seed, `a whole number from 0 to ${MAX_SEED}, as in \`seed=17\``],
  shuffle: [seed, `a whole number from 0 to ${MAX_SEED}, as in \`shuffle=3\``],
  delays: [
    within(1, MOST_DELAY_MS),
    `no value, or the most milliseconds from 1 to ${MOST_DELAY_MS}, as in \`delays=30\``,
  ],
  pauses: [
    pauses,
    `no value, or the milliseconds of each and perhaps their number, both from 1 to ${MOST_DELAY_MS}, as in \`pauses=150\` or \`pauses=150x20\``,
  ],
  tz: [knownZone, 'a known time zone, as in `tz=Pacific/Auckland`'],
  clock: [
    (typed) => CLOCK_ENDS.find((end) => end === typed.toLowerCase()) ?? clockTime(typed),
    'a date, a time, an offset, `minute-end` or `day-end`, as in `clock=2028-02-29T23:59` or `clock=+400d`',
  ],
};

function condition(item: string): Condition {
  const [, name = '', typed = ''] = /^([^=:]*)[=:]?(.*)$/s.exec(item) ?? [];
  const kind = CONDITION_KINDS.find((known) => known === name.trim().toLowerCase());
  if (!kind) {
    throw new Expected(
      `a list of conditions, and ${quoted(name)} is none. They are \`repeat=N\`, \`twice\`, \`seed=N\`, \`shuffle=N\`, \`tz=ZONE\`, \`clock=TIME\`, \`pauses\`, \`load\`, \`delays\`, \`race\`, \`listing\` and \`ports\``,
    );
  }
  if ((kind === 'delays' || kind === 'pauses') && !typed.trim()) return { kind };
  const [read, expected = 'no value'] = VALUES[kind] ?? [];
  const value = read?.(typed.trim());
  if (read ? value === undefined : typed.trim())
    throw new Expected(`a list in which \`${kind}\` has ${expected}`);
  return { kind, value };
}

export function conditions(value: string): Condition[] {
  const all = list(value).map(condition);
  const doubled = all.find(({ kind }, at) => all.findIndex((one) => one.kind === kind) < at);
  if (doubled) throw new Expected(`a list that has \`${doubled.kind}\` only once`);
  if (has(all, 'repeat') && has(all, 'twice'))
    throw new Expected('a list that has `repeat` or `twice`, and not both');
  return all;
}

export function huntItems(value: string): HuntItem[] {
  return filledList(value).map(
    (item) =>
      (['known', 'changed'] as const).find((word) => word === item.toLowerCase()) ??
      namePattern(item),
  );
}
