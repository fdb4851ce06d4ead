import type { SelectedTest } from '../protocol.js';
import { meanings, unique, USUAL_CONDITIONS, type Runner, type Wish } from '../runner.js';

/** Starts a selector that only `-k` takes, since its module is not found without discovery. */
const BY_PATTERN = '*';

function selectorsOf(tests: SelectedTest[]): string[] | undefined {
  const selectors = tests.map(({ selector }) => selector);
  const areSafe = selectors.every(
    (one): one is string => one !== undefined && !one.startsWith('-'),
  );
  return areSafe ? unique(selectors) : undefined;
}

/** `-k` takes a pattern without a `*` for any part of a name, so one stands in the last set. */
function exactly(name: string): string {
  const signs = Array.from(name);
  const last = signs.pop() ?? '';
  return `${signs.join('').replaceAll(/[*?[]/g, '[$&]')}[${last === '!' ? '*!' : `${last}*`}]`;
}

function argumentsFor(selectors: string[], pattern: (name: string) => string): string[] {
  return selectors.flatMap((one) =>
    one.startsWith(BY_PATTERN) ? ['-k', pattern(one.slice(BY_PATTERN.length))] : one,
  );
}

function typed({ tests, others, byFile }: Wish): string[] | undefined {
  const selectors = selectorsOf(tests);
  if (!selectors) return undefined;
  if (byFile) {
    // A script's own tests have no module in their selectors, and need no argument.
    const modules = selectors.map((one) => one.split('.').slice(0, -2).join('.'));
    return argumentsFor(unique(modules).filter(Boolean), (module) => `${module}.*`);
  }
  const isPlain = (name: string) =>
    /^[\w.]+$/.test(name) && !others.some(({ selector }) => selector?.includes(name));
  return argumentsFor(selectors, (name) => (isPlain(name) ? name : exactly(name)));
}

/** pytest's `attach` opens the way into Python for both. */
export const unittest: Runner = {
  command: 'python -m unittest',
  conditions: [...USUAL_CONDITIONS, 'delays', 'listing'],
  explain: meanings({
    1: 'a test failed, or the tests could not be loaded',
    2: 'its command line is wrong',
    5: 'it found no test',
  }),
  filter(tests) {
    const selectors = selectorsOf(tests);
    return selectors && argumentsFor(selectors, exactly);
  },
  typed,
};
