import type { TestCase } from '../gate/tests.js';
import type { Collector } from './collector.js';

/** What Deno says of a parent that did nothing wrong itself. */
export const STEPS_FAILED = /^\d+ test steps? failed/;

/** The titles that the test's parents would have, innermost first. */
export function parentsOf(title: string, joint: string): string[] {
  const parts = title.split(joint);
  return parts
    .map((_, index) => parts.slice(0, index).join(joint))
    .slice(1)
    .reverse();
}

/**
 * For writers that list a parent beside its subtests. A parent that passed is a group, and one that
 * failed with a subtest is left out, unless `failedItself` says that it did. `joint` is what stands
 * between a parent's title and its subtest's, or gives a test's parents where titles cannot tell.
 */
export function addLeaves(
  cases: TestCase[],
  joint: string | ((test: TestCase) => string[]),
  tests: Collector,
  failedItself: (parent: TestCase) => boolean | 'perhaps',
): void {
  const blamed = new Map<string, boolean>();
  for (const test of cases) {
    const { suite, title, outcome } = test;
    for (const parent of typeof joint === 'string' ? parentsOf(title, joint) : joint(test)) {
      const key = `${suite}\0${parent}`;
      blamed.set(key, outcome === 'failed' || blamed.get(key) === true);
    }
  }
  for (const test of cases) {
    const failedBelow = blamed.get(`${test.suite}\0${test.title}`);
    if (failedBelow && test.outcome === 'failed') {
      const itself = failedItself(test);
      if (itself === 'perhaps') tests.markAmbiguous();
      if (itself !== true) continue;
    }
    if (failedBelow !== undefined && test.outcome === 'passed') test.kind = 'group';
    tests.add(test);
  }
}
