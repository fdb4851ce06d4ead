// A file's tests may come from what other test files register, which its shard does not load.
import { quoted } from '../text.js';
import { groupedBy } from './grouped.js';
import { historyIdOf } from './record.js';
import { distinct, type Legs } from './suites.js';

const MOST_SHOWN = 10;

const countsOf = ({ shards }: Legs) =>
  distinct(shards).flatMap(({ leg }) => leg.share?.counts ?? []);

/** A warning for each history whose files have not changed, and have run fewer tests than it has. */
export function fewerTestsIn(suites: Legs[]): string[] {
  return groupedBy(suites, historyIdOf).flatMap((group) => {
    // Legs of a matrix may skip different tests, and history has the most that any ran.
    const fewer = groupedBy(group.flatMap(countsOf), ({ file }) => file).flatMap((counts) => {
      const [most] = counts.toSorted((a, b) => b.ran - a.ran);
      return most?.before !== undefined && counts.length >= group.length
        ? `${quoted(most.file)} (${most.ran} of ${most.before})`
        : [];
    });
    if (fewer.length === 0) return [];
    const more = fewer.length > MOST_SHOWN ? ` and ${fewer.length - MOST_SHOWN} more` : '';
    return `The shards of ${quoted(group[0]?.alias ?? '')} ran fewer tests than history has for files that have not changed: ${fewer.slice(0, MOST_SHOWN).join(', ')}${more}. If a file's tests come from what other test files define, import those in it.`;
  });
}
