import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { pullRequestClone, shallowClone } from '../support/clone.js';
import { folder, git } from '../support/files.js';
import { aggregate, legs, nodeTests, planOf } from '../support/shards.js';

// `a` and `c` are in the first shard, and `b` and `d` in the second.
const PLAN = planOf(2, { 'a.test.js': 1, 'b.test.js': 2, 'c.test.js': 1, 'd.test.js': 2 });
const SHARDS = { command: 'node --test', 'shard-plan': PLAN, reruns: 1 };
const GREEN = 'GREEN passed ADVANCE';
const price = (value) => ({ 'price.js': `module.exports = ${value};` });
const costs = (value) => `if (require('./price.js') !== ${value}) throw new Error('wrong price');`;

async function onPullRequest(before, change, inputs, more) {
  const pull = pullRequestClone({ ...price(1), ...before }, change);
  await more?.(pull);
  const runs = await legs(2, { ...SHARDS, ...inputs }, pull);
  expect(git(pull.cwd, 'status', '--porcelain')).toBe('');
  const result = runs.every(({ code }) => code === 0) ? 'success' : 'failure';
  const whole = await aggregate(runs, { jobs: JSON.stringify({ test: { result } }) }, pull);
  return { ...whole, runs, verdicts: [...runs, whole].map(({ verdict }) => verdict) };
}

describe('`on-tests-lost`', () => {
  const before = nodeTests({ a: { one: '', two: '' }, b: { three: '' } });
  const LOST = 'RED blocked RETRY TESTS_LOST';
  test.concurrent.each([
    [
      'a file renamed into another shard',
      { a: null, d: { one: '', two: '' } },
      GREEN,
      'moved,moved',
    ],
    [
      'a test moved to another shard',
      { a: { one: '' }, b: { two: '', three: '' } },
      GREEN,
      'moved',
    ],
    ['a test moved there and skipped', { a: { one: '' }, d: { 'skip two': '' } }, LOST, 'skipped'],
    ['a deleted file', { a: null }, LOST, 'deleted,deleted'],
    ["an edit to another shard's file", { b: { three: '', four: '' } }, GREEN, ''],
  ])('%s', async (_, change, verdict, fates) => {
    const run = await onPullRequest(before, nodeTests(change), { 'on-tests-lost': 'fail' });
    expect(run.verdicts.slice(0, 2)).toEqual([verdict, GREEN]);
    expect(run.result.checks.testsLost.fates.map(({ fate }) => fate).join()).toBe(fates);
    expect(run.summary.includes('Blocked: the change loses tests')).toBe(verdict === LOST);
  });

  test.concurrent(
    'a namesake that another shard had before does not stand for a deleted test',
    async () => {
      const run = await onPullRequest(
        nodeTests({ a: { one: '', works: '' }, b: { works: '' } }),
        nodeTests({ a: { one: '' }, b: { works: '// edited\n' } }),
        { 'on-tests-lost': 'fail' },
      );
      expect(run.verdicts.slice(0, 2)).toEqual([LOST, GREEN]);
    },
  );

  test.concurrent('two shards do not both claim one new test', async () => {
    const run = await onPullRequest(
      nodeTests({ b: { works: '' }, c: { works: '' } }),
      nodeTests({ a: { works: '' }, b: null, c: null }),
      { 'on-tests-lost': 'fail' },
    );
    expect(run.verdicts.slice(0, 2)).toEqual([LOST, GREEN]);
  });

  test.concurrent('a helper that is named like a test is checked in every shard', async () => {
    const user = "require('node:test')('one', { skip: require('./b.test.js') }, () => {});";
    const run = await onPullRequest(
      {
        'a.test.js': user,
        'b.test.js': 'module.exports = false;',
        ...nodeTests({ d: { two: '' } }),
      },
      { 'b.test.js': 'module.exports = true;' },
      { 'on-tests-lost': 'fail' },
    );
    expect(run.verdicts[0]).toBe(LOST);
  });

  test.concurrent.each([
    [2, GREEN],
    [0, LOST],
  ])(
    "history counts a shard's own tests, when the source makes %i of them",
    async (count, verdict) => {
      const history = path.join(folder(), 'history.json');
      const rows =
        "for (const row of ['x', 'y'].slice(0, require('./price.js'))) require('node:test')(row, () => {});";
      const files = {
        ...price(2),
        ...before,
        'c.test.js': `${rows}require('node:test')('z', () => {});`,
      };
      const learn = async ({ remote, base }) => {
        const onMain = { cwd: shallowClone(remote, base), env: { GITHUB_SHA: base } };
        await aggregate(await legs(2, SHARDS, onMain), { history }, onMain);
      };
      const change = { 'price.js': `module.exports = ${count}; // edited` };
      const run = await onPullRequest(files, change, { 'on-tests-lost': 'fail', history }, learn);
      expect(run.verdicts.slice(0, 2)).toEqual([verdict, GREEN]);
      expect(run.runs[1].result.experiments).toEqual([]);
    },
  );
});

