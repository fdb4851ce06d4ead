import { createRequire } from 'node:module';
import path from 'node:path';
import { suiteId } from '../../src/settings/identity.js';
import { readPlan, shardOf } from '../../src/shards/split.js';
import { longTailed, slowestShard } from '../support/file-times.js';
import { folder, ROOT } from '../support/files.js';
import { gate } from './measure.js';

const SEEDS = 20;
const Sequencer = createRequire(ROOT + path.sep)('@jest/test-sequencer').default;

/** The built action in plan mode, on a history that has five samples of each file. */
async function planned(files, shards) {
  const samples = [...files].map(([file, ms]) => [file, Array(5).fill(ms)]);
  const times = { files: Object.fromEntries(samples), overheadMs: [0], workers: [1] };
  const suite = { label: 'unit', runs: [], tests: [], latest: [], times };
  const history = { version: 1, gates: { [suiteId('unit', { name: 'CI' })]: suite } };
  const cwd = folder({ 'history.json': JSON.stringify(history) });
  const inputs = { mode: 'plan', name: 'unit', history: 'history.json', shards };
  const { ms, result } = await gate(inputs, { passed: 'true' }, { cwd });
  return { ms, text: result.plan.text, plan: readPlan(result.plan.text) };
}

/** By how many percent the slowest shard is over a bound that no split can beat. */
function excess(files, count, shardOfFile) {
  const times = [...files.values()];
  const bound = Math.max(times.reduce((sum, ms) => sum + ms) / count, ...times);
  return 100 * (slowestShard(files, shardOfFile) / bound - 1);
}

function byJest(files, shardCount) {
  const context = { config: { rootDir: '/' } };
  const tests = [...files.keys()].map((file) => ({ path: `/${file}`, context }));
  const shards = Array.from({ length: shardCount }, (_, at) =>
    new Sequencer({})
      .shard(tests, { shardIndex: at + 1, shardCount })
      .map((test) => [test.path.slice(1), at]),
  );
  const all = new Map(shards.flat());
  return (file) => all.get(file);
}

export async function shards(report) {
  const found = { plan: [], jest: [], hash: [] };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const files = longTailed(200, seed);
    const { plan } = await planned(files, 8);
    found.plan.push(excess(files, 8, (file) => shardOf(file, plan)));
    found.jest.push(excess(files, 8, byJest(files, 8)));
    found.hash.push(excess(files, 8, (file) => shardOf(file, { count: 8, placed: {} })));
  }
  const mean = (list) => list.reduce((sum, one) => sum + one) / list.length;
  report(
    '200 files in 8 shards: the plan over the best possible, at worst',
    Math.max(...found.plan),
    5,
    '%',
  );
  for (const [name, list] of Object.entries(found))
    report(`${name}, on average`, mean(list), Infinity, '%');

  const files = longTailed(20_000, 1);
  for (const wish of [8, 64, 256, '5m']) {
    const { ms, text, plan } = await planned(files, wish);
    const what = `20,000 files, \`shards: ${wish}\`, giving ${plan.count}`;
    report(`${what}: time`, ms / 1000, 2, ' s');
    report(`${what}: size`, text.length / 1024, 16, ' KiB');
    report(
      `${what}: over the best possible`,
      excess(files, plan.count, (file) => shardOf(file, plan)),
      5,
      '%',
    );
  }
}
