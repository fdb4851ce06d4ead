import { describe, expect, test } from '@jest/globals';
import { judgeAttempt } from '../../src/gate/attempt.js';
import { recurrenceIn } from '../../src/gate/causes/recurrence.js';
import { comparing, isExperiment } from '../../src/gate/plan.js';
import { BASE, CHANGE, filesFromBase, keyOfTree } from '../../src/gate/tree.js';
import { drive, gate, reporting, RULES, shows, told } from '../support/decisions.js';
import { bystanders, failingIn, gateOn, model } from '../support/model-project.js';

const COPY = { usesCopy: true, diagnose: 1000, rerunWhen: 'never' };
const changes = { s0: 'modified', s1: 'modified' };
const grounds = ({ inquiry }) => inquiry.explanations.map(({ basis }) => basis).join();
const inCopy = (shown) => (seen, plan) => (isExperiment(plan) ? shown(seen, plan) : seen);
const elsewhere = (more) => (seen, plan) => (plan.fromBase ? { ...seen, ...more } : seen);
const failing = (when) => ({
  changes,
  suite: (has) => [{ title: 'x', run: () => when(has) && 'boom' }],
});
const BROKEN = failing((has) => has('s1'));

describe('a failure has a cause only if the private copy has it too', () => {
  test.each(['never', 'always'])('with `rerun-when: %s`', async (rerunWhen) => {
    const rules = { ...COPY, rerunWhen };
    expect((await gateOn(BROKEN, rules)).explanations[0].culprits).toEqual(['s1']);
    for (const letter of ['P', 'E']) {
      const run = await gateOn(
        BROKEN,
        rules,
        inCopy(() => shows({ x: letter })),
      );
      expect([grounds(run), run.flaky, run.findings[0].diagnosis, run.count('base')]).toEqual([
        'differs-in-copy',
        false,
        'broken',
        0,
      ]);
    }
  });

  test('so a flake is one that also fails there', async () => {
    const flake = (...runs) => {
      const run = failingIn(...runs);
      return gateOn({ changes, suite: () => [...bystanders(9), { title: 'x', run }] }, COPY);
    };
    const [once, twice] = [await flake(1), await flake(1, 3)];
    expect([grounds(once), once.count('polluter'), grounds(twice)]).toEqual([
      'differs-in-copy',
      1,
      'flaky-here',
    ]);
  });

  const { base } = model({ changes });
  const command = (real, ...copies) =>
    drive({ ...COPY, base }, (plan, number) =>
      number === 1 ? { exitCode: 1, ...real } : { exitCode: 1, ...copies[number % copies.length] },
    );
  test.each([
    ['says the same', 'fails-on-base', 'wrong', [{ log: 'wrong' }]],
    ['has nothing to build', 'fails-on-base', 'building\nwrong', [{ log: 'wrong' }]],
    [
      'has a token of its own',
      'fails-on-base',
      'wrong\nab',
      [{ log: 'wrong\ncd' }, { log: 'wrong\nef' }],
    ],
    ['says something else', 'differs-in-copy', 'wrong', [{ log: 'no such folder' }]],
    ['says nothing', 'differs-in-copy', 'wrong', [{}]],
    ['ends otherwise', 'differs-in-copy', 'wrong', [{ log: 'wrong', exitCode: 7 }]],
    ['passes', 'differs-in-copy', 'wrong', [{ exitCode: 0 }]],
    ['passes at times', 'flaky-here', 'wrong', [{ exitCode: 0 }, { log: 'wrong' }]],
  ])('a command that %s there gives %s', async (_, ground, log, copies) => {
    const run = await command({ log }, ...copies);
    expect([grounds(run), run.flaky]).toEqual([ground, ground === 'flaky-here']);
  });

  test('what fails after the tests is not put down to the copy', async () => {
    const run = await command({ runners: ['mocha'] }, { exitCode: 0, stopped: true });
    expect(grounds(run)).toBe('after-the-tests');
  });
});

