// Whether the legs of a suite add up to all of it.
import type { Reason } from '../result/schema.js';
import { counted, listed } from '../text.js';
import { added, isSame } from './digest.js';
import { distinct, groupedBy, type Legs, type Shard } from './suites.js';

/** Why a suite blocks, whatever its legs say of themselves. */
export interface Gap {
  name: string;
  /** The legs' own name, if the suite is whole and only its outcome is at fault. */
  alias?: string;
  reason: Reason;
  outcome: string;
  detail: string;
}

const MISSING =
  'No result file is of this shard. It may have crashed, been cancelled, or not been uploaded.';

const nameOf = ({ index, count }: Shard) => `${index}/${count}`;

export const countOf = ({ shards }: Legs) => Math.max(...shards.map(({ count }) => count));

function mismatchIn(shards: Shard[]): string | undefined {
  const facts: [string, (shard: Shard) => string][] = [
    ['are of splits into different numbers', ({ count }) => String(count)],
    ['ran on different commits', ({ leg }) => leg.commit],
    ['checked out different code', ({ leg }) => leg.tree],
    ['had different plans', ({ leg }) => leg.plan],
  ];
  for (const [words, factOf] of facts) {
    const groups = groupedBy(shards, factOf);
    if (groups.length === 1) continue;
    const sides = groups.slice(0, 3).map((group) => listed(group.map(nameOf)));
    return `The shards ${words}: ${sides.join(' against ')}.`;
  }
  return undefined;
}

/** The same plan can still drop a file, if the shard that it belongs to does not find it. */
function shortfallIn(shards: Shard[]): string | undefined {
  const ran = added(distinct(shards).flatMap(({ leg }) => leg.share?.own ?? []));
  const odd = shards.find(({ leg }) => leg.share && !isSame(leg.share.found, ran));
  if (!odd?.leg.share) return undefined;
  const { count } = odd.leg.share.found;
  const together = count === ran.count ? 'some others in their place' : ran.count;
  return `Shard ${nameOf(odd)} found ${counted(count, 'test file')}, and the shards together ran ${together}. Every shard must have the same command, and find the same files at the same paths.`;
}

function emptinessIn(shards: Shard[]): string | undefined {
  const lists = shards.map(({ leg }) => leg.share?.idle ?? []);
  const idle = lists[0]?.filter((start) => lists.every((list) => list.includes(start))) ?? [];
  if (idle.length === 0) return undefined;
  return idle.includes('*')
    ? 'No shard ran a test.'
    : `No shard had a test for ${listed(idle)}, which fails when it has none.`;
}

/** What keeps the legs from being one run of the whole suite, be it a run that failed. */
export function holesIn(suite: Legs): Gap[] {
  const { name, shards } = suite;
  const differ = (detail: string): Gap[] => [
    { name, reason: 'SHARDS_DIFFER', outcome: 'shards differ', detail },
  ];
  const mismatch = mismatchIn(shards);
  if (mismatch) return differ(mismatch);
  const count = countOf(suite);
  const missing = Array.from({ length: count }, (_, at) => at + 1)
    .filter((number) => !shards.some(({ index }) => index === number))
    .map((number): Gap => {
      const shard = `${name}, shard ${number}/${count}`;
      return { name: shard, reason: 'MISSING_MEMBER', outcome: 'not found', detail: MISSING };
    });
  if (missing.length > 0) return missing;
  // A leg that failed may not have reached all of its runners.
  const shortfall = shards.every(({ result }) => result.passed) && shortfallIn(shards);
  return shortfall ? differ(shortfall) : [];
}

/** Whether each file that any leg found was run by one of them. */
export const addsUp = (suite: Legs) => holesIn(suite).length === 0 && !shortfallIn(suite.shards);

export function gapsIn(suite: Legs): Gap[] {
  const { name, alias, shards } = suite;
  const holes = holesIn(suite);
  if (holes.length > 0 || shards.some(({ result }) => !result.passed)) return holes;
  const detail = emptinessIn(shards);
  return detail ? [{ name, alias, reason: 'NO_TESTS', outcome: 'no tests', detail }] : [];
}
