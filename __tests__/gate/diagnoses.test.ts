import { describe, expect, test } from '@jest/globals';
import { isSameError, saysAsMuch, signatureOf } from '../../src/gate/errors.js';
import { parseHistory, pastOf } from '../../src/history/format.js';
import { recordRun } from '../../src/history/record.js';
import { storedTests } from '../../src/history/redacted-names.js';
import { recall } from '../../src/gate/memory.js';
import {
  gate,
  MAIN,
  quarantined,
  remembering,
  reporting,
  scopesOf,
  shows,
  told,
} from '../support/decisions.js';

const full = (b) => shows({ a: 'P', b });
const alone = (b) => shows({ b });
const select = { select: true };
const warn = { ...select, onFlaky: 'warn' };
const known = {
  ...select,
  onFlaky: 'allow-known',
  ...remembering({ known: ['b', 'c'], base: { b: 'passed' } }),
};
const thrice = (attempt) => [attempt, attempt, attempt];

test.each([
  ['never passed', [full('F'), ...thrice(alone('F'))], select, 'broken', 'RED blocked after 4'],
  [
    'two full attempts differ',
    [full('F'), ...thrice(full('P'))],
    {},
    'flaky',
    'FAILED_FLAKY_TEST blocked after 4',
  ],
  [
    'one full attempt',
    [full('F'), ...thrice(alone('P'))],
    select,
    'passes-alone',
    'FAILED_FLAKY_TEST blocked after 4',
  ],
  [
    'two full attempts fail',
    [full('F'), ...thrice(alone('P')), full('F')],
    warn,
    'order-dependent',
    'RED blocked ORDER_DEPENDENT after 5',
  ],
  [
    'two runs alone differ',
    [full('F'), alone('F'), alone('F'), alone('P'), full('F')],
    { ...select, writesHistory: true },
    'flaky',
    'FAILED_FLAKY_TEST blocked after 5',
  ],
  [
    'own retries',
    [full('F'), alone('K'), alone('P'), alone('P')],
    select,
    'flaky',
    'FAILED_FLAKY_TEST blocked after 4',
  ],
  [
    'a known flake is never order-dependent',
    [full('F'), ...thrice(alone('P')), ...thrice(full('F'))],
    known,
    'passes-alone',
    'FAILED_FLAKY_TEST blocked after 7',
  ],
])('%s: %#', async (_, attempts, settings, diagnosis, verdict) => {
  const run = await gate(attempts, settings);
  expect([run.findings.map((finding) => finding.diagnosis), told(run)]).toEqual([
    [diagnosis],
    verdict,
  ]);
});

test('an order-dependent test counts as failed, and nothing is flaky', async () => {
  const run = await gate([full('F'), ...thrice(alone('P')), full('F')], warn);
  expect([run.tally.counts(), run.flaky]).toEqual([
    { passed: 1, failed: 1, flaky: 0, skipped: 0 },
    false,
  ]);
});

test('a test that passes in the suite and fails only beside the selected ones is no finding', async () => {
  const { findings } = await gate([full('F'), shows({ a: 'F', b: 'F' })], { ...select, reruns: 1 });
  expect(findings.map(({ name }) => name)).toEqual(['b']);
});