describe('a part of the change that stays', () => {
  const stays = (kind) => elsewhere({ stayed: [{ kind, path: 'it' }] });

  test.each([
    ['state', failing(() => true), 'change-stayed'],
    ['state', BROKEN, 'passes-on-base'],
    ['loaded', BROKEN, 'change-stayed'],
  ])('of the kind `%s` leaves a failure on the base unexplained', async (kind, project, ground) => {
    expect(grounds(await gateOn(project, COPY, stays(kind)))).toBe(ground);
  });

  const edited = (run) => ({
    changes: { 'a.test.js': 'modified', s0: 'modified' },
    suite: (has) => [{ title: 'x', run: () => run(has) }],
  });
  test.each([
    ['submodule', { onTestsLost: 'fail' }, () => false, null],
    ['submodule', { onTestsLost: 'fail' }, (has) => !has('s0') && 'boom', 'NOT_CHECKED'],
    ['loaded', { onTestsLost: 'fail' }, () => false, 'NOT_CHECKED'],
    ['submodule', { testsFirst: true }, () => false, 'NOT_CHECKED'],
  ])('of the kind `%s`, under %j', async (kind, rules, body, reason) => {
    const run = await gateOn(edited(body), rules, stays(kind));
    expect([run.reason, run.checks.notMade[0]?.stayed.path]).toEqual([
      reason,
      reason ? 'it' : undefined,
    ]);
  });
});

describe('a check in the private copy', () => {
  const LOST = { usesCopy: true, onTestsLost: 'fail', onTestsRewritten: 'ignore' };
  const editing = (suite, kind = 'modified') => ({ changes: { 'a.test.js': kind }, suite });
  const same = editing(() => [{ title: 'x' }]);
  const all = (outcome) => inCopy(() => reporting([{ title: 'x', file: 'a.test.js', outcome }]));

  test('needs no control if its runs pass', async () => {
    const run = await gateOn(same, LOST);
    expect([run.passed, run.count('control')]).toEqual([true, 0]);
  });

  test('stands once the change has passed there', async () => {
    const run = await gateOn(
      editing((has) => [{ title: 'x', run: () => !has('a.test.js') && 'boom' }]),
      LOST,
    );
    expect([run.passed, run.count('control')]).toEqual([true, 1]);
  });

  test.each([
    ['failed', LOST],
    ['skipped', LOST],
    ['failed', { usesCopy: true, burnIn: 2 }],
  ])('is not made if a test is %s there on both sides', async (outcome, rules) => {
    const run = await gateOn(same, rules, all(outcome));
    expect([run.reason, run.checks.notMade[0].why]).toEqual([
      'NOT_CHECKED',
      expect.stringContaining('private copy'),
    ]);
  });

  test("is set against the whole suite if the base's failing tests are gone", async () => {
    const suite = (has) => [
      { title: 'y', file: 'b.test.js' },
      ...(has('a.test.js') ? [] : [{ title: 'x', run: () => 'boom' }]),
    ];
    const run = await gateOn(editing(suite, 'deleted'), LOST);
    expect([run.reason, run.plans.at(-1)]).toMatchObject([
      'TESTS_LOST',
      { purpose: 'control', tests: 'all' },
    ]);
    const late = await gateOn(editing(suite, 'deleted'), LOST, (seen, { purpose }) =>
      purpose === 'control' ? 'TOTAL_TIMEOUT' : seen,
    );
    expect(late.checks.notMade).toMatchObject([{ why: 'TOTAL_TIMEOUT' }]);
  });

  test('is set against the changed tests if the base gave none', async () => {
    const run = await gateOn(same, LOST, (seen, plan) => (plan.fromBase ? { exitCode: 1 } : seen));
    expect(run.plans.at(-1)).toMatchObject({ purpose: 'control', tests: { files: ['a.test.js'] } });
  });
});

