import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from '../../support/files.js';
import { machine, project, TOOLS } from '../machine.js';
import { attached } from './yardstick.js';

const OWN = path.join(ROOT, 'node_modules');
const tool = (name) => path.join(TOOLS, name, 'node_modules');
const excuses = () => true;

/** Each suite has a test that fails if FAIL is set, and leaves a function of `lib` uncovered. */
const LIB = 'exports.used = () => 1;\nexports.unused = () => {\n  return 2;\n};\n';
const CASES = `it('passes', () => { lib.used(); });
  it('may fail', () => { if (process.env.FAIL) throw new Error('boom'); });`;
const COMMON = { 'package.json': '{}', 'lib.js': LIB };
const SUITE = `const lib = require('./lib.js'); ${CASES}`;
const NODE_SUITE = `const { it } = require('node:test'); ${SUITE}`;
const AT_EXIT = `process.on('exit', () => { process.exitCode = 1; });`;
const SETS_CODE = 'process.exitCode = 1;';
const THROWS = `throw new Error('broken');`;
const LATE = `setTimeout(() => { ${THROWS} }, 300);`;
const hook = (body) => ({ 'hook.js': `module.exports = async () => { ${body} };` });
const reporter = (method, body) => ({
  'reporter.js': `module.exports = class { ${method}() { ${body} } };`,
});

// `ways` are the ways in which a runner exits, as [name, command, more files]. `causes`, of the
// same shape, fail it whether or not a test fails.
const jest = (modules, guide) => ({
  runner: 'jest',
  modules,
  files: { ...COMMON, 'a.test.js': SUITE },
  ways: [
    ['by itself', 'node_modules/.bin/jest'],
    ['with --forceExit', 'node_modules/.bin/jest --forceExit --coverage'],
  ],
  causes: [
    ['a threshold', `--coverage --coverageThreshold='{"global":{"functions":100}}'`],
    [
      'a reporter',
      '--reporters=./reporter.js',
      reporter('getLastError', `return new Error('no');`),
    ],
    ['a teardown that throws', '--globalTeardown=./hook.js', hook(THROWS)],
    ['a teardown that sets the code', '--globalTeardown=./hook.js', hook(SETS_CODE)],
    ['a listener of exit', '--forceExit --globalTeardown=./hook.js', hook(AT_EXIT)],
    ['a late error', '--globalTeardown=./hook.js', hook(LATE)],
    [
      'an obsolete snapshot',
      '--ci',
      {
        '__snapshots__/a.test.js.snap': `// Jest Snapshot v1, ${guide}\n\nexports['gone 1'] = '1';\n`,
      },
    ],
  ].map(([name, flags, files]) => [name, `node_modules/.bin/jest ${flags}`, files]),
});

const VITEST = 'node_modules/.bin/vitest run --globals --no-cache';
const globalSetup = (body) => ({
  'vitest.config.mjs': `export default { test: { globalSetup: './setup.mjs' } };`,
  'setup.mjs': `export default () => { ${body} };`,
});
const vitest = (modules) => ({
  runner: 'vitest',
  modules,
  files: {
    'lib.js': 'export const used = () => 1;\nexport const unused = () => 2;',
    'a.test.js': `import * as lib from './lib.js'; ${CASES}`,
  },
  ways: [
    ['by itself', VITEST],
    ['with a threshold that is met', `${VITEST} --coverage --coverage.thresholds.functions=50`],
  ],
  causes: [
    ['a threshold', `${VITEST} --coverage --coverage.thresholds.functions=100`],
    ['a set-up that sets the code', VITEST, globalSetup(SETS_CODE)],
    ['a teardown that sets the code', VITEST, globalSetup(`return () => { ${SETS_CODE} };`)],
    [
      'a reporter',
      `${VITEST} --reporter=./reporter.mjs`,
      { 'reporter.mjs': `export default class { onTestRunEnd() { ${SETS_CODE} } }` },
    ],
    [
      'an unhandled error',
      VITEST,
      { 'b.test.js': `it('leaks', () => { Promise.reject(new Error('late')); });` },
    ],
  ],
});

const MOCHA = 'node_modules/.bin/mocha *.test.js';
const MOCKS = `it('mocks', () => {
  const fs = require('fs');
  for (const name of ['existsSync', 'openSync', 'readSync', 'writeSync']) fs[name] = () => false;
  process.hrtime.bigint = () => 0n;
  Date.now = () => 0;
});`;
const mocha = (modules) => ({
  runner: 'mocha',
  modules,
  files: { ...COMMON, 'a.test.js': SUITE },
  ways: [
    ['by itself', MOCHA],
    ['with --exit', `${MOCHA} --exit`],
    ['from a second process', `${MOCHA} --expose-gc`],
    ['with --parallel', `${MOCHA} --parallel --jobs 2`],
    ['after a test has mocked fs and the clock', MOCHA, { 'b.test.js': MOCKS }],
  ],
  causes: [
    ['a hook', MOCHA, { 'b.test.js': `after(() => { ${THROWS} });` }],
    ['a late error', MOCHA, { 'b.test.js': `after(() => { ${LATE} });` }],
    ['a listener of exit', `${MOCHA} --exit`, { 'b.test.js': AT_EXIT }],
  ],
});

