import { expect, test } from '@jest/globals';
import { extentOf } from '../src/run/extent.js';

const WHOLE = { runner: 'jest', scope: { wholeFiles: true } };
const extent = (command, { matrix = {}, runner, ...shown }) =>
  extentOf([{ runs: [], taskRuns: [], log: '', ...shown }], { command, matrix, runner });

test.each([
  ['npm test', {}, false],
  ['npm test -- --shard=1/2', {}, 'by-test'],
  ['npm test -- --shard=1/2', { runner: 'jest' }, 'by-file'],
  ['npm test', { matrix: { shard: 1 } }, 'by-test'],
  ['npm test', { matrix: { group: 'unit' } }, false],
  ['build --shard=1/2 && jest', { runs: [WHOLE] }, false],
  ['./split.sh --shard=1/2', { runs: [WHOLE], matrix: { index: 1 } }, 'by-file'],
  ['make', { runs: [WHOLE, { runner: 'rspec' }], matrix: { shard: '1/2' } }, 'by-test'],
])('`%s` with %j is a shard: %s', (command, shown, expected) => {
  expect(extent(command, shown).sharded).toBe(expected);
});

const TURBO = [{ tool: 'turbo' }];
const summary = (count) => `\u001b[1mCached:    ${count} cached\u001b[0m, 2 total\n`;

test.each([
  ['npm test', {}, false],
  ['jest --onlyChanged', {}, true],
  ['lint --changed && jest', { runs: [WHOLE] }, false],
  ['turbo test', { taskRuns: TURBO, log: summary(0) }, false],
  ['turbo test', { taskRuns: TURBO, log: summary(1) }, true],
  ['npm test', { log: summary(0) }, true],
  ['npm test', { log: ' NX   Successfully ran target test for 2 projects\n' }, true],
  ['./gradlew -q test', {}, true],
  ['./gradlew test', { taskRuns: [{ tool: 'gradle', cached: false }] }, false],
  ['make', { taskRuns: [{ tool: 'gradle', cached: true }] }, true],
])('`%s` with %j may leave tests out: %s', (command, shown, expected) => {
  expect(extent(command, shown).leavesTestsOut).toBe(expected);
});
