import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MarkTable } from '../../src/gate/mark-table.js';

test('the table of marks behaves as a Map, however its suites are interleaved', () => {
  const name = fc
    .array(fc.constantFrom('a', 'b', 'ab', 'é'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(' › '));
  const step = fc.tuple(name, fc.constantFrom('P', 'F', '-FP', undefined));
  const property = fc.property(
    fc.array(step, { maxLength: 40, size: 'max' }),
    name,
    (steps, probe) => {
      const [table, map] = [new MarkTable(), new Map()];
      for (const [key, mark] of steps) {
        for (const store of [table, map]) {
          if (mark) store.set(key, mark);
          else store.delete(key);
        }
        expect([table.get(probe), table.has(probe)]).toEqual([map.get(probe), map.has(probe)]);
      }
      expect(new Map(table)).toEqual(map);
      expect([...table.keys()].sort()).toEqual([...map.keys()].sort());
      const tallied = table.tally().flatMap(([mark, count]) => Array(count).fill(mark));
      expect(tallied.sort()).toEqual([...map.values()].sort());
    },
  );
  fc.assert(property, { seed: 7, numRuns: 300 });
});
