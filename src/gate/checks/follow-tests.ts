import type { Comparison } from '../comparison.js';
import { withoutIds } from '../identity.js';
import { hasRun, testsIn, type NamedTest, type TestRun } from '../tests.js';
import type { TestChange } from '../vocabulary.js';

/** What became of a test that passed on the base. */
export interface FollowedTest {
  name: string;
  fate: TestChange;
  /** The test that it moved to or gave way to. Null for one that may be in another shard. */
  now: string | null;
}

export function isLost({ fate }: Pick<FollowedTest, 'fate'>): boolean {
  return fate !== 'moved' && fate !== 'replaced';
}

/** Tests that can each be claimed once, under any of their keys. */
class Newcomers {
  private readonly byKey = new Map<string, NamedTest[]>();
  private readonly claimed = new Set<NamedTest>();

  add(key: string, test: NamedTest): void {
    const tests = this.byKey.get(key) ?? [];
    tests.push(test);
    this.byKey.set(key, tests);
  }

  claim(key: string): NamedTest | undefined {
    const test = this.byKey.get(key)?.find((candidate) => !this.claimed.has(candidate));
    if (test) this.claimed.add(test);
    return test;
  }
}

/**
 * Follows each test of `passed`, a part of the base's run `before`, into the change's run.
 * `searched` says of a file whether `before` shows all that it held.
 */
export function followTests(
  passed: NamedTest[],
  runs: { before: TestRun; now: TestRun },
  comparison: Comparison,
  searched: (file: string) => boolean,
): FollowedTest[] {
  const { before, now } = runs;
  const { changes, fileOf, sharded, findIn } = comparison;
  const renamedTo = new Map(changes.map(({ path, renamedFrom = '' }) => [renamedFrom, path]));
  const newcomers = new Newcomers();
  for (const test of testsIn(now, (_, name) => !before.tests.has(name))) {
    const file = String(fileOf(test));
    if (!searched(file)) continue;
    newcomers.add(`title ${test.title}`, test);
    newcomers.add(`like ${file} ${withoutIds(test.title)}`, test);
    if (hasRun(test)) newcomers.add(`file ${file}`, test);
  }

  const fates: FollowedTest[] = [];
  const missing: NamedTest[] = [];
  // Moves are matched first, so that a moved test is not also taken for another's replacement.
  for (const test of passed) {
    const { name } = test;
    const same = now.tests.get(name);
    const moved = same ? undefined : newcomers.claim(`title ${test.title}`);
    const found = same ?? moved;
    if (!found) missing.push(test);
    else if (!hasRun(found)) fates.push({ name, fate: 'skipped', now: null });
    else if (moved) fates.push({ name, fate: 'moved', now: moved.name });
  }
  const fileNow = (test: NamedTest) => renamedTo.get(String(fileOf(test))) ?? String(fileOf(test));
  // So are names that differ only in an id or a time, before any test takes what is left.
  const successors = missing.map((test) =>
    newcomers.claim(`like ${fileNow(test)} ${withoutIds(test.title)}`),
  );
  const listed = new Set([...now.tests.values()].map(fileOf));
  for (const [index, test] of missing.entries()) {
    const { name } = test;
    const file = fileNow(test);
    const place = successors[index] ? undefined : findIn(file, test);
    const successor =
      successors[index] ?? (place === 'comment' ? undefined : newcomers.claim(`file ${file}`));
    const mayBeElsewhere =
      sharded && searched(file) && (!listed.has(file) || sharded === 'by-test');
    if (successor && !hasRun(successor)) fates.push({ name, fate: 'skipped', now: null });
    else if (successor) fates.push({ name, fate: 'replaced', now: successor.name });
    else if (place === 'code' && now.focused) fates.push({ name, fate: 'skipped', now: null });
    else
      fates.push({
        name,
        fate: place === 'code' && mayBeElsewhere ? 'moved' : 'deleted',
        now: null,
      });
  }
  return fates;
}