describe('`tests-first`', () => {
  const before = nodeTests({ a: { one: '' }, b: { two: '' } });
  const UNPROVEN = 'RED blocked RETRY UNPROVEN';
  test.concurrent.each([
    [
      'one shard has the proof',
      { ...price(2), ...nodeTests({ c: { idle: '' }, d: { new: costs(2) } }) },
      GREEN,
      'proved',
    ],
    [
      'no changed test fails',
      { ...price(2), ...nodeTests({ d: { new: '' } }) },
      UNPROVEN,
      'none-fails',
    ],
    ['no test has changed', price(2), UNPROVEN, 'no-changed-test'],
    ['only tests have changed', nodeTests({ d: { new: '' } }), GREEN, 'exempt'],
  ])('is judged over the suite: %s', async (_, change, verdict, outcome) => {
    const run = await onPullRequest(before, change, { 'tests-first': 'true' });
    expect(run.verdicts).toEqual([GREEN, GREEN, verdict]);
    expect(run.result.checks.testsFirst.outcome).toBe(outcome);
    expect(run.runs.map(({ warnings }) => warnings)).toEqual(['', '']);
  });

  test.concurrent('with `warn` the aggregate only says so', async () => {
    const run = await onPullRequest(before, price(2), { 'tests-first': 'warn' });
    expect(run.verdict).toBe(GREEN);
    expect(run.warnings).toContain('adds or edits no test');
  });

  test.concurrent('the aggregate blocks if no shard could check it', async () => {
    const run = await onPullRequest(before, price(2), { 'tests-first': 'true', base: 'nowhere' });
    expect(run.verdicts).toEqual([GREEN, GREEN, 'RED blocked ESCALATE NOT_CHECKED']);
  });
});

test.concurrent(
  'a rewritten test is found by its own shard, and the other runs nothing for it',
  async () => {
    const run = await onPullRequest(
      nodeTests({ a: { one: '' }, b: { prices: costs(1) } }),
      { ...price(2), ...nodeTests({ b: { prices: costs(2) } }) },
      { 'on-tests-rewritten': 'fail', 'burn-in': 2 },
    );
    expect(run.verdicts.slice(0, 2)).toEqual([GREEN, 'RED blocked RETRY TESTS_REWRITTEN']);
    expect(run.runs[0].result.experiments).toEqual([]);
    expect(run.summary).toMatch(
      /Blocked: the change rewrites tests[^]*showed no flake[^]*b\.test\.js › prices/,
    );
  },
);

test.concurrent.each([
  ['CHANGE', 1, 'Your change broke'],
  ['BASE', 3, 'Not your change'],
])(
  "a shard's cause %s is the suite's, though its job has failed too",
  async (cause, expected, words) => {
    const before = nodeTests({ a: { one: '' }, b: { prices: costs(expected) } });
    const run = await onPullRequest(before, price(2), { diagnose: '2m' });
    expect(run.outputs.cause).toBe(cause);
    expect(run.summary).toContain(words);
  },
);

test.concurrent(
  '`hunt` searches in the shard that has the test, and the other does not complain',
  async () => {
    const zoned = "if (new Date(0).getTimezoneOffset() !== 0) throw new Error('zone');";
    const inputs = { ...SHARDS, hunt: 'zoned', diagnose: '10m' };
    const pull = pullRequestClone(nodeTests({ a: { one: '' }, b: { zoned } }), price(1));
    const runs = await legs(2, inputs, { ...pull, env: { ...pull.env, TZ: 'UTC' } });
    expect([runs[0].warnings, runs[0].result.experiments]).toEqual(['', []]);
    const { result } = await aggregate(runs, {}, pull);
    expect(result.triggers).toMatchObject([{ test: 'b.test.js › zoned', legs: ['unit (2/2)'] }]);
  },
);

test.concurrent(
  'an old failure is not blamed on the rename that moves it to another shard',
  async () => {
    const old = { prices: costs(3) };
    const before = nodeTests({ a: old, c: { one: '' } });
    const run = await onPullRequest(before, nodeTests({ a: null, b: old }), { diagnose: '2m' });
    expect(run.outputs.cause).toBe('BASE');
    expect(run.summary).toContain('The base ran the same shard');
  },
);
