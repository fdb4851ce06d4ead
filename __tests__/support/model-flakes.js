// A project whose tests feel conditions, for the real loop.
import { EARLY_TIMERS, pausesOf } from '../../src/gate/conditions.js';
import { CONTROL, patternOf } from '../../src/gate/triggers/patterns.js';
import { namePattern } from '../../src/settings/values.js';
import { drive, remembering, reporting } from './decisions.js';
import { model } from './model-project.js';
import { seeded } from './suite.js';

const [START_MS, SAMPLE_MS] = [300, 50];
const SPARED = { delays: undefined, early: undefined, held: undefined };

function ordered(tests, shuffle) {
  if (shuffle === undefined) return tests;
  const rank = ({ title }) =>
    seeded([...title].reduce((sum, c) => sum * 31 + c.charCodeAt(0), Math.ceil(shuffle / 2)))();
  return tests.toSorted((a, b) => (rank(a) - rank(b)) * (shuffle % 2 ? 1 : -1));
}

/**
 * Runs the gate on these tests. A test is `{ title, file, run }`. `run(now)` gives an error, a
 * `{ message, trace }` or nothing, where `now` has each condition's value by its kind, the `state`
 * of the process, the run's `number`, the `sample`'s, its `pattern`, `onBase`, and `has(file)` for the change's files.
 * `alter(seen, plan, number)` may change a run.
 */
export async function searchOn(
  tests,
  { hunt, changes, ...settings } = {},
  alter = () => undefined,
) {
  const all = tests.map((test) => ({
    file: 'a.test.js',
    runner: 'jest',
    durationMs: SAMPLE_MS,
    ...test,
  }));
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
    if (now.delays === EARLY_TIMERS) Object.assign(now, { early: true, delays: undefined });
    if (typeof now.pauses === 'string')
      Object.assign(now, {
        held: pausesOf(now.pauses).ms,
        holds: pausesOf(now.pauses).count,
        pauses: undefined,
      });
    now.hash = now.seed ?? plan.hashSeed?.toString();
    now.has = (file) => !plan.fromBase?.includes(file);
    const isSelected = ({ title, file }) =>
      plan.tests === 'all' ||
      plan.tests.files.includes(file) ||
      plan.tests.tests.some((one) => one.title === title);
    const cases = ordered(all.filter(isSelected), now.shuffle).flatMap(({ run: body, ...test }) =>
      Array.from({ length: now.twice ? 2 : Number(now.repeat ?? 1) }, (_, sample) => {
        const seed = now.seed && String(Number(now.seed) + sample);
        const pattern = patternOf({ plan }, sample);
        const spared = pattern === CONTROL && { ...SPARED, clock: now.clock && '+30s' };
        const own = { ...now, sample, seed, pattern, ...spared };
        const error = body?.(own) || undefined;
        const text = typeof error === 'string' ? { message: error } : error;
        return { ...test, isRepeat: sample > 0, outcome: error ? 'failed' : 'passed', ...text };
      }),
    );
    const seen = { ...reporting(cases), durationMs: START_MS + SAMPLE_MS * cases.length };
    return alter(seen, plan, number) ?? seen;
  });
  const { searches = [] } = run.searched ?? {};
  return { ...run, searches, provoked: run.plans.filter(({ under }) => under) };
}

/**
 * Of so many searches on a flake that no condition moves, how many name one all the same, or put
 * its rate down to the change. In a `bursty` one each process has a rate of its own, around that one.
 */
export async function falseTriggers(rate, searches, seed, { hunt, bursty } = {}) {
  const random = seeded(seed);
  const wrong = { triggers: 0, blame: 0 };
  for (let made = 0; made < searches;) {
    let own = rate;
    function run({ number, sample }) {
      if (bursty && sample === 0) own = random() < Math.sqrt(rate) ? Math.sqrt(rate) : 0;
      // It fails the first attempt and passes the second, so that each run is blocked for a flake.
      return (number <= 2 ? number === 1 : random() < own) && 'boom';
    }
    const changes = { 'a.js': 'modified' };
    const gate = await searchOn([{ title: 'other' }, { title: 'flake', run }], { hunt, changes });
    const [search] = gate.searches;
    if (search) made++;
    if (search?.trigger?.under.some(({ kind }) => kind !== 'repeat')) wrong.triggers++;
    if (gate.inquiry?.explanations[0].basis === 'flakier-here') wrong.blame++;
  }
  return wrong;
}

/** Of so many changes whose known flake fails the first attempt and a rerun, how many `allow-known` blocks. */
export async function relapses([onBase, here], changes, seed, settings) {
  const random = seeded(seed);
  const run = ({ number, has }) =>
    (number <= 4 ? number <= 2 : random() < (has('a.js') ? here : onBase)) && 'boom';
  const rules = {
    onFlaky: 'allow-known',
    changes: { 'a.js': 'modified' },
    ...remembering({ known: ['flake'] }),
    ...settings,
  };
  // What follows a block is of no interest here.
  const alter = (_, { purpose, under }) =>
    under?.some(({ kind }) => kind !== 'repeat') && purpose !== 'flake-rate'
      ? 'OUT_OF_TIME'
      : undefined;
  let blocked = 0;
  for (let made = 0; made < changes; made++)
    if (
      !(
        await searchOn(
          [{ title: 'flake', run: (now) => now.number !== 5 && run(now) }],
          rules,
          alter,
        )
      ).passed
    )
      blocked++;
  return blocked;
}