describe('history', () => {
  const stored = async (
    attempts,
    settings,
    history = parseHistory(''),
    origin = { ...MAIN, commit: 'old' },
  ) => {
    const { tally, decision } = await gate(attempts, { writesHistory: true, ...settings });
    const run = {
      gate: { id: 'g', label: 'g' },
      origin,
      at: new Date(),
      verdict: decision,
      attempts: [],
      tests: storedTests(tally),
    };
    return recordRun(history, run);
  };
  const memoryOf = (history) => recall(pastOf(history.gates.g), MAIN, Date.now());

  test.each(['fail', 'warn'])(
    'under %s a polluted test is stored as failing, and is no known flake',
    async (onFlaky) => {
      const memory = memoryOf(
        await stored([full('F'), ...thrice(alone('P')), full('F')], { ...select, onFlaky }),
      );
      expect([memory.knownFlake('b'), memory.base.resultOf('b')]).toEqual([undefined, 'failed']);
      expect((await gate([full('F')], { memory, rerunWhen: 'never' })).status).toBe('RED');
    },
  );

  test('a flake is confirmed in full before it becomes known', async () => {
    const memory = memoryOf(await stored([full('F'), ...thrice(alone('P')), full('P')], select));
    expect([memory.knownFlake('b'), memory.base.resultOf('b')]).toEqual([
      { flaked: 1, runs: 1 },
      'passed',
    ]);
  });

  test("knows a flake's error, and a pull request cannot teach it another", async () => {
    const once = { reruns: 1 };
    const first = await stored([full('F'), full('P')], once);
    const pull = { ...MAIN, branch: 'topic', pullRequest: { base: 'main' } };
    const memory = memoryOf(await stored([full('E'), full('P')], once, first, pull));
    const knows = async (letter) =>
      (await gate([full(letter), full('P')], { ...once, memory })).findings[0].knownError;
    expect([await knows('F'), await knows('E')]).toEqual([true, false]);
  });

  test('keeps the fields and words that it does not know', async () => {
    const old = await stored([full('F'), full('P')], { reruns: 1 });
    const { g } = old.gates;
    for (const part of [old, g, g.runs[0], g.tests[0]]) part.later = 1;
    g.runs[0].status = 'LATER';
    const next = await stored([full('P')], {}, parseHistory(JSON.stringify(old)));
    expect(next).toMatchObject({
      later: 1,
      gates: { g: { later: 1, runs: [{ later: 1, status: 'LATER' }, {}], tests: [{ later: 1 }] } },
    });
  });
});

describe('a flaky run passes only if every failed test passed in the passing attempt', () => {
  const settings = { onFlaky: 'warn', reruns: 1, allowEmpty: true, ...quarantined(['q']) };
  test.each([
    ['skipped since', [full('F'), full('S')]],
    ['in an empty rerun', [full('F'), shows({})]],
    ['in an empty rerun after a crash', [1, shows({})]],
    ['behind a quarantined failure', [shows({ q: 'P', b: 'F' }), shows({ q: 'F' })]],
    ['in a rerun that names no test', [full('F'), 0]],
  ])('not if it is %s', async (_, attempts) => {
    expect(await gate(attempts, settings)).toMatchObject({
      passed: false,
      objection: 'not-shown-passing',
    });
  });

  test('a suite that never has a test may be flaky and pass', async () => {
    expect((await gate([shows({}, { exitCode: 1 }), shows({})], settings)).passed).toBe(true);
  });

  test('`stop-on-pass` does not stop at a pass that proves nothing', async () => {
    const run = await gate([full('F'), full('S'), full('P')], {
      onFlaky: 'warn',
      stopOnPass: true,
    });
    expect(told(run)).toBe('FAILED_FLAKY_TEST passed after 3');
  });

  test.each([
    [[full('F'), full('P')], { onFlaky: 'fail' }, 'policy'],
    [[shows({ a: 'F' }), full('P')], { ...known, select: false }, 'unknown-flake'],
    [[shows({ b: 'F' }, { complete: false }), full('P')], known, 'unnamed-failure'],
    [[full('F'), shows({ a: 'F', b: 'P' })], { onFlaky: 'warn' }, 'no-full-pass'],
  ])('a block has its reason: %#', async (attempts, rules, objection) => {
    expect((await gate(attempts, { ...rules, reruns: 1 })).objection).toBe(objection);
  });
});

