import { describe, expect, test } from '@jest/globals';
import { Quarantine } from '../../src/gate/quarantine.js';
import { namePattern } from '../../src/settings/values.js';
import { gate, quarantined, reporting, scopesOf, shows, told } from '../support/decisions.js';
import { bystanders, failingIn, gateOn } from '../support/model-project.js';

const DIAGNOSE = { diagnose: 1000 };
const changes = { src: 'modified', notes: 'modified' };
const summed = ({ status, cause, findings }) =>
  [status, cause, ...findings.map(({ diagnosis }) => diagnosis)].join(' ');

describe('a title that holds a seed is one test', () => {
  const seeded = (run, more = changes) => {
    let seed = 100;
    return {
      changes: more,
      suite: (has) => [...bystanders(2), { title: `parses seed=${++seed}f`, run: () => run(has) }],
    };
  };

  test('whose one failure counts once, and is traced to its file', async () => {
    const run = await gateOn(
      seeded((has) => has('src') && 'boom'),
      DIAGNOSE,
    );
    expect([summed(run), run.explanations[0].culprits]).toEqual([
      'REGRESSION CHANGE broken',
      ['src'],
    ]);
    expect(run.tally.counts()).toMatchObject({ passed: 2, failed: 1 });
  });

  test('which the base may have broken', async () => {
    expect(
      summed(
        await gateOn(
          seeded(() => 'boom'),
          DIAGNOSE,
        ),
      ),
    ).toBe('RED BASE broken');
  });

  test('which may flake', async () => {
    const run = await gateOn(seeded(failingIn(1)), { onFlaky: 'warn' });
    expect([run.passed, run.findings[0].diagnosis]).toEqual([true, 'flaky']);
  });

  test.each([true, false])('which proves a change, with selection %s', async (select) => {
    const project = seeded((has) => !has('src') && 'boom', { ...changes, 'a.test.js': 'modified' });
    const { checks } = await gateOn(project, { testsFirst: true, select });
    expect(checks.testsFirst).toMatchObject({ outcome: 'proved', failing: ['parses seed=101f'] });
  });

  test.each([
    ['skipped', { skip: true }, {}],
    ['quarantined', { run: () => 'boom' }, quarantined(['parses*'])],
  ])('which is lost if it is %s, beside a new one', async (fate, now, settings) => {
    let seed = 100;
    const suite = (has) => [
      { title: `parses ${++seed}`, ...(has('src') && now) },
      ...bystanders(1 + has('a.test.js')),
    ];
    const edits = fate === 'skipped' ? { ...changes, 'a.test.js': 'modified' } : changes;
    const run = await gateOn(
      { changes: edits, suite, ...quarantined([]) },
      { onTestsLost: 'fail', ...settings },
    );
    expect([run.reason, run.checks.testsLost.fates.map((one) => one.fate)]).toEqual([
      'TESTS_LOST',
      [fate],
    ]);
  });

  test('also under fail-fast, where a test that was not reached is not taken for it', async () => {
    const stops = (tests) => shows(tests, { complete: false });
    const same = await gate([stops({ 'seed 1': 'F' }), stops({ 'seed 2': 'F' })], { reruns: 1 });
    const shuffled = await gate([stops({ 'case 1': 'F' }), stops({ 'case 2': 'P', other: 'F' })], {
      reruns: 1,
    });
    expect([same, shuffled].map(summed)).toEqual(['RED  broken', 'RED  broken broken']);
  });

  test('but a number that the change edits makes another test', async () => {
    const suite = (has) => [
      has('src') ? { title: 'size 3', run: () => 'boom' } : { title: 'size 2' },
    ];
    const run = await gateOn({ changes, suite }, DIAGNOSE);
    expect(run.explanations[0].basis).toBe('not-on-base');
  });

  test.each([
    ['another word', { other: 'P' }],
    ['another word with a number', { 'seed pg16': 'P' }],
    ['two for one', { 'seed 2': 'P', 'seed 3': 'P' }],
  ])('and %s shows nothing of it', async (_, later) => {
    const run = await gate([shows({ 'seed 1': 'F' }), shows(later)], {
      onFlaky: 'warn',
      reruns: 1,
    });
    expect([run.passed, run.objection]).toEqual([false, 'not-shown-passing']);
  });
});

