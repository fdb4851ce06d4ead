import { NO_PAST, recall } from '../../src/gate/memory.js';
import { parseHistory, pastOf } from '../../src/history/format.js';
import { recordRun } from '../../src/history/record.js';
import { MAIN, RULES } from './decisions.js';
import { play, shows } from './play.js';
import { seeded } from './suite.js';

const TESTS = 100;
const FLAKE_RATES = [0.01, 0.01, 0.02, 0.02, 0.02, 0.03, 0.03, 0.05];
const WARM_UP_RUNS = 100;
const HOUR_MS = 3_600_000;

const POLICIES = {
  'plain run': { rerunWhen: 'never' },
  'retry until green': { onFlaky: 'warn', stopOnPass: true },
  fail: { onFlaky: 'fail' },
  'allow-known': { onFlaky: 'allow-known' },
  'allow-known, stop-on-pass': { onFlaky: 'allow-known', stopOnPass: true },
  'allow-known, rerun-command': { onFlaky: 'allow-known', select: true },
};

/** One gate over tests that fail at these rates. Every policy meets the same luck. */
async function run(rates, seed, settings) {
  const random = seeded(seed);
  let suites = 0;
  const outcome = await play({ ...RULES, ...settings }, (_, selection) => {
    const marks = rates.map((rate, index) => [`t${index}`, rate && random() < rate ? 'F' : 'P']);
    const ran = marks.filter(([name]) => selection.length === 0 || selection.includes(name));
    suites += ran.length / TESTS;
    return shows(Object.fromEntries(ran));
  });
  return { ...outcome, suites };
}

/**
 * An hour apart: a run on the default branch, then a pull request. One in ten breaks a test, and
 * one in twenty makes a test fail 10% to 50% of the time. What gets in is not merged back.
 */
export async function simulate(pullRequests, seed) {
  const random = seeded(seed);
  const suite = Array.from({ length: TESTS }, (_, index) => FLAKE_RATES[index] ?? 0);
  const totals = { good: 0, bug: 0, flake: 0 };
  const rows = Object.keys(POLICIES).map((policy) => ({
    policy,
    goodBlocked: 0,
    bugsIn: 0,
    flakesIn: 0,
    suites: 0,
  }));
  let history = parseHistory(undefined);

  for (let hour = 0; hour < WARM_UP_RUNS + pullRequests; hour++) {
    const now = hour * HOUR_MS;
    const memoryAt = (origin) =>
      recall(history.gates.g ? pastOf(history.gates.g) : NO_PAST, origin, now);
    const origin = { ...MAIN, commit: `main-${hour}` };
    const { ledger, ...verdict } = await run(suite, Math.floor(random() * 2 ** 32), {
      memory: memoryAt(origin),
    });
    history = recordRun(history, {
      gate: { id: 'g', label: 'g' },
      origin,
      at: new Date(now),
      verdict,
      attempts: [],
      ledger,
    });
    if (hour < WARM_UP_RUNS) continue;

    const draw = random();
    const kind = draw < 0.1 ? 'bug' : draw < 0.15 ? 'flake' : 'good';
    const rates = [...suite];
    // A bug may land in a test that is already known to be flaky.
    if (kind === 'bug') rates[Math.floor(random() * TESTS)] = 1;
    if (kind === 'flake') rates[TESTS - 1 - Math.floor(random() * 50)] = 0.1 + 0.4 * random();
    totals[kind]++;

    const memory = memoryAt({
      ...MAIN,
      commit: `pull-${hour}`,
      branch: 'topic',
      pullRequest: { base: 'main' },
    });
    const luck = Math.floor(random() * 2 ** 32);
    for (const row of rows) {
      const { passed, suites } = await run(rates, luck, { memory, ...POLICIES[row.policy] });
      row.suites += suites;
      if (kind === 'good' && !passed) row.goodBlocked++;
      if (kind !== 'good' && passed) row[kind === 'bug' ? 'bugsIn' : 'flakesIn']++;
    }
  }
  return { totals, rows };
}
