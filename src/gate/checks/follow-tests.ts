import type { Comparison } from '../comparison.js';
import { hasRun, testsIn, type NamedTest, type Test, type TestRun } from '../tests.js';
import type { TestChange } from '../vocabulary.js';
import { endsAlike, Newcomers, type Placed } from './newcomers.js';

/** What became of a test that ran on the base. */
export interface FollowedTest {
  name: string;
  fate: TestChange;
  /** The test that it moved to or gave way to. Null for one that may be in another shard. */
  now: string | null;
}

export function isLost({ fate }: Pick<FollowedTest, 'fate'>): boolean {
  return fate !== 'moved' && fate !== 'replaced' && fate !== 'quarantined-flake';
}

/** Passing or failing. A file that does not load is none. */
export const isTestThatRan = (test: Test | undefined) => hasRun(test) && test?.kind !== 'outside';

/**
 * Follows each test of `ran`, a part of the base's run `before`, into the change's run.
 * `searched` says of a file whether `before` shows all that it held.
 */
export function followTests(
  ran: NamedTest[],
  runs: { before: TestRun; now: TestRun },
  comparison: Comparison,
  searched: (file: string) => boolean,
): FollowedTest[] {
  const { before, now } = runs;
  const { changes, fileOf, sharded, findIn, filters } = comparison;
  const renamedTo = new Map(changes.map(({ path, renamedFrom = '' }) => [renamedFrom, path]));
  const placed = (test: NamedTest) => ({ ...test, file: String(fileOf(test)) });
  // In whatever order the files ran, and in every shard, a new test must stand for the same old one.
  const byFile = (tests: NamedTest[]) =>
    tests.map(placed).sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  const newcomers = new Newcomers(
    byFile(testsIn(now, (test, name) => !before.tests.has(name) && searched(String(fileOf(test))))),
  );
  const moved = (test: Placed): Placed => ({
    ...test,
    file: renamedTo.get(test.file) ?? test.file,
  });

  const fates: FollowedTest[] = [];
  const missing: Placed[] = [];
  // Moves are matched first, so that a moved test is not also taken for another's replacement.
  for (const test of byFile(ran)) {
    const { name } = test;
    const same = now.tests.get(name);
    const elsewhere = same ? undefined : newcomers.claimTitled(test.title);
    const found = same ?? elsewhere;
    if (!found) missing.push(moved(test));
    else if (!hasRun(found)) fates.push({ name, fate: 'skipped', now: null });
    else if (elsewhere) fates.push({ name, fate: 'moved', now: elsewhere.name });
  }
  const places = new Map(missing.map((test) => [test, findIn(test.file, test)]));
  const successors = newcomers.succeeding(missing, {
    before: testsIn(before, () => true)
      .map(placed)
      .map(moved),
    now: testsIn(now, () => true).map(placed),
    // One that is still written there may only have been filtered out.
    mayGiveWay: (test, to) =>
      places.get(test) === undefined ||
      (places.get(test) === 'code' && (filters.length === 0 || endsAlike(test, to))),
  });
  const listed = new Set([...now.tests.values()].map(fileOf));
  const edited = new Set(changes.map(({ path }) => path));
  for (const [test, place] of places) {
    const { name, file } = test;
    const successor = successors.get(test);
    const mayBeElsewhere =
      sharded && searched(file) && (!listed.has(file) || sharded === 'by-test');
    let fate: TestChange = 'deleted';
    if (successor) fate = hasRun(successor) ? 'replaced' : 'skipped';
    else if (place === 'code' && now.focused) fate = 'skipped';
    else if (place === 'code' && mayBeElsewhere) fate = 'moved';
    else if (place === 'code' && (!edited.has(file) || filters.length > 0)) fate = 'skipped';
    fates.push({ name, fate, now: fate === 'replaced' ? String(successor?.name) : null });
  }
  return fates;
}
