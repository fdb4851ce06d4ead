import { gateAttempts, isFull } from '../gate/evidence.js';
import type { GateRun } from '../gate/loop.js';
import type { Memory } from '../gate/memory.js';
import type { Tally } from '../gate/tally.js';
import { isFewer } from '../history/counts.js';
import { fingerprint, packSet } from '../history/fingerprints.js';
import type { Share } from '../result/shards.js';
import { digestOf } from '../shards/digest.js';
import { groupedBy } from '../shards/grouped.js';
import { shardOf } from '../shards/split.js';
import { countByFile, fileFinder, type Folders } from './file-counts.js';
import { unitOfPath, type Shard } from './shard.js';

function byShard(own: string[], left: string[], shard: Shard): Share['byShard'] {
  const placed = [
    ...own.map((unit) => ({ unit, index: shard.index })),
    ...left.map((unit) => ({ unit, index: shardOf(unit, shard) })),
  ];
  return Object.fromEntries(
    groupedBy(placed, ({ index }) => index).map((group) => [
      String(group[0]?.index),
      packSet(group.map(({ unit }) => fingerprint(unit))),
    ]),
  );
}

function countsOf(
  tally: Tally,
  folders: Folders,
  isOwn: (file: string) => boolean,
  { base }: Memory,
): Share['counts'] {
  const known = new Map(Object.entries(base?.counts ?? {}));
  return countByFile(tally, folders, [...known.keys()].filter(isOwn))
    .filter(({ file }) => isOwn(file))
    .map((count) => {
      const was = known.get(count.file);
      return { ...count, before: was && isFewer(count, was) ? was.ran : undefined };
    });
}

/** What a shard ran: from the attempt that passed, or else from one that got to its end. */
export function describeShare(
  { decision, evidence }: GateRun,
  tally: Tally,
  { isAll, shard, ...folders }: Folders & { isAll: boolean; shard: Shard },
): Share | undefined {
  const full = gateAttempts(evidence).filter(isFull);
  const attempt = decision.passed
    ? decision.proof
    : (full.find(({ run }) => run?.complete) ?? full[0]);
  if (!attempt?.share) return undefined;
  const { own, left, unsplit, idle, runnerMs } = attempt.share;
  const fileOf = fileFinder(folders);
  const isOwn = (file: string) => own.has(unitOfPath(file));
  const passed = new Map<string, number>();
  const [shared, borrowed] = [
    { passed: 0, skipped: 0 },
    { passed: 0, skipped: 0 },
  ];
  for (const [name, test] of tally.tests()) {
    const [unit, outcome] = [unitOfPath(fileOf(test)), tally.outcome(name, test)];
    if (tally.inSuite(name) === 'passed') passed.set(unit, (passed.get(unit) ?? 0) + 1);
    if (own.has(unit) || (outcome !== 'passed' && outcome !== 'skipped')) continue;
    if (left.has(unit)) borrowed[outcome]++;
    else if (test.runner && unsplit.includes(test.runner)) shared[outcome]++;
  }
  return {
    files: Array.from(own, ([file, ms]) => ({
      file,
      durationMs: ms === undefined ? null : Math.round(ms),
      passed: passed.get(file) ?? 0,
    })),
    found: digestOf([...own.keys(), ...left.keys()]),
    own: digestOf([...own.keys()]),
    byShard: byShard([...own.keys()], [...left.keys()], shard),
    counts:
      isAll && tally.isComplete
        ? countsOf(tally, folders, isOwn, evidence.rules.memory)
        : undefined,
    shared,
    borrowed,
    idle: evidence.rules.allowEmpty ? [] : [...idle, ...(attempt.run?.empty ? ['*'] : [])],
    durationMs: attempt.durationMs,
    runnerMs,
    isAll,
  };
}
