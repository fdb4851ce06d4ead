import { describe, expect, test } from '@jest/globals';
import { LANGUAGES } from './languages.js';
import { gateOnPullRequest, short } from './pull-request.js';

describe.each(Object.keys(LANGUAGES))('with %s', (runner) => {
  const { file, tests, source, badSource, unfound } = LANGUAGES[runner];
  const at = (name, all) => ({ [file(name)]: tests(all) });
  const check = (before, change, inputs, env) =>
    gateOnPullRequest(
      runner,
      { ...at('z', { bystander: 'passes' }), ...before },
      change,
      inputs,
      env,
    );
  const followTests = ({ result }) =>
    Object.fromEntries(result.checks.testsLost.fates.map(({ name, fate }) => [short(name), fate]));
  const LOST = { 'on-tests-lost': 'fail' };

  test.concurrent('burn-in catches a new flake, and stops there', async () => {
    const run = await check({}, at('a', { x: 'flakes' }), { 'burn-in': 20 }, { FLAKE_AT: '4' });
    expect([run.verdict, run.outputs.attempts, run.outputs['tests-flaky']]).toEqual([
      'FAILED_FLAKY_TEST blocked RETRY',
      '1',
      '1',
    ]);
    expect(run.result.checks.burnIn).toMatchObject({ tests: 1, repeats: 3 });
  });

  test.concurrent(
    'each way to lose a test is caught, and a move or a replacement is not one',
    async () => {
      const expected = runner === 'pytest' ? 'xfail' : 'skip';
      const hidden = tests({ hidden: 'passes', away: 'passes' });
      const before = {
        ...at('a', {
          kept: 'passes',
          skipped: 'passes',
          expected: 'passes',
          commented: 'passes',
          moved: 'passes',
        }),
        ...at('b', { deleted: 'prices' }),
        ...at('c', { old: 'passes' }),
        [file('d')]: hidden,
      };
      const change = {
        ...at('a', {
          kept: 'passes',
          skipped: 'skip passes',
          expected: `${expected} fails`,
          commented: 'comment passes',
        }),
        [file('b')]: null,
        ...at('c', { fresh: 'passes', moved: 'passes' }),
        [file('d')]: null,
        [unfound]: hidden,
      };
      const run = await check(before, change, LOST);
      expect(run.verdict).toBe('RED blocked RETRY TESTS_LOST');
      expect(followTests(run)).toEqual({
        skipped: 'skipped',
        expected: 'skipped',
        commented: 'deleted',
        deleted: 'deleted',
        hidden: 'deleted',
        away: 'deleted',
        old: 'replaced',
        // A Go test's name holds its package, not its file.
        ...(runner !== 'go' && { moved: 'moved' }),
      });
    },
  );

  if (['jest', 'vitest', 'mocha'].includes(runner)) {
    test.concurrent('a `.only` loses the tests that it silences', async () => {
      const change = at('a', { x: 'only passes', y: 'passes' });
      const allowed = runner === 'vitest' && { command: 'vitest run --allowOnly' };
      const run = await check(at('a', { x: 'passes', y: 'passes' }), change, {
        ...LOST,
        ...allowed,
      });
      expect(followTests(run)).toEqual({
        y: 'skipped',
        ...(runner === 'mocha' && { bystander: 'skipped' }),
      });
    });
  }

  test.concurrent(
    'a quarantine entry that the change adds loses the test that it broke',
    async () => {
      const change = {
        ...source(2),
        'q.yml': '- { test: "*x", reason: later, until: 2999-01-01 }',
      };
      const run = await check(at('a', { x: 'prices' }), change, { ...LOST, quarantine: 'q.yml' });
      expect([run.verdict, followTests(run)]).toEqual([
        'RED blocked RETRY TESTS_LOST',
        { x: 'quarantined' },
      ]);
    },
  );

  test.concurrent.each([
    ['fails without the change', {}, 'prices anew', 'GREEN passed ADVANCE', ['x'], 0],
    ['does not load without it', badSource, 'prices anew', 'GREEN passed ADVANCE', [], 1],
    ['passes without it', {}, 'passes', 'RED blocked RETRY UNPROVEN', [], 0],
  ])('tests first, with a test that %s', async (_, before, x, verdict, failing, notLoading) => {
    const run = await check(before, { ...source(2), ...at('a', { x }) }, { 'tests-first': true });
    const found = run.result.checks.testsFirst;
    expect([run.verdict, found.failing.map(short), found.notLoading.length]).toEqual([
      verdict,
      failing,
      notLoading,
    ]);
  });

  test.concurrent('a change that touches no test file costs no run', async () => {
    const run = await check({}, source(2), { ...LOST, 'burn-in': 20 });
    expect([run.verdict, run.result.experiments]).toEqual(['GREEN passed ADVANCE', []]);
  });
});