describe('the attempts after narrowed reruns', () => {
  const both = (b, c) => shows({ a: 'P', b, c });
  test.each([
    [
      'another error alone',
      [full('F'), alone('E'), alone('E'), full('P')],
      warn,
      'selected selected full',
      true,
    ],
    [
      'a known flake that fails alone',
      [full('F'), alone('F'), alone('F'), full('P')],
      known,
      'selected selected full',
      true,
    ],
    [
      'the same, with one rerun',
      [full('F'), alone('E'), full('P')],
      { ...known, reruns: 1 },
      'selected confirming',
      true,
    ],
    [
      'still failing in the suite',
      [full('F'), alone('E'), alone('E'), full('F')],
      known,
      'selected selected full',
      false,
    ],
    [
      'another known flake in the last rerun',
      [both('F', 'P'), alone('E'), alone('E'), both('P', 'F'), both('P', 'P')],
      known,
      'selected selected full confirming',
      true,
    ],
    [
      'another known flake in confirming',
      [both('F', 'P'), alone('P'), both('P', 'F'), both('P', 'P')],
      { ...known, stopOnPass: true },
      'selected confirming confirming',
      true,
    ],
    [
      'a new flake in confirming',
      [full('F'), alone('P'), shows({ a: 'F', b: 'P' })],
      { ...known, stopOnPass: true },
      'selected confirming',
      false,
    ],
    [
      'a crash in confirming',
      [full('F'), alone('P'), 1],
      { ...warn, stopOnPass: true },
      'selected confirming',
      false,
    ],
    [
      '`diagnose`, though nothing can pass',
      [full('F'), alone('P'), full('P')],
      { ...select, reruns: 1, diagnose: 1 },
      'selected confirming',
      false,
    ],
  ])('%s', async (_, attempts, settings, scopes, passed) => {
    const run = await gate(attempts, settings);
    expect([scopesOf(run), run.passed]).toEqual([`full ${scopes}`, passed]);
  });

  test('every error of a test is kept', async () => {
    const { findings } = await gate([full('F'), alone('E'), alone('E'), full('F')], select);
    expect(findings[0].others.map(({ message }) => message)).toEqual(['another error']);
  });

  test('a coverage threshold that a few tests miss fails none of them', async () => {
    const missed = shows({ b: 'P' }, { exitCode: 1 });
    const { attempts } = await gate([full('F'), ...thrice(missed), full('P')], warn);
    expect(attempts.map(({ passed }) => passed)).toEqual([false, true, true, true, true]);
  });
});

describe('tests of one name in two files', () => {
  const failing = (file) =>
    reporting(
      ['b.js', 'a.js', 'c.js'].map((own) => ({
        title: 'adds',
        file: own,
        outcome: own === file ? 'failed' : own === 'c.js' ? 'skipped' : 'passed',
      })),
    );
  const settings = { rerunWhen: 'never', ...quarantined(['adds (1 of 3)']) };

  test("an entry for one does not excuse the other's failure", async () => {
    const passes = async (file) => (await gate([failing(file)], settings)).passed;
    expect([await passes('a.js'), await passes('b.js')]).toEqual([true, false]);
  });

  test('are rerun together, so that they keep their numbers', async () => {
    const { plans } = await gate([failing('b.js'), failing('b.js')], { ...select, reruns: 1 });
    expect(plans[1].tests.tests.map(({ file }) => file).sort()).toEqual(['a.js', 'b.js', 'c.js']);
  });
});

test.each([
  ['no file /tmp/x1/a.txt after 12 ms', 'no file /home/b/c.txt after 1.5s', true],
  [String.raw`at C:\a\b.js:1`, 'at /a/b.js:22', true],
  [
    'object at 0x7f3a9c, id 3f2a1b4c-11aa-4bcd-9e00-0123456789ab',
    'object at 0x11ffee, id aaaa1111-2222-4333-8444-555566667777',
    true,
  ],
  ['expected true', 'expected false', false],
  ["KeyError: 'face'", "KeyError: 'feed'", false],
  ['TypeError: x', 'RangeError: x', false],
])('%j and %j are the same error: %s', (a, b, same) => {
  expect(signatureOf(a) === signatureOf(b)).toBe(same);
});

test.each([
  ['a\nb\nc', ['a\nb', 'b\na\nonce'], true],
  ['a', ['a\nb', 'a\nb'], false],
  ['a', ['a\na'], false],
  ['x\n'.repeat(20_000), [`start\n${'x\n'.repeat(20_000)}`], true],
])('one log says all that the others do: %#', (other, logs, expected) => {
  expect(saysAsMuch(other, logs)).toBe(expected);
});

test('a bare error is told apart by the end of its trace', () => {
  const at = (place) => ({
    message: 'AssertionError',
    trace: `>  assert ${place}\nE  AssertionError`,
  });
  const later = { ...at('a'), trace: `${at('a').trace}\n    at runNext (runner.js:1)` };
  expect([isSameError(at('a'), later), isSameError(at('a'), at('b'))]).toEqual([true, false]);
});
