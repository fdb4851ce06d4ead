// Which legs are shards of one suite.
import type { GateResult } from '../result/schema.js';
import type { Leg } from '../result/shards.js';
import { dimensionsOf, matrixKeys } from './dimensions.js';
import { groupedBy } from './grouped.js';

export interface Shard {
  result: GateResult;
  leg: Leg;
  index: number;
  count: number;
  /** What may tell it from a shard of another suite that has the same name. */
  place: Record<string, string | undefined>;
}

export interface Legs {
  /** As a reader knows it: `unit`, or `unit (windows)`. */
  name: string;
  /** `unit` in both cases. */
  alias: string;
  /** The keys of the matrix that tell it from the others of that name. */
  keys: string[];
  shards: Shard[];
}

/** Workflows that split by a runner's own flag often have the shard's number in a name. */
const unnumbered = (text = '') => text.replaceAll(/\d+/g, '#');

function shardsOf(result: GateResult): (Shard & { key: string })[] {
  const { leg } = result;
  return (leg?.shards ?? []).flatMap(({ index, count, runner }) => {
    if (!leg) return [];
    if (runner === null) return { result, leg, index, count, place: leg.place, key: leg.suite };
    const place = { ...leg.place, job: unnumbered(leg.place.job), runner, count: `of ${count}` };
    return { result, leg, index, count, place, key: `\0${unnumbered(leg.suite)}` };
  });
}

export function suitesIn(results: GateResult[]): Legs[] {
  return groupedBy(results.flatMap(shardsOf), ({ key }) => key).flatMap((named) => {
    const keys = dimensionsOf(named);
    const valuesOf = ({ place }: Shard) => keys.map((key) => place[key] ?? '');
    return groupedBy(named, (shard) => JSON.stringify(valuesOf(shard))).map((shards) => {
      const [name = ''] = shards.map(({ result }) => result.gate.name);
      const values = shards.slice(0, 1).flatMap(valuesOf).filter(Boolean);
      const shown = values.length > 0 ? `${name} (${values.join(', ')})` : name;
      return { name: shown, alias: name, keys: matrixKeys(keys), shards };
    });
  });
}

/** One for each number. Of a shard that is there twice, one that blocks, or else the later. */
export function distinct(shards: Shard[]): Shard[] {
  const ranked = shards.toSorted(
    ({ result: a }, { result: b }) =>
      Number(a.passed) - Number(b.passed) || b.startedAt.localeCompare(a.startedAt),
  );
  return groupedBy(ranked, ({ index }) => index)
    .flatMap((same) => same.slice(0, 1))
    .sort((a, b) => a.index - b.index);
}
