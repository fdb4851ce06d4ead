import { describe, expect, test } from '@jest/globals';
import { drive, gate, quarantined, remembering, shows, told } from '../support/decisions.js';
import { bystanders, gateOn } from '../support/model-project.js';

const WARN = { onFlaky: 'warn', reruns: 1 };
const DIAGNOSE = { diagnose: 1000 };
const onBase = (more) => (seen, plan) => (plan.fromBase ? { ...seen, ...more(plan) } : seen);
const grounds = ({ explanations }) => explanations.map(({ basis }) => basis).join();

describe('a pass covers the whole suite', () => {
  const start = (tests, files = 0, name = 'pytest ') => ({ name, planned: { tests, files } });
  const planned = (...args) => ({ starts: [start(...args)] });

  test.each([
    ['leaves out a test that ran', shows({ a: 'F', b: 'P' }), shows({ a: 'P' })],
    ['skips one', shows({ a: 'F', b: 'P' }), shows({ a: 'P', b: 'S' })],
    [
      'plans fewer tests',
      shows({ a: 'F' }, { ...planned(2), complete: false }),
      shows({ a: 'P' }, planned(1)),
    ],
    [
      'plans fewer, and gets to another runner',
      shows({ a: 'F' }, planned(2)),
      shows({ a: 'P', z: 'P' }, { starts: [start(1), start(5)] }),
    ],
    ['plans fewer files', shows({ a: 'F' }, planned(0, 2)), shows({ a: 'P' }, planned(0, 1))],
    [
      'starts a runner less',
      shows({ a: 'F' }, { starts: [start(1), start(1)] }),
      shows({ a: 'P' }, { starts: [start(1)] }),
    ],
    ['has no report, after a crash that had one', shows({ a: 'P' }, { exitCode: 1 }), 0],
  ])('not if it %s', async (_, first, second) => {
    const run = await gate([first, second], WARN);
    expect([told(run), run.objection]).toEqual([
      'FAILED_FLAKY_TEST blocked after 2',
      'fewer-tests',
    ]);
  });

  test.each([
    [
      'gets further',
      shows({ a: 'F' }, { starts: [start(1)] }),
      shows({ a: 'P', b: 'P' }, { starts: [start(1), start(1)] }),
    ],
    ['has another id in a name', shows({ a: 'F', 'at 1': 'P' }), shows({ a: 'P', 'at 2': 'P' })],
    [
      'follows a build that broke',
      shows({ build: 'O' }, { starts: [start(0, 0, 'maven end')] }),
      shows({ a: 'P' }, { starts: [] }),
    ],
  ])('also if it %s', async (_, first, second) => {
    expect(told(await gate([first, second], WARN))).toBe('FAILED_FLAKY_TEST passed after 2');
  });

  test('not after a rerun that could not be undone', async () => {
    const attempts = [
      shows({ a: 'F' }),
      { ...shows({ a: 'P' }), unrestored: ['baseline'] },
      shows({ a: 'P' }),
    ];
    const run = await gate(attempts, { ...WARN, select: true });
    expect([told(run), run.objection]).toEqual([
      'FAILED_FLAKY_TEST blocked RESET_FAILED after 3',
      'after-unrestored',
    ]);
  });
});

test.each([
  [undefined, 'RED passed QUARANTINED after 1'],
  [0, 'RED passed QUARANTINED after 1'],
  [5, 'RED passed QUARANTINED after 1'],
  [1, 'RED blocked after 1'],
  [null, 'RED blocked after 1'],
])(
  'with a quarantined failure, and %s from the rest of the command: %s',
  async (restExitCode, verdict) => {
    const settings = { ...quarantined(['a']), rerunWhen: 'never', exitCodeMap: { 5: 'GREEN' } };
    expect(told(await gate([{ ...shows({ a: 'F' }), restExitCode }], settings))).toBe(verdict);
  },
);

