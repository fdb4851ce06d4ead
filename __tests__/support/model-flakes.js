// A project whose tests feel conditions, for the real loop.
import { namePattern } from '../../src/settings/values.js';
import { drive, reporting } from './decisions.js';
import { model } from './model-project.js';
import { seeded } from './suite.js';

function ordered(tests, shuffle) {
  if (shuffle === undefined) return tests;
  const rank = ({ title }) =>
    seeded([...title].reduce((sum, c) => sum * 31 + c.charCodeAt(0), Math.ceil(shuffle / 2)))();
  return tests.toSorted((a, b) => (rank(a) - rank(b)) * (shuffle % 2 ? 1 : -1));
}

/**
 * Runs the gate on these tests. A test is `{ title, file, run }`. `run(now)` gives an error, a
 * `{ message, trace }` or nothing, where `now` has each condition's value by its kind, the `state`
 * of the process, the run's `number`, and `onBase`. `alter(seen, plan, number)` may change a run.
 */
export async function searchOn(
  tests,
  { hunt, changes, ...settings } = {},
  alter = () => undefined,
) {
  const all = tests.map((test) => ({ file: 'a.test.js', runner: 'jest', ...test }));
  const rules = {
    base: model({ changes }).base,
    select: true,
    diagnose: 60_000,
    whyNotUnder: () => undefined,
    hunt: hunt?.map((item) => (['known', 'changed'].includes(item) ? item : namePattern(item))),
    ...settings,
  };
  const run = await drive(rules, (plan, number) => {
    const under = [...(settings.under ?? []), ...(plan.under ?? [])];
    const now = Object.fromEntries(under.map(({ kind, value }) => [kind, value ?? true]));
    Object.assign(now, { state: new Set(), number, onBase: plan.fromBase !== undefined });
    const isSelected = ({ title, file }) =>
      plan.tests === 'all' ||
      plan.tests.files.includes(file) ||
      plan.tests.tests.some((one) => one.title === title);
    const cases = ordered(all.filter(isSelected), now.shuffle).flatMap(({ run: body, ...test }) =>
      (now.twice ? [undefined, true] : [undefined]).map((isRepeat) => {
        const error = body?.(now) || undefined;
        const text = typeof error === 'string' ? { message: error } : error;
        return { ...test, isRepeat, outcome: error ? 'failed' : 'passed', ...text };
      }),
    );
    const seen = reporting(cases);
    return alter(seen, plan, number) ?? seen;
  });
  const { searches = [] } = run.searched ?? {};
  return { ...run, searches, provoked: run.plans.filter(({ under }) => under) };
}

/** Of so many searches on a flake that nothing triggers, how many name a trigger all the same. */
export async function falseTriggers(rate, searches, seed, hunt) {
  const random = seeded(seed);
  let [made, wrong] = [0, 0];
  while (made < searches) {
    // It fails the first attempt and passes the second, so that each run is blocked for a flake.
    const run = ({ number }) => (number <= 2 ? number === 1 : random() < rate) && 'boom';
    const [search] = (await searchOn([{ title: 'other' }, { title: 'flake', run }], { hunt }))
      .searches;
    if (search) made++;
    if (search?.trigger) wrong++;
  }
  return wrong;
}