const inNodeTest = (body) => ({ 'a.test.js': `${NODE_SUITE} it('more', () => { ${body} });` });
const node = (program, causes = []) => ({
  runner: 'node',
  files: { ...COMMON, 'a.test.js': NODE_SUITE },
  ways: [
    ['by itself', `${program} --test`],
    ['with --test-force-exit', `${program} --test --test-force-exit`],
    ['as a plain script', `${program} a.test.js`],
  ],
  causes: [
    ['a test that sets the code', `${program} --test`, inNodeTest(SETS_CODE)],
    ['a script that sets the code', `${program} a.test.js`, inNodeTest(SETS_CODE)],
    ['a listener of exit', `${program} --test`, inNodeTest(AT_EXIT)],
    ['a late error', `${program} --test`, inNodeTest(LATE)],
    ...causes,
  ],
});

const PLAYWRIGHT = 'node_modules/.bin/playwright test';
const playwright = {
  runner: 'playwright',
  files: { ...COMMON, 'a.test.js': `const { test: it } = require('@playwright/test'); ${SUITE}` },
  ways: [['by itself', PLAYWRIGHT]],
  causes: [
    ['a reporter', `${PLAYWRIGHT} --reporter=./reporter.js`, reporter('onEnd', THROWS)],
    ['a listener of exit', `${PLAYWRIGHT} --reporter=./reporter.js`, reporter('onEnd', AT_EXIT)],
    [
      'a teardown that throws',
      PLAYWRIGHT,
      { ...hook(THROWS), 'playwright.config.js': `exports.globalTeardown = './hook.js';` },
    ],
  ],
};

const TOX = `[tox]
no_package = true
[testenv]
system_site_packages = true
pass_env = FAIL
commands = python -m pytest
`;
const conftest = (text) => ({ 'conftest.py': `${text}\n` });
const pytest = (major, causes = []) => ({
  runner: 'pytest',
  env: { PATH: `${TOOLS}/pytest-${major}/bin:${machine.PATH}`, VIRTUALENV_NO_SEED: '1' },
  files: {
    'lib.py': 'def used():\n    return 1\ndef unused():\n    return 2\n',
    'test_a.py': `import lib, os
def test_passes(): lib.used()
def test_may_fail(): assert not os.environ.get("FAIL")
`,
  },
  ways: [
    ['by itself', 'pytest'],
    ['with a threshold that is met', 'python -m pytest --cov=lib --cov-fail-under=50'],
    ['from pytest.main', `python -c 'import pytest; raise SystemExit(pytest.main([]))'`],
    ['under xdist', 'pytest -n 2'],
    ['under tox', 'tox', { 'tox.ini': TOX }],
  ],
  causes: [
    ['a threshold', 'pytest --cov=lib --cov-fail-under=100'],
    ['a threshold with --no-cov-on-fail', 'pytest --cov=lib --cov-fail-under=100 --no-cov-on-fail'],
    [
      'a hook that sets the status',
      'pytest',
      conftest('def pytest_sessionfinish(session): session.exitstatus = 1'),
    ],
    ['a late error', 'pytest', conftest('def pytest_unconfigure(): raise OSError()')],
    ...causes,
  ],
});

const NODE = path.join(TOOLS, 'env/bin/node');
const RUNNERS = Object.entries({
  'jest 29': jest(tool('jest-29'), 'https://goo.gl/fbAQLP'),
  'jest 30': jest(OWN, 'https://jestjs.io/docs/snapshot-testing'),
  'vitest 4': vitest(tool('vitest-4')),
  'vitest 5': vitest(tool('vitest-5')),
  'mocha 11': mocha(tool('mocha')),
  'mocha 12': mocha(OWN),
  'node 20': node(path.join(TOOLS, 'node-20/bin/node')),
  'node 24': node(NODE, [
    ['a threshold', `${NODE} --test --experimental-test-coverage --test-coverage-functions=100`],
  ]),
  playwright,
  'pytest 8': pytest(8),
  'pytest 9': pytest(9, [
    [
      '--max-warnings',
      'pytest --max-warnings=0',
      { 'test_b.py': 'import warnings\ndef test_warns(): warnings.warn("old")\n' },
    ],
  ]),
});

const thenGoOn = (command) => `${command} && echo WENT ON`;
const ending = ({ code, log }) => ({ passed: code === 0, wentOn: log.includes('WENT ON') });
const WENT_ON = { passed: true, wentOn: true };
const STOPPED = { passed: false, wentOn: false };

