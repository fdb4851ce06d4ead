import { expect, test } from '@jest/globals';
import { evaluate } from '../../src/gate/binary-gate.js';

const report = { score: 71, issues: [{ path: 'a.ts', message: 'unused', line: 3 }] };

test.each([
  [0, { status: 'GREEN' }],
  [1, { status: 'RED', exitCode: 1 }],
  [2, { status: 'REGRESSION', exitCode: 2 }],
  [3, { status: 'QUALITY', metrics: null }],
  [4, { status: 'RED', exitCode: 4 }],
  [255, { status: 'RED', exitCode: 255 }],
  [-1, { status: 'RED', exitCode: -1 }],
  [null, { status: 'RED', reason: 'PROCESS_KILLED' }],
])('exit code %s gives %j', (code, expected) => {
  expect(evaluate(code)).toStrictEqual(expected);
});

test.each([0, 1, 2, 3, null])('a quality report makes exit code %s QUALITY', (code) => {
  expect(evaluate(code, { qualityReport: report })).toStrictEqual({
    status: 'QUALITY',
    metrics: report,
  });
});

test.each([
  [5, { 5: 'GREEN' }, { status: 'GREEN' }],
  [0, { 0: 'RED' }, { status: 'RED', exitCode: 0 }],
  [2, { 2: 'RED' }, { status: 'RED', exitCode: 2 }],
  [9, { 9: 'REGRESSION' }, { status: 'REGRESSION', exitCode: 9 }],
  [1, { 1: 'QUALITY' }, { status: 'QUALITY', metrics: null }],
  [2, { 5: 'GREEN' }, { status: 'REGRESSION', exitCode: 2 }],
  [null, { 0: 'GREEN', null: 'GREEN' }, { status: 'RED', reason: 'PROCESS_KILLED' }],
])('exit code %s under the map %j gives %j', (code, exitCodeMap, expected) => {
  expect(evaluate(code, { exitCodeMap })).toStrictEqual(expected);
});

test.each(['green', 'FLAKY_POTENTIAL', undefined])(
  'a map to %s throws, even if unused',
  (status) => {
    expect(() => evaluate(0, { exitCodeMap: { 7: status } })).toThrow(/exit code 7.*GREEN, RED/);
  },
);
