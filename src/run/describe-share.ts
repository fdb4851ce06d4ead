import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { gateAttempts, isFull } from '../gate/evidence.js';
import type { GateRun } from '../gate/loop.js';
import type { Tally } from '../gate/tally.js';
import type { Test } from '../gate/tests.js';
import type { Share } from '../result/shards.js';
import { digestOf } from '../shards/digest.js';
import { unitOfPath } from './shard.js';

function unitFinder(root: string, cwd: string): (test: Test) => string {
  const units = new Map<string, string>();
  return ({ file = '' }) => {
    let unit = units.get(file);
    if (unit === undefined) {
      const whole = path.resolve(cwd, file);
      const real = existsSync(whole) ? realpathSync.native(whole) : whole;
      units.set(file, (unit = unitOfPath(path.relative(root, real).replaceAll(path.sep, '/'))));
    }
    return unit;
  };
}

/** What a shard ran: from the attempt that passed, or else from one that got to its end. */
export function describeShare(
  { decision, evidence }: GateRun,
  tally: Tally,
  { root, cwd, isAll }: { root: string; cwd: string; isAll: boolean },
): Share | undefined {
  const full = gateAttempts(evidence).filter(isFull);
  const attempt = decision.passed
    ? decision.proof
    : (full.find(({ run }) => run?.complete) ?? full[0]);
  if (!attempt?.share) return undefined;
  const { own, left, unsplit, idle, runnerMs } = attempt.share;
  const unitOf = unitFinder(root, cwd);
  const passed = new Map<string, number>();
  const [shared, borrowed] = [
    { passed: 0, skipped: 0 },
    { passed: 0, skipped: 0 },
  ];
  for (const [name, test] of tally.tests()) {
    const [unit, outcome] = [unitOf(test), tally.outcome(name, test)];
    if (tally.inSuite(name) === 'passed') passed.set(unit, (passed.get(unit) ?? 0) + 1);
    if (own.has(unit) || (outcome !== 'passed' && outcome !== 'skipped')) continue;
    if (left.has(unit)) borrowed[outcome]++;
    else if (test.runner && unsplit.includes(test.runner)) shared[outcome]++;
  }
  return {
    files: Array.from(own, ([file, ms]) => ({
      file,
      durationMs: ms === undefined ? null : Math.round(ms),
      passed: passed.get(file) ?? 0,
    })),
    found: digestOf([...own.keys(), ...left.keys()]),
    own: digestOf([...own.keys()]),
    shared,
    borrowed,
    idle: evidence.rules.allowEmpty ? [] : [...idle, ...(attempt.run?.empty ? ['*'] : [])],
    durationMs: attempt.durationMs,
    runnerMs,
    isAll,
  };
}
