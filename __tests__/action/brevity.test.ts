import { expect, test } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { action, exits, pullRequest } from '../support/entries.js';
import { nodeTests } from '../support/shards.js';
import { suite } from '../support/suite.js';

const always = { 'rerun-when': 'always' };
const logsIn = ({ summary }) => summary.match(/(?<=End of the log of attempt )\d/g).join();
const AUTO = { command: 'node --test', 'test-runner': 'auto', reruns: 1 };

test.concurrent.each([
  ['fails alike', 'echo "failed after ${BINARY_GATE_ATTEMPT}0 ms"; exit 1', '1'],
  ['passes', `echo attempt; ${exits(1, 0, 0, 0)}`, '1'],
  [
    'fails in a new way',
    'w=(- disk disk network network); echo "no ${w[$BINARY_GATE_ATTEMPT]}"; exit 1',
    '1,3',
  ],
])("a rerun's log is shown only if it adds something: one that %s", async (_, command, shown) => {
  expect(logsIn(await action({ ...always, command }))).toBe(shown);
});

test.concurrent('a named failure has one log, whatever else its reruns print', async () => {
  const { command, ...reports } = suite({ a: 'F' }, { a: 'F' });
  const noisy = `w=(- all some); echo "\${w[$BINARY_GATE_ATTEMPT]}"; ${command}`;
  expect(logsIn(await action({ ...always, ...reports, command: noisy, reruns: 1 }))).toBe('1');
});

test.concurrent.each([
  ['a pull request', pullRequest(), /Is it your change\?[^]*You may merge/],
  ['a push to another branch', { env: { GITHUB_REF: 'refs/heads/topic' } }, /Is it your change\?/],
  ['a push to main', {}, /Is it this push\?[^]*Nothing blocks/],
  [
    'a scheduled run',
    { env: { GITHUB_EVENT_NAME: 'schedule' } },
    /attempts\.\s+\S*What to do:\S* Nothing blocks/,
  ],
])('%s is spoken to as what it is', async (_, event, words) => {
  const inputs = { ...always, command: exits(1, 1, 0), reruns: 2, 'on-flaky': 'warn' };
  expect((await action(inputs, event)).summary).toMatch(words);
});

test.concurrent('a green summary names two tests of ten, and heads its table', async () => {
  const titles = Array.from({ length: 10 }, (_, n) => [
    `costs ${'abcdefghij'[n]}`,
    "if (require('./price.js') !== 2) throw new Error();",
  ]);
  const pull = pullRequestClone(
    { 'price.js': 'module.exports = 1;', ...nodeTests({ a: { old: '' } }) },
    {
      'price.js': 'module.exports = 2;',
      ...nodeTests({ a: { new: '' }, b: Object.fromEntries(titles) }),
    },
  );
  const { summary } = await action({ ...AUTO, 'tests-first': true, 'on-tests-lost': 'fail' }, pull);
  expect(summary).toMatch(/Tests first: `[^`]+`, `[^`]+` and 8 more fail without/);
  expect(summary).toMatch(/### Lost, moved and replaced tests\n\n\| Ran on the base/);
});

test.concurrent('a flake that burn-in finds shows the repeat in which it failed', async () => {
  const flaky = "if (process.env.BINARY_GATE_ATTEMPT === '3') throw new Error('unlucky');";
  const pull = pullRequestClone(nodeTests({ a: { a: '' } }), nodeTests({ b: { flaky } }));
  const { summary } = await action({ ...AUTO, 'burn-in': 5 }, pull);
  expect(summary).toMatch(/Flaky.*✅\W*✅\W*❌[^]*\| Burn-in \| ❌ 1 of 2 failed/);
});

test.concurrent('a pass that skips the test which it breaks says so first', async () => {
  const body = "if (require('./price.js') !== 1) throw new Error();";
  const pull = pullRequestClone(
    { 'price.js': 'module.exports = 1;', ...nodeTests({ a: { other: '', costs: body } }) },
    { 'price.js': 'module.exports = 2;', ...nodeTests({ a: { other: '', 'skip costs': body } }) },
  );
  const { summary } = await action({ ...AUTO, 'on-tests-lost': 'warn' }, pull);
  expect(summary).toMatch(
    /Passed, but tests were lost[^]*It fails on this change's code[^]*`on-tests-lost: fail` would block/,
  );
});