describe.each([
  ['pytest', (n) => `test_x[row${n}]`],
  ['go', (n) => `TestX/#0${n}`],
  ['go', (n) => `TestX/same${n ? `#0${n}` : ''}`],
  ['go', (n) => `TestX/row${n}`],
  ['pytest', (n) => `test_x[case-${n}]`],
  ['mocha', (n) => `holds row ${n} of the table`],
  ['maven', (n) => `x(String)[${n + 1}]`],
])('%s rows that are named by their place', (runner, title) => {
  const table = (fails) => {
    let turn = 0;
    const suite = (has) => {
      const bad = turn++ % 4;
      return [0, 1, 2, 3].map((n) => ({
        runner,
        title: title(n),
        run: () => n === bad && fails(has),
      }));
    };
    return { changes, suite };
  };

  test('hold one regression, wherever it turns up', async () => {
    const run = await gateOn(
      table((has) => has('src') && 'boom'),
      DIAGNOSE,
    );
    expect([summed(run), run.flaky, run.explanations[0].culprits]).toEqual([
      'REGRESSION CHANGE broken',
      false,
      ['src'],
    ]);
  });

  test('or two', async () => {
    let turn = 0;
    const suite = (has) => {
      const errors = [0, 1, 2, 3].map((n) => ['boom', 'crash'][(n + turn) % 4]);
      turn++;
      return errors.map((error, n) => ({
        runner,
        title: title(n),
        run: () => has('src') && error,
      }));
    };
    expect(summed(await gateOn({ changes, suite }, DIAGNOSE))).toBe(
      'REGRESSION CHANGE broken broken',
    );
  });

  test('but no flake, where the base has fewer', async () => {
    let turn = 0;
    const suite = (has) => {
      turn++;
      return [0, 1, 2, 3].map((n) => ({
        runner,
        title: title(n),
        run: () => (n + turn) % 4 <= Number(has('src')) && 'boom',
      }));
    };
    const { explanations } = await gateOn({ changes, suite }, DIAGNOSE);
    expect(explanations.map(({ cause }) => cause)).toEqual(['UNKNOWN', 'UNKNOWN']);
  });

  test('or one old failure', async () => {
    expect(
      summed(
        await gateOn(
          table(() => 'boom'),
          DIAGNOSE,
        ),
      ),
    ).toBe('RED BASE broken');
  });
});

describe('a row that stays in its place', () => {
  const rows = (letters, ids = ['row0', 'row1']) =>
    reporting(
      ids.map((id, n) => ({
        runner: 'pytest',
        title: `x[${id}]`,
        outcome: letters[n] === 'P' ? 'passed' : 'failed',
        message: letters[n],
      })),
    );

  test('is not taken for another that fails otherwise', async () => {
    const run = await gate([rows('FP'), rows('PE')], { reruns: 1 });
    expect(run.findings.map(({ diagnosis }) => diagnosis)).toEqual(['flaky', 'flaky']);
  });

  test('is flaky if the number of failing rows varies', async () => {
    const ids = ['row0', 'row1', 'row2'];
    const run = await gate([rows('FPP', ids), rows('PFF', ids)], { reruns: 1 });
    expect(run.findings.map(({ diagnosis }) => diagnosis)).toEqual(['flaky', 'flaky', 'flaky']);
  });

  test('is rerun alone if its number counts nothing', async () => {
    const both = rows('FP', ['utf8', 'utf16']);
    const run = await gate([both, both], { reruns: 1, select: true });
    expect([scopesOf(run), run.plans[1].tests.tests.length]).toEqual(['full selected', 1]);
  });

  test('does not lend its quarantine to another', async () => {
    const ids = ['row0', 'row1', 'other'];
    const run = await gate([rows('FPE', ids), rows('PFP', ids)], {
      reruns: 1,
      onFlaky: 'warn',
      ...quarantined(['x[row0]']),
    });
    expect(run.passed).toBe(false);
  });

  test("is neither the base's nor the change's if its neighbour fails alike on the base", async () => {
    const suite = (has) =>
      [0, 1].map((n) => ({
        runner: 'go',
        title: `T/#0${n}`,
        run: () => n === Number(has('src')) && 'boom',
      }));
    expect((await gateOn({ changes, suite }, DIAGNOSE)).cause).toBe('UNKNOWN');
  });
});

test('a test that only looks numbered is rerun alone', async () => {
  const attempt = shows({ 'step (1 of 2)': 'F', 'step (2 of 2)': 'P' });
  const run = await gate([attempt, attempt], { reruns: 1, select: true });
  expect([told(run), run.plans[1].tests.tests.length]).toEqual(['RED blocked after 2', 1]);
});

test('a quarantine entry may have a name as it is, or as a summary shows it', () => {
  const entries = ['uses hunter2', 'sends <secret>'].map((name) => ({
    test: namePattern(name),
    until: '2999-01-01',
  }));
  const quarantine = new Quarantine(entries, '2026-01-01', (name) =>
    name.replace('hunter2', '<secret>'),
  );
  const names = ['uses hunter2', 'sends hunter2', 'drops hunter2'];
  expect(names.map((name) => quarantine.covers({ name }, new Set(names)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a test that is skipped here is looked for by name, as the base may have it in another shard', async () => {
  const suite = (has) => [{ title: 'x', skip: has('a.test.js') }, { title: 'y' }];
  const otherShard = (seen, { tests, fromBase }) => {
    if (fromBase && !tests.tests.some(({ name }) => name === 'x'))
      seen.tests.value.tests.delete('x');
  };
  const run = await gateOn(
    { changes: { 'a.test.js': 'modified' }, suite, sharded: 'by-test' },
    { onTestsLost: 'fail' },
    otherShard,
  );
  expect(run.reason).toBe('TESTS_LOST');
});