test('a quarantine with no unexpired entry is empty', () => {
  const isEmpty = (until) => quarantined(['a'], until).quarantine.isEmpty;
  expect([isEmpty('2000-01-01'), isEmpty('2999-01-01')]).toEqual([true, false]);
});

describe('the restore', () => {
  const output = [{ kind: 'output', problem: 'dist' }];
  const isRebuilt = (plans) => plans.at(-1).purpose === 'rebuild';

  test.each([
    ['redoes it', (plans) => (isRebuilt(plans) ? [] : output), 'GREEN passed after 1'],
    ['does not', () => output, 'RED blocked RESET_FAILED after 1'],
  ])(
    "runs the command once more for the base's output, which %s",
    async (_, unrestored, verdict) => {
      const run = await gate([0, 1], { unrestored });
      expect([told(run), isRebuilt(run.plans), run.flaky]).toEqual([verdict, true, false]);
    },
  );

  test.each([0, 1])(
    'takes the verdict of exit code %i away if the checkout has changed',
    async (exitCode) => {
      const unrestored = () => [{ kind: 'moved', problem: 'HEAD' }, ...output];
      const run = await gate([{ exitCode, stoppedBy: 'WORKSPACE_CHANGED' }], {
        unrestored,
        ...DIAGNOSE,
      });
      expect([told(run), run.cause, run.rerun, run.plans.length]).toEqual([
        'RED blocked WORKSPACE_CHANGED after 1',
        'UNKNOWN',
        null,
        1,
      ]);
    },
  );

  test("runs after a planner's exception too", async () => {
    let restores = 0;
    const whyNot = () => {
      throw new Error('a bug');
    };
    const run = drive({ select: whyNot, unrestored: () => (restores++, []) }, () =>
      shows({ a: 'F' }),
    );
    await expect(run).rejects.toThrow('a bug');
    expect(restores).toBe(1);
  });
});

describe('a run that stops at the tests', () => {
  const passing = { ...shows({ a: 'P' }), runners: ['mocha'] };
  const settings = {
    ...DIAGNOSE,
    rerunWhen: 'never',
    reruns: 1,
    base: { changes: [], untracked: [], staleDependencies: [] },
  };

  test('says nothing of what fails after them', async () => {
    const run = await gate(
      [
        { ...passing, exitCode: 1 },
        { ...passing, stopped: true },
      ],
      settings,
    );
    expect([run.cause, run.inquiry.explanations[0].basis, run.flaky]).toEqual([
      'UNKNOWN',
      'after-the-tests',
      false,
    ]);
  });

  test('still compares a runner that fails by itself, as for its coverage', async () => {
    const missed = { ...passing, exitCode: 1 };
    const run = await gate([missed, missed, { ...passing, stopped: true }], settings);
    expect(run.cause).toBe('CHANGE');
  });
});

describe('tests that use a copy from before the swap', () => {
  const STALE = { builtBefore: ['dist/a.js'] };
  const changes = { 'a.js': 'modified', 'a.test.js': 'modified' };
  const project = (run) => ({
    changes,
    suite: (has) => [...bystanders(1), { title: 'x', run: () => run(has) }],
  });

  test('give no BASE, and cost no more runs on it than it takes to see that', async () => {
    const run = await gateOn(
      project(() => 'boom'),
      DIAGNOSE,
      onBase(() => STALE),
    );
    expect([grounds(run), run.count('base')]).toEqual(['built-before', 2]);
  });

  test('give it if the whole command builds anew', async () => {
    const alter = onBase(({ tests }) => (tests === 'all' ? { builtBefore: [] } : STALE));
    expect(
      grounds(
        await gateOn(
          project(() => 'boom'),
          DIAGNOSE,
          alter,
        ),
      ),
    ).toBe('fails-on-base');
  });

  test('name no culprit for a test that passes there', async () => {
    const run = await gateOn(
      project((has) => has('a.test.js') && 'boom'),
      DIAGNOSE,
      onBase(() => STALE),
    );
    expect([run.cause, run.explanations[0].culprits, run.count('culprit')]).toEqual([
      'CHANGE',
      [],
      0,
    ]);
  });

  test.each([
    [{ onTestsLost: 'fail' }, () => false],
    [{ testsFirst: true }, () => false],
    [{ testsFirst: true, ...remembering({ known: ['x'] }) }, (has) => !has('a.js') && 'boom'],
  ])('leave %j unchecked', async (settings, body) => {
    const run = await gateOn(
      project(body),
      settings,
      onBase(() => STALE),
    );
    expect([run.reason, run.checks.notMade[0].builtBefore]).toEqual(['NOT_CHECKED', 'dist/a.js']);
  });
});

