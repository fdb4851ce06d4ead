// The tests that have failed in a session. The base may lack them, so no check would miss them.
import * as z from 'zod/mini';
import { withoutIds } from '../gate/identity.js';
import type { FullRun } from '../host/host.js';
import type { GateResult } from '../result/schema.js';

const MOST_KEPT = 1000;

export const FailedTest = z.object({
  name: z.string(),
  /** Its title less what may vary, and how many such tests ran. A test that moves leaves them as many. */
  likeness: z.string(),
  alike: z.int(),
});
export type FailedTest = z.infer<typeof FailedTest>;

function countsIn({ tests }: FullRun): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { title, hasRun } of tests.values()) {
    const likeness = withoutIds(title);
    if (hasRun) counts.set(likeness, (counts.get(likeness) ?? 0) + 1);
  }
  return counts;
}

/** `earlier`, and those that have now failed every time. */
export function withFailures(earlier: FailedTest[], full: FullRun, { tests }: GateResult) {
  const known = new Set(earlier.map(({ name }) => name));
  const counts = countsIn(full);
  const rows = (tests?.findings ?? []).flatMap(({ name, outcome, quarantined }) => {
    const test = full.tests.get(name);
    if (!test || outcome !== 'failed' || quarantined || known.has(name)) return [];
    const likeness = withoutIds(test.title);
    return { name, likeness, alike: counts.get(likeness) ?? 1 };
  });
  return [...earlier, ...rows].slice(0, MOST_KEPT);
}

/** Those that are now skipped, quarantined or gone. */
export function lostAmong(failed: FailedTest[], full: FullRun, { tests }: GateResult): string[] {
  if (failed.length === 0 || !full.ranAll) return [];
  const counts = countsIn(full);
  const excused = new Set(tests?.findings.flatMap((one) => (one.quarantined ? one.name : [])));
  const isLost = ({ name, likeness, alike }: FailedTest) => {
    const test = full.tests.get(name);
    if (test) return !test.hasRun || excused.has(name);
    return !full.leavesTestsOut && (counts.get(likeness) ?? 0) < alike;
  };
  return failed.filter(isLost).map(({ name }) => name);
}
