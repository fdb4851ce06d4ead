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
  /** Its file from the checkout's root, if that is known. */
  file: z.nullable(z.string()),
  /** Its suite, and how many tests ran there. A test with a new title leaves them as many. */
  suite: z.string(),
  siblings: z.int(),
});
export type FailedTest = z.infer<typeof FailedTest>;

function countsIn({ tests }: FullRun, keyOf: (test: { title: string; suite: string }) => string) {
  const counts = new Map<string, number>();
  for (const test of tests.values())
    if (test.hasRun) counts.set(keyOf(test), (counts.get(keyOf(test)) ?? 0) + 1);
  return (key: string) => counts.get(key) ?? 0;
}

const byLikeness = (full: FullRun) => countsIn(full, ({ title }) => withoutIds(title));
const bySuite = (full: FullRun) => countsIn(full, ({ suite }) => suite);

/** `earlier`, and those that have now failed every time. */
export function withFailures(earlier: FailedTest[], full: FullRun, { tests }: GateResult) {
  const known = new Set(earlier.map(({ name }) => name));
  const [alike, siblings] = [byLikeness(full), bySuite(full)];
  const rows = (tests?.findings ?? []).flatMap(({ name, outcome, quarantined, location }) => {
    const test = full.tests.get(name);
    if (!test || outcome !== 'failed' || quarantined || known.has(name)) return [];
    const [likeness, { suite }, file] = [withoutIds(test.title), test, location?.file ?? null];
    return { name, likeness, alike: alike(likeness) || 1, file, suite, siblings: siblings(suite) };
  });
  return [...earlier, ...rows].slice(0, MOST_KEPT);
}

/** Those that are now skipped, quarantined or gone, and those that gave way to a new test in their suite. */
export function lostAmong(failed: FailedTest[], full: FullRun | undefined, { tests }: GateResult) {
  if (failed.length === 0 || !full?.ranAll) return { lost: [], replaced: [] };
  const [alike, siblings] = [byLikeness(full), bySuite(full)];
  const excused = new Set(tests?.findings.flatMap((one) => (one.quarantined ? one.name : [])));
  const missing = failed.filter((one) => {
    const test = full.tests.get(one.name);
    if (test) return !test.hasRun || excused.has(one.name);
    return !full.leavesTestsOut && alike(one.likeness) < one.alike;
  });
  const isReplaced = (one: FailedTest) =>
    !full.tests.has(one.name) && siblings(one.suite) >= one.siblings;
  return {
    lost: missing.flatMap((one) => (isReplaced(one) ? [] : one.name)),
    replaced: missing.flatMap((one) => (isReplaced(one) ? one.name : [])),
  };
}
