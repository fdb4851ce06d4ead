import { NO_PAST, recall } from '../../src/gate/memory.js';
import { parseHistory, pastOf } from '../../src/history/format.js';
import { recordRun } from '../../src/history/record.js';
import { storedTests } from '../../src/history/redacted-names.js';
import { MAIN } from './decisions.js';
import { gateOn } from './model-project.js';
import { seeded } from './suite.js';

const TESTS = 100;
const TESTS_PER_FILE = 10;
const FLAKE_RATES = [0.01, 0.01, 0.02, 0.02, 0.02, 0.03, 0.03, 0.05];
const WARM_UP_RUNS = 100;
const HOUR_MS = 3_600_000;
const SOURCES = ['a.js', 'b.js', 'c.js', 'd.js'];
const SUITE = Array.from({ length: TESTS }, (_, index) => FLAKE_RATES[index] ?? 0);

const narrowed = { onFlaky: 'allow-known', select: true };
const POLICIES = {
  'plain run': { rerunWhen: 'never' },
  'retry until green': { onFlaky: 'warn', stopOnPass: true },
  fail: { onFlaky: 'fail' },
  'allow-known': { onFlaky: 'allow-known' },
  'allow-known, stop-on-pass': { onFlaky: 'allow-known', stopOnPass: true },
  'allow-known, narrowed reruns': narrowed,
  'allow-known, narrowed reruns, burn-in: 20': { ...narrowed, burnIn: 20 },
  'fail, narrowed reruns, diagnose': { select: true, diagnose: Infinity },
};

const fileOf = (index) => `${Math.floor(index / TESTS_PER_FILE)}.test.js`;

/** One gate over a change. `fault` gives one test another failure rate, once its file is changed. */
function run({ fault, edited = [] }, seed, settings) {
  const random = seeded(seed);
  const suite = (has) =>
    SUITE.map((usual, index) => {
      const rate = fault?.index === index && has(fault.file) ? fault.rate : usual;
      return {
        title: `t${index}`,
        file: fileOf(index),
        run: () => rate && random() < rate && 'boom',
      };
    });
  const changes = Object.fromEntries([...SOURCES, ...edited].map((file) => [file, 'modified']));
  return gateOn({ changes, suite }, { select: false, ...settings });
}

/** Each change edits one test file. A new flake is in that file; a bug is in the source. */
function drawChange(random, number) {
  const draw = random();
  const edited = [fileOf((number * TESTS_PER_FILE) % TESTS)];
  if (draw >= 0.15) return { kind: 'good', edited };
  if (draw < 0.1) {
    // A bug may land in a test that is already known to be flaky.
    const index = Math.floor(random() * TESTS);
    return {
      kind: 'bug',
      edited,
      fault: { index, rate: 1, file: SOURCES[index % SOURCES.length] },
    };
  }
  const index = TESTS - 1 - Math.floor(random() * 50);
  const fault = { index, rate: 0.1 + 0.4 * random(), file: fileOf(index) };
  return { kind: 'flake', edited: [fault.file], fault };
}

/** The change is blamed for an old flake, the base for anything, or a file that did nothing. */
function blamesWrongly({ test, cause, polluters, culprits }, { fault }) {
  const isFaulty = test === `t${fault?.index}`;
  const isInnocent = (file) => file !== fault?.file;
  return (
    cause === 'BASE' ||
    (cause === 'CHANGE' && !isFaulty) ||
    polluters.length > 0 ||
    culprits.some(isInnocent)
  );
}

/**
 * An hour apart: a run on the default branch, then a pull request. One in ten breaks a test, and
 * one in twenty makes a test fail 10% to 50% of the time. What gets in is not merged back. Every
 * policy meets the same luck, and the real loop decides.
 */
export async function simulate(pullRequests, seed) {
  const random = seeded(seed);
  const totals = { good: 0, bug: 0, flake: 0, flakeRates: [] };
  const counters = { goodBlocked: 0, bugsIn: 0, flakesIn: 0, suites: 0, explained: 0, wrong: 0 };
  const rows = Object.keys(POLICIES).map((policy) => ({ policy, ...counters }));
  let history = parseHistory(undefined);

  for (let hour = 0; hour < WARM_UP_RUNS + pullRequests; hour++) {
    const now = hour * HOUR_MS;
    const memoryAt = (origin) =>
      recall(history.gates.g ? pastOf(history.gates.g) : NO_PAST, origin, now);
    const origin = { ...MAIN, commit: `main-${hour}` };
    const { tally, decision } = await run({}, Math.floor(random() * 2 ** 32), {
      memory: memoryAt(origin),
    });
    const gate = { id: 'g', label: 'g' };
    const finished = {
      gate,
      origin,
      at: new Date(now),
      verdict: decision,
      attempts: [],
      tests: storedTests(tally),
    };
    history = recordRun(history, finished);
    if (hour < WARM_UP_RUNS) continue;

    const change = drawChange(random, hour);
    const { kind } = change;
    totals[kind]++;
    if (kind === 'flake') totals.flakeRates.push(change.fault.rate);
    const pull = { commit: `pull-${hour}`, branch: 'topic', pullRequest: { base: 'main' } };
    const memory = memoryAt({ ...MAIN, ...pull });
    const luck = Math.floor(random() * 2 ** 32);
    for (const row of rows) {
      const { passed, testsRun, explanations } = await run(change, luck, {
        memory,
        ...POLICIES[row.policy],
      });
      row.suites += testsRun / TESTS;
      if (kind === 'good' && !passed) row.goodBlocked++;
      if (kind !== 'good' && passed) row[kind === 'bug' ? 'bugsIn' : 'flakesIn']++;
      if (explanations) row.explained++;
      if (explanations?.some((explanation) => blamesWrongly(explanation, change))) row.wrong++;
    }
  }
  return { totals, rows };
}