test("reruns that found an attempt's leftovers do not stand for the runs alone", async () => {
  const project = { changes: { a: 'modified' }, suite: () => [{ title: 'x', run: () => 'boom' }] };
  const alter = (seen, { purpose }) => ({ ...seen, afterLeftovers: purpose === 'rerun' });
  expect((await gateOn(project, DIAGNOSE, alter)).count('alone')).toBe(3);
});

describe('where the change edits the scripts, and the base is stopped at its last runner', () => {
  const stays = { title: 'stays', file: 'a.test.js' };
  const lost = (changes, settings, more) =>
    gateOn(
      {
        changes: { Makefile: 'modified', ...changes },
        scripts: ['Makefile'],
        suite: () => [stays],
        ...more,
      },
      { onTestsLost: 'fail', ...settings },
      onBase(() => ({ stopped: true })),
    );

  test('a deleted test file that it did not reach is not passed over', async () => {
    expect((await lost({ 'i/b.test.js': 'deleted' })).reason).toBe('NOT_CHECKED');
    expect((await lost({ 'i/b.test.js': 'modified', 'old.js': 'deleted' })).passed).toBe(true);
  });

  test('nor are tests that history misses', async () => {
    const memory = remembering({ base: { stays: 'passed', gone: 'passed' }, commit: 'older' });
    expect((await lost({}, memory)).reason).toBe('NOT_CHECKED');
    expect((await lost({}, memory, { scripts: [] })).passed).toBe(true);
  });
});

test('a runner that resumes its last run earns no pass, unless it did so from the start', async () => {
  const [fresh, resumed] = [{ exitCode: 1 }, { exitCode: 1, resumed: true }];
  const pass = { exitCode: 0, resumed: true };
  expect((await gate([fresh, pass], WARN)).objection).toBe('fewer-tests');
  expect((await gate([resumed, pass], WARN)).passed).toBe(true);
});

describe('a check is not made', () => {
  const project = {
    changes: { src: 'modified', 'a.test.js': 'modified' },
    suite: (has) => [{ title: 'x', run: () => !has('src') && 'boom' }],
  };

  test('if a repeat fails before its tests, after one that stopped at them', async () => {
    const alter = (seen, _, number) =>
      number < 3 ? { ...seen, stopped: number === 2, runners: ['mocha'] } : { exitCode: 1 };
    const run = await gateOn(project, { burnIn: 5 }, alter);
    expect([told(run), run.count('burn-in')]).toEqual(['RED blocked NOT_CHECKED after 1', 2]);
  });

  test('if the changed tests give no result on the change', async () => {
    const run = await gateOn(
      project,
      { testsFirst: true, onTestsRewritten: 'ignore' },
      (seen, _, number) => (number === 3 ? { exitCode: 1 } : seen),
    );
    expect(run.reason).toBe('NOT_CHECKED');
  });

  test('and the gate breaks, if judging it does', async () => {
    const findIn = () => {
      throw new Error('unreadable');
    };
    const losing = {
      changes: { 'a.test.js': 'modified' },
      findIn,
      suite: (has) => [{ title: 'y' }, ...(has('a.test.js') ? [] : [{ title: 'x' }])],
    };
    await expect(gateOn(losing, { onTestsLost: 'fail' })).rejects.toThrow('unreadable');
  });
});
