import path from 'node:path';
import { expect, test } from '@jest/globals';
import { extentOf } from '../../../src/run/extent.js';
import { LANGUAGES } from '../languages.js';
import { machine, project, TOOLS } from '../machine.js';
import { gateOnPullRequest } from '../pull-request.js';
import { attached } from './yardstick.js';

const PYTEST = {
  PATH: `${TOOLS}/pytest-9/bin:${machine.PATH}`,
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
  PYTEST_PLUGINS: 'pytest_split.plugin,xdist.plugin',
};
const two = (name, text) => ({ [name.replace('*', 'a')]: text, [name.replace('*', 'b')]: text });
const JS = { 'package.json': '{}', ...two('*.test.js', `it('x', () => {});`) };
const NODE = two('*.test.js', `require('node:test')('x', () => {});`);
const PLAYWRIGHT = {
  'playwright.config.js': 'module.exports = { shard: { current: 1, total: 2 } };',
  ...two('*.spec.js', `require('@playwright/test').test('x', () => {});`),
};
const PYTHON = two('test_*.py', 'def test_x(): pass\ndef test_y(): pass\n');
const ADDOPTS = { ...PYTHON, 'pytest.ini': '[pytest]\naddopts = --splits 2 --group 1\n' };
const PROJECTS = {
  ...JS,
  'jest.config.js': `module.exports = { projects: [{ displayName: 'a' }, { displayName: 'b' }] };`,
};
const VITEST = 'vitest run --globals --no-cache';

/** The gate is shown another command, as when the real one is in a script. */
async function extentIn(files, command, matrix = {}) {
  const run = await attached(project(files), command, { env: PYTEST });
  expect([run.code, run.runs.length]).toEqual([0, 1]);
  return extentOf([run], { command: 'make test', matrix });
}

test.concurrent.each([
  ['jest --shard=1/2', 'by-file', false, JS],
  ['jest --shard=1/2', 'by-test', false, PROJECTS],
  ['jest --shard=1/1', false, false, JS],
  ['jest --changedSince=HEAD', false, true, JS],
  ['jest --findRelatedTests a.test.js', false, true, JS],
  [`${VITEST} --shard=1/2`, 'by-file', false, JS],
  [`${VITEST} --changed`, false, true, JS],
  ['vitest related --run --globals --no-cache a.test.js', false, true, JS],
  ['node --test --test-shard 1/2', 'by-file', false, NODE],
  ['NODE_OPTIONS="$NODE_OPTIONS --test-shard=1/2" node --test', 'by-file', false, NODE],
  ['node --test', false, false, NODE],
  ['playwright test', 'by-test', false, PLAYWRIGHT],
  ['playwright test --shard=1/1 --only-changed', false, true, PLAYWRIGHT],
  ['pytest', 'by-test', false, ADDOPTS],
  ['pytest -n 1', 'by-test', false, ADDOPTS],
  ['pytest', false, false, PYTHON],
])('`%s` is a shard: %s, and leaves tests out: %s', async (command, sharded, leaves, files) => {
  expect(await extentIn(files, command)).toEqual({ sharded, leavesTestsOut: leaves });
});

test.concurrent.each([
  ['mocha a.test.js', 'by-file', JS],
  ['mocha a.test.js --fgrep x', 'by-test', JS],
  ['pytest test_a.py', 'by-file', PYTHON],
  ['pytest test_a.py::test_x', 'by-test', PYTHON],
  ['pytest -n 1 -k test_x', 'by-test', PYTHON],
])('in a matrix with a shard key, `%s` is a shard %s', async (command, sharded, files) => {
  expect((await extentIn(files, command, { shard: 1 })).sharded).toBe(sharded);
});

test.concurrent('node runs a selected test outside the shard of its NODE_OPTIONS', async () => {
  const cwd = project(NODE);
  const tests = ['a', 'b'].map((name) => ({ file: path.join(cwd, `${name}.test.js`), title: 'x' }));
  const env = { NODE_OPTIONS: '--test-shard=1/2' };
  const { run } = await attached(cwd, 'node --test', { env, selection: { tests } });
  expect(run.tests.size).toBe(2);
});

test.concurrent('an old failure that pytest-split moves to another group is not new', async () => {
  const { file, tests } = LANGUAGES.pytest;
  const before = {
    [file('a')]: tests({ one: 'passes' }),
    [file('b')]: tests({ old: 'fails' }),
  };
  const change = { [file('c')]: tests({ two: 'passes', three: 'passes' }) };
  const inputs = { command: 'python -m pytest --splits 2 --group 1', diagnose: '5m', reruns: 1 };
  const { result } = await gateOnPullRequest('pytest', before, change, inputs, PYTEST);
  expect(result.tests.findings).toMatchObject([{ cause: 'BASE' }]);
});

const SUPPORT = { 'test/data.json': '{}' };
const LOST = { 'on-tests-lost': 'fail' };

test.concurrent.each([
  ['a script', { command: 'npm test' }],
  ['a list of files', { command: 'node --test $(ls test/*.js | head -1)', matrix: '{"shard":1}' }],
])('a file that %s moves to another shard is not lost', async (_, inputs) => {
  const suite = (name) => ({
    [`test/${name}.test.js`]: `require('node:test')('${name}', () => {});`,
  });
  const manifest = JSON.stringify({ scripts: { test: 'node --test --test-shard=1/2' } });
  const before = { 'package.json': manifest, ...suite('b') };
  const change = { ...suite('a'), ...SUPPORT };
  const run = await gateOnPullRequest('jest', before, change, { ...LOST, ...inputs });
  expect([run.verdict, run.result.checks.testsLost.fates]).toEqual(['GREEN passed ADVANCE', []]);
});

test.concurrent('a row that is dropped from a file which the shard ran is lost', async () => {
  const rows = (list) => ({
    'test/a.test.js': `for (const n of ${list}) describe(n, () => it('x', () => {}));`,
  });
  const inputs = { ...LOST, command: 'jest --shard=1/2' };
  const run = await gateOnPullRequest('jest', rows(`['a', 'b']`), rows(`['a']`), inputs);
  expect(run.verdict).toBe('RED blocked RETRY TESTS_LOST');
});
