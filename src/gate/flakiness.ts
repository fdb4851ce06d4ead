import { isFullPass, type Attempt, type FullPass } from './attempt.js';
import { resultIn } from './diagnosis.js';
import { gateAttempts, isFull, type Evidence } from './evidence.js';
import type { Finding } from './findings.js';
import { hasRun, type TestRun } from './tests.js';
import type { Objection } from './vocabulary.js';

/** No test is failed, and some failed in one of our attempts and passed in another. */
export function testsProvedFlaky(findings: Finding[]): boolean {
  return (
    findings.every((finding) => finding.outcome === 'flaky') &&
    findings.some((finding) => finding.attempts.includes('failed'))
  );
}

/**
 * Whether a run did all that an earlier one did or meant to. A name may hold an id or a time, so a
 * new test in a suite stands for one that has gone from it.
 */
function covers(run: TestRun, earlier: TestRun): boolean {
  const balance = new Map<string, number>();
  const add = (key: string, count: number) => balance.set(key, (balance.get(key) ?? 0) + count);
  for (const [name, test] of earlier.tests) {
    if (!test.kind && hasRun(test) && !hasRun(run.tests.get(name))) add(`suite ${test.suite}`, -1);
  }
  for (const [name, test] of run.tests) {
    if (hasRun(test) && !earlier.tests.has(name)) add(`suite ${test.suite}`, 1);
  }
  for (const [{ planned, starts = [] }, sign] of [
    [run, 1],
    [earlier, -1],
  ] as const) {
    add('tests', sign * (planned?.tests ?? 0));
    add('files', sign * (planned?.files ?? 0));
    for (const start of starts) add(`start ${start}`, sign);
  }
  return [...balance.values()].every((count) => count >= 0);
}

/** Why a full attempt that passed does not show that the flaky run may. */
export function doubtAbout(
  pass: Attempt,
  evidence: Evidence,
  findings: Finding[],
): Objection | null {
  const attempts = gateAttempts(evidence);
  const earlier = attempts.slice(0, attempts.indexOf(pass));
  const { run } = pass;
  const isShown =
    (!run?.empty || attempts.every((attempt) => attempt.run?.empty)) &&
    findings.every(({ failure }) => ['passed', 'flaky'].includes(resultIn(pass, failure)));
  if (!isShown) return 'not-shown-passing';
  const runs = earlier.filter(isFull).flatMap((attempt) => attempt.run ?? []);
  if (!runs.every((before) => run && covers(run, before))) return 'fewer-tests';
  return earlier.some(({ unrestored }) => unrestored?.length) ? 'after-unrestored' : null;
}

/** A full attempt that passed, ran the whole suite, and showed all that has failed passing. */
export function findProof(evidence: Evidence, findings: Finding[]): FullPass | undefined {
  return evidence.attempts
    .filter(isFullPass)
    .findLast((pass) => !doubtAbout(pass, evidence, findings));
}

/** What `on-flaky` has against these findings, supposing that a full attempt passes. */
export function policyObjection(evidence: Evidence, findings: Finding[]): Objection | null {
  const { onFlaky } = evidence.rules;
  if (onFlaky !== 'allow-known') return onFlaky === 'warn' ? null : 'policy';
  // A crash or a timeout is a flake without a name, so it cannot be a known one.
  const named = gateAttempts(evidence)
    .filter(isFull)
    .every((attempt) => attempt.passed || attempt.explained);
  if (!named) return 'unnamed-failure';
  const allKnown = findings.length > 0 && findings.every(({ flakes }) => flakes !== null);
  return allKnown ? null : 'unknown-flake';
}
