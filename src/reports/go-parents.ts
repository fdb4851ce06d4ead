import type { TestCase } from '../gate/tests.js';
import { parentsOf } from './parents.js';

// Go joins a subtest's name to its parent's with `/`, and a name may hold slashes of its own. So
// `TestAPI/GET_/users` may be the parent of `TestAPI/GET_/users/1`, or the row before it.

/** The titles of a test's parents, innermost first. */
export type Parents = (title: string) => string[];

/**
 * Exact, from the events of one package: only a test that is running, and is not paused, can start
 * a subtest. The shim, which cannot load this file, has the rule in runners/go/plugin/parents.cts.
 */
export class ParentsByEvents {
  private readonly running = new Set<string>();
  /** Only the tests whose titles mislead. */
  private readonly exceptions = new Map<string, string[]>();

  take(action: string, title: string): void {
    if (action === 'run') {
      const named = parentsOf(title, '/');
      // The last is the test function, whose name has no slash.
      const real = named.filter((name) => this.running.has(name) || name === named.at(-1));
      if (real.length < named.length) this.exceptions.set(title, real);
    }
    if (action === 'run' || action === 'cont') this.running.add(title);
    else if (['pause', 'pass', 'fail', 'skip'].includes(action)) this.running.delete(title);
  }

  readonly of: Parents = (title) => this.exceptions.get(title) ?? parentsOf(title, '/');
}

type Listed = Pick<TestCase, 'title' | 'outcome'> & { place: number };

/** Writers list tests as they start or as they end. A test function and its subtest show which. */
function listsParentsFirst(listed: Map<string, Listed>): boolean | undefined {
  for (const test of listed.values()) {
    const top = listed.get(parentsOf(test.title, '/').at(-1) ?? '');
    if (top?.outcome === test.outcome) return top.place < test.place;
  }
  return undefined;
}

/** As near as a JUnit report of one package shows them. gotestsum sorts its cases by outcome. */
export function parentsByListing(cases: Pick<TestCase, 'title' | 'outcome'>[]): Parents {
  const listed = new Map<string, Listed>();
  cases.forEach(({ title, outcome }, place) => {
    if (!listed.has(title)) listed.set(title, { title, outcome, place });
  });
  const parentsFirst = listsParentsFirst(listed);

  function isParent(outer: Listed, test: Listed): boolean {
    const [above] = parentsOf(outer.title, '/');
    if (above === undefined) return true;
    if (test.outcome === 'failed' && outer.outcome !== 'failed') return false;
    const isOrdered = outer.outcome === test.outcome && parentsFirst !== undefined;
    if (isOrdered && outer.place < test.place !== parentsFirst) return false;
    // Where its own name has a slash, it may be either. Taken for a parent, it could vanish unseen.
    return listed.has(above) || test.outcome === 'failed';
  }

  return (title) => {
    const test = listed.get(title);
    return parentsOf(title, '/').filter((name) => {
      const outer = listed.get(name);
      return outer && test && isParent(outer, test);
    });
  };
}
