// Whether the legs of a suite add up to all of it.
import { unpackSet } from '../history/fingerprints.js';
import type { Reason } from '../result/schema.js';
import type { Share } from '../result/shards.js';
import { counted, listed, quoted } from '../text.js';
import { added, isSame } from './digest.js';
import { groupedBy } from './grouped.js';
import { distinct, type Legs, type Shard } from './suites.js';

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

const SAME_FILES =
  'Every shard must have the same command, and find the same files at the same paths.';

const nameOf = ({ index, count }: Shard) => `${index}/${count}`;

export const countOf = ({ shards }: Legs) => Math.max(...shards.map(({ count }) => count));

function mismatchIn(shards: Shard[]): string | undefined {
  const facts: [string, (shard: Shard) => string | undefined][] = [
    ['are of splits into different numbers', ({ count }) => String(count)],
    ['ran on different commits', ({ leg }) => leg.commit],
    ['ran on different systems', ({ leg }) => leg.system],
    ['checked out different code', ({ leg }) => leg.tree],
    ['had different plans', ({ leg }) => leg.plan],
  ];
  for (const [words, factOf] of facts) {
    const known = shards.filter((shard) => factOf(shard) !== undefined);
    const groups = groupedBy(known, (shard) => String(factOf(shard)));
    if (groups.length <= 1) continue;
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
  return `Shard ${nameOf(odd)} found ${counted(count, 'test file')}, and the shards together ran ${together}. ${SAME_FILES}`;
}

/**
 * Where a shard has failed, and so may not have reached all of its runners: a file that any shard
 * found, and that the shard which it belongs to has passed without.
 */
function droppedIn(shards: Shard[]): string | undefined {
  const shares = shards.flatMap(({ leg }) => leg.share ?? []);
  // An earlier release's result does not say whose the files are.
  if (shares.some(({ byShard }) => !byShard)) return shortfallIn(shards);
  for (const shard of distinct(shards).filter(({ result }) => result.passed)) {
    const filesIn = (share?: Share) => unpackSet(share?.byShard?.[shard.index] ?? '');
    const [ran, due] = [new Set(filesIn(shard.leg.share)), new Set(shares.flatMap(filesIn))];
    const { length } = [...due].filter((print) => !ran.has(print));
    if (length > 0)
      return `Shard ${nameOf(shard)} passed without ${counted(length, 'test file')} that another shard left to it. ${SAME_FILES}`;
  }
  return undefined;
}

function emptinessIn(shards: Shard[]): string | undefined {
  const lists = shards.map(({ leg }) => leg.share?.idle ?? []);
  const idle = lists[0]?.filter((start) => lists.every((list) => list.includes(start))) ?? [];
  if (idle.length === 0) return undefined;
  return idle.includes('*')
    ? 'No shard ran a test.'
    : `No shard had a test for ${listed(idle)}, which fails when it has none.`;
}

const differ = ({ name }: Legs, detail: string): Gap[] => [
  { name, reason: 'SHARDS_DIFFER', outcome: 'shards differ', detail },
];

/** What keeps the legs from being the shards of one run, be it a run that failed. */
function holesIn(suite: Legs): Gap[] {
  const { name, keys, shards } = suite;
  const mismatch = mismatchIn(shards);
  if (mismatch) return differ(suite, mismatch);
  const count = countOf(suite);
  const why = keys.length > 0 ? ` Each value of ${listed(keys)} needs every shard.` : '';
  return Array.from({ length: count }, (_, at) => at + 1)
    .filter((number) => !shards.some(({ index }) => index === number))
    .map((number): Gap => {
      const shard = `${name}, shard ${number}/${count}`;
      return { name: shard, reason: 'MISSING_MEMBER', outcome: 'not found', detail: MISSING + why };
    });
}

/** Whether each file that any leg found was run by one of them. */
export const addsUp = (suite: Legs) => holesIn(suite).length === 0 && !shortfallIn(suite.shards);

/** A warning if a shard has failed before it listed the files, so that no other's loss of one shows against it. */
export function uncomparedIn({ name, shards }: Legs): string[] {
  const hasListed = ({ leg }: Shard) => Number(leg.share?.found.count) > 0;
  const silent = shards.filter((shard) => !hasListed(shard) && !shard.result.passed);
  if (silent.length === 0 || !shards.some(hasListed)) return [];
  return [
    `The shards of ${quoted(name)} are not shown to have run every file, since ${listed(silent.map(nameOf))} failed before listing any. A file that another shard did not find may have gone unseen.`,
  ];
}

/** `isBlocked`: a shard has failed and is not forgiven, which is then all that needs saying. */
export function gapsIn(suite: Legs, isBlocked: boolean): Gap[] {
  const { name, alias, shards } = suite;
  const holes = holesIn(suite);
  const passing = shards.filter(({ result }) => result.passed);
  if (holes.length > 0 || isBlocked || passing.length === 0) return holes;
  const shortfall = passing.length === shards.length ? shortfallIn(shards) : droppedIn(shards);
  if (shortfall) return differ(suite, shortfall);
  const detail = emptinessIn(shards);
  return detail ? [{ name, alias, reason: 'NO_TESTS', outcome: 'no tests', detail }] : [];
}
