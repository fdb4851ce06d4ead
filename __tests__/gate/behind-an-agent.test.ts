import { expect, test } from '@jest/globals';
import { ranEveryTest } from '../../src/gate/attempt.js';
import { recall } from '../../src/gate/memory.js';
import { gate, MAIN, shows } from '../support/decisions.js';
import { gateOn } from '../support/model-project.js';

const started = (seen, more) => ({ ...seen, startedAll: true, ...more });

test.each([
  ['a pass', 0, true],
  ['a whole report', started(shows({ a: 'F', b: 'P' })), true],
  ['a step that did not start', shows({ a: 'F' }), false],
  ['fail-fast', started(shows({ a: 'F' }, { complete: false })), false],
  ['a file that does not load', started(shows({ a: 'O' })), false],
  ['a kill', started(shows({ a: 'F' }), { exitCode: null }), false],
  ['no report', started({ exitCode: 1 }), false],
])('every test has run, by %s: %#', async (_, seen, expected) => {
  const { attempts } = await gate([seen], { rerunWhen: 'never' });
  expect(attempts.map(ranEveryTest)).toEqual([expected]);
});

test.each([
  [{ checksFailures: true, onTestsLost: 'fail', testsFirst: true }, ['deleted']],
  [{ checksFailures: true }, undefined],
  [{ onTestsLost: 'fail' }, undefined],
])('a failure is checked for lost tests only behind an agent: %j', async (rules, fates) => {
  const project = {
    changes: { 'a.test.js': 'modified' },
    suite: (has) => [
      { title: 'x', run: () => 'boom' },
      ...(has('a.test.js') ? [] : [{ title: 'y' }]),
    ],
  };
  const run = await gateOn(project, { ...rules, rerunWhen: 'never' }, (seen) => started(seen));
  expect(run.checks?.testsLost.fates.map(({ fate }) => fate)).toEqual(fates);
  expect([run.reason, run.checks?.testsFirst]).toEqual([null, undefined]);
});

test('a test that fails in both versions is not rewritten, and one beside it can be', async () => {
  const project = {
    changes: { 'a.test.js': 'modified', 'a.js': 'modified' },
    suite: (has) => [
      { title: 'x', run: () => 'boom' },
      { title: 'y', run: () => (has('a.test.js') ? undefined : 'boom') },
    ],
  };
  const rules = { checksFailures: true, onTestsRewritten: 'fail', rerunWhen: 'never' };
  const { checks } = await gateOn(project, rules, (seen) => started(seen));
  expect(checks.rewritten.map(({ failure }) => failure.name)).toEqual(['y']);
});

test('a check in the private copy stands where every test fails in the checkout too', async () => {
  const project = {
    changes: { 'a.test.js': 'modified' },
    suite: (has) => [
      { title: 'x', run: () => 'boom' },
      ...(has('a.test.js') ? [] : [{ title: 'y' }]),
    ],
  };
  const rules = { checksFailures: true, usesCopy: true, onTestsLost: 'fail', rerunWhen: 'never' };
  const { checks } = await gateOn(project, rules, (seen) => started(seen));
  expect([checks.notMade, checks.testsLost.fates.length]).toEqual([[], 1]);
});

test.each([
  [['old'], { flaked: 1, runs: 1 }],
  [[], undefined],
])('a flake is known only from a merged commit: %j', (merged, known) => {
  const at = new Date(0).toISOString();
  const runs = [{ at, commit: 'old', branch: 'main', pullRequest: false, named: true }];
  const past = { runs, marks: new Map([['a', 'K']]), latest: () => undefined };
  expect(recall(past, { ...MAIN, merged: new Set(merged) }, 0).knownFlake('a')).toEqual(known);
});