test('the steps of a command are learnt on the change before it runs whole on other files', async () => {
  const lacksSteps = (plans) => !plans.some(({ purpose }) => purpose === 'control');
  const { base } = model({ changes });
  const { plans } = await drive({ base, diagnose: 1000, reruns: 1, lacksSteps }, () => ({
    exitCode: 1,
  }));
  expect(plans.map(({ purpose }) => purpose)).toEqual(['first', 'rerun', 'control', 'base']);
});

describe('attempts between which files changed', () => {
  const after = (seen, changed, data = []) => ({ ...seen, writes: { changed, data } });
  const [F, P] = [shows({ a: 'F' }), shows({ a: 'P' })];

  test.each([
    ['show no flake', [after(F, ['s']), P, P], {}, 'RED blocked WORKSPACE_CHANGED after 1'],
    [
      'nor if the edit came later',
      [F, after(P, ['s']), P],
      {},
      'RED blocked WORKSPACE_CHANGED after 1',
    ],
    [
      'pass where a flake would',
      [after(F, ['s']), P, P],
      { onFlaky: 'warn' },
      'GREEN passed after 1',
    ],
    [
      'but not unchecked',
      [after(F, ['s']), P, P],
      { onFlaky: 'warn', burnIn: 1 },
      'RED blocked WORKSPACE_CHANGED after 1',
    ],
    [
      'keep a flake from before the edit',
      [F, P, after(P, ['s'])],
      {},
      'FAILED_FLAKY_TEST blocked after 2',
    ],
    ['keep a failure that lasts', [F, after(F, ['s']), F], {}, 'RED blocked after 3'],
    [
      'do not call what an edit broke flaky',
      [shows({ a: 'F', b: 'P' }), after(shows({ a: 'F', b: 'F' }), ['s']), F],
      {},
      'RED blocked after 1',
    ],
    [
      'do not count what each of them writes',
      [F, P, P].map((seen) => after(seen, ['d'], ['d'])),
      {},
      'FAILED_FLAKY_TEST blocked after 3',
    ],
    [
      'count what only some of them write',
      [after(F, ['d'], ['d']), after(P, [], ['d']), P],
      {},
      'RED blocked WORKSPACE_CHANGED after 1',
    ],
  ])('%s', async (_, attempts, rules, expected) => {
    const run = await gate(attempts, { reruns: 2, ...rules });
    expect([told(run), run.flaky]).toEqual([expected, expected.startsWith('FAILED_FLAKY')]);
  });
});

test('trees are equal by their value', () => {
  const hunk = (start) => ({ path: 'a', start });
  const mix = (files, ...starts) => keyOfTree({ kind: 'mix', files, hunks: starts.map(hunk) });
  expect(mix(['b', 'c'], 1, 5)).toBe(mix(['c', 'b'], 5, 1));
  const others = [CHANGE, BASE, { kind: 'commit', commit: 'a' }, { kind: 'commit', commit: 'b' }];
  expect(new Set([mix(['b'], 1), mix(['b'], 5), mix(['b']), ...others.map(keyOfTree)]).size).toBe(
    7,
  );
});

test('only the base and a mix have files from the base', () => {
  const trees = [CHANGE, BASE, { kind: 'mix', files: ['b'], hunks: [] }];
  const paths = [{ path: 'a' }, { path: 'b' }];
  expect(trees.map((tree) => filesFromBase(tree, paths).join())).toEqual(['', 'a,b', 'b']);
});

test('whether a failure came back is answered anew once the base is known', () => {
  const failing = (file) => reporting([{ title: 'x', suite: file, file, outcome: 'failed' }]);
  const [failure] = failing('new.js').tests.value.failures.values();
  const onBase = judgeAttempt(
    comparing('base', 'all', BASE),
    { ...failing('old.js'), runners: [] },
    RULES,
  );
  const { base: comparison } = model({ changes: { 'new.js': 'old.js' } });
  const facts = { rules: RULES, attempts: [], unfinished: [] };
  expect(
    [facts, { ...facts, comparison }].map((one) => recurrenceIn(onBase, failure, one)),
  ).toEqual(['absent', 'same-error']);
});