describe.each(RUNNERS)('%s', (_, { runner, modules, files, env, ways, causes }) => {
  const start = (command, more, options) =>
    attached(project({ ...files, ...more }, modules), thenGoOn(command), { env, ...options });
  const failing = { env: { ...env, FAIL: '1' }, excuses };
  const stopAfter = [`${runner} `];
  const [[, usual]] = ways;

  for (const [way, command, more] of ways) {
    test.concurrent(`exits ${way} as it is told`, async () => {
      const excused = await start(command, more, failing);
      expect([ending(excused), excused.excusedCode]).toEqual([WENT_ON, 1]);
      const side = await start(command, more, { stopAfter: excused.starts });
      expect([ending(side), side.stopped, side.run.complete]).toEqual([STOPPED, true, true]);
    });
  }

  for (const [cause, command, more] of causes) {
    test.concurrent(`is not let off beside ${cause}`, async () => {
      const run = await start(command, more, failing);
      expect([ending(run), run.excusedCode]).toEqual([STOPPED, undefined]);
      expect(Object.values(run.outcomes)).toContain('passed');
    });
  }

  test.concurrent('keeps its code for a failure that is not quarantined', async () => {
    const run = await start(usual, {}, { ...failing, excuses: () => false });
    expect([run.code, run.run.complete]).toEqual([1, true]);
  });

  test.concurrent('stops a side run in which it has no test', async () => {
    const run = await start(usual, {}, { stopAfter, selection: {} });
    expect([ending(run), run.stopped, run.outcomes]).toEqual([STOPPED, true, {}]);
  });
});

test.concurrent('a side run goes on to its last runner, in whichever folder', async () => {
  const { files, env } = pytest(9);
  const cwd = project({
    ...COMMON,
    'a.test.js': SUITE,
    'py/lib.py': files['lib.py'],
    'py/test_a.py': files['test_a.py'],
  });
  const stopAfter = ['pytest py', 'mocha '];
  const run = await attached(cwd, thenGoOn(`(cd py; pytest) && ${MOCHA}`), { env, stopAfter });
  expect([ending(run), run.stopped, run.starts]).toEqual([STOPPED, true, stopAfter]);
});

test.concurrent('a plug-in that has given up still stops a side run', async () => {
  const cwd = project({ ...playwright.files, ...reporter('onEnd', '') });
  const env = { PW_TEST_REPORTER: path.join(cwd, 'reporter.js') };
  const run = await attached(cwd, thenGoOn(PLAYWRIGHT), { env, stopAfter: ['playwright '] });
  expect([ending(run), run.stopped]).toEqual([STOPPED, true]);
});

test.concurrent("a script that picks its own code after jest's API is not let off", async () => {
  const script = `require('jest').runCLI({}, ['.']).then(({ results }) => {
    if (!results.success) process.exit(1);
  });`;
  const cwd = project({ ...COMMON, 'a.test.js': SUITE, 'run.js': script });
  const run = await attached(cwd, thenGoOn('node run.js'), { env: { FAIL: '1' }, excuses });
  expect([ending(run), run.run.complete]).toEqual([STOPPED, true]);
});

test.concurrent.each([
  ['nyc', 50, WENT_ON],
  ['nyc', 100, STOPPED],
  ['c8', 50, WENT_ON],
  ['c8', 100, STOPPED],
])('%s applies a threshold of %i after mocha is let off', async (name, percent, expected) => {
  const cwd = project({ ...COMMON, 'a.test.js': SUITE }, tool('mocha'));
  const command = `node_modules/.bin/${name} --check-coverage --lines=0 --functions=${percent} ${MOCHA}`;
  const run = await attached(cwd, thenGoOn(command), { env: { FAIL: '1' }, excuses });
  expect([ending(run), run.excusedCode]).toEqual([expected, 1]);
});

test.concurrent('a test that feigns an exit does not get a side run past its end', async () => {
  const feigns = `it('feigns', () => { process.emit('beforeExit'); process.emit('exit', 0); });`;
  const cwd = project({ ...COMMON, 'a.test.js': feigns });
  const run = await attached(cwd, thenGoOn(MOCHA), { stopAfter: ['mocha '] });
  expect([ending(run), run.stopped]).toEqual([STOPPED, true]);
});

test.concurrent.each([
  [0, WENT_ON],
  [1, STOPPED],
])('a plug-in that adds %i to the status as syrupy does', async (code, expected) => {
  const { files, env } = pytest(9);
  const plugin = `from types import SimpleNamespace
def pytest_configure(config): config._syrupy = SimpleNamespace(finish=lambda: ${code})
def pytest_sessionfinish(session): session.exitstatus |= session.config._syrupy.finish()`;
  const cwd = project({ ...files, ...conftest(plugin) });
  const run = await attached(cwd, thenGoOn('pytest'), { env: { ...env, FAIL: '1' }, excuses });
  expect(ending(run)).toEqual(expected);
});
