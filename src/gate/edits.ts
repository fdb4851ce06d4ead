// Attempts in somebody else's checkout, whose files may change from one to the next.
import { checksAskedFor } from './checks/checks.js';
import type { Attempt } from './attempt.js';
import { isFull, type Evidence } from './evidence.js';
import { findingsOf } from './findings.js';
import { noVerdict, type Decision } from './verdict.js';

/** What is left of the attempts once those on other files are set aside. */
export interface Edited {
  files: string[];
  attempts: Attempt[];
  decision: Decision;
}

/** For each attempt, the files that somebody else may have changed by its end. */
function editsIn(attempts: Attempt[]): string[][] {
  const isOwn = (file: string) => {
    const writers = attempts.filter(({ writes }) => writes?.data.includes(file));
    return writers.length > 1 && attempts.filter(isFull).every((one) => writers.includes(one));
  };
  return attempts.map(({ writes }) => writes?.changed.filter((file) => !isOwn(file)) ?? []);
}

/**
 * Attempts on different files show no flake. Undefined unless `decision`, which is that of them all,
 * or a finding rests on such a difference.
 */
export function acrossEdits(
  evidence: Evidence,
  decision: Decision,
  decideOn: (attempts: Attempt[]) => Decision,
): Edited | undefined {
  const edits = editsIn(evidence.attempts);
  const first = edits.findIndex(({ length }) => length > 0);
  const restsOnPass =
    decision.status === 'FAILED_FLAKY_TEST' || decision.reason === 'ORDER_DEPENDENT';
  if (first < 0 || edits.length === 1 || decision.reason === 'CANCELLED') return undefined;
  if (!restsOnPass && findingsOf(evidence).every(({ diagnosis }) => diagnosis === 'broken'))
    return undefined;

  const files = [...new Set(edits.flat())];
  const attempts = evidence.attempts.slice(0, Math.max(1, first));
  const early = decideOn(attempts);
  // Flaky or mended, it passes. But the checks would be of the files that the gate started with.
  if (!early.passed && decision.passed && checksAskedFor(evidence.rules).length === 0) {
    const { proof } = decision;
    const { status, reason } = proof;
    return { files, attempts: [proof], decision: { status, reason, passed: true, proof } };
  }
  const stands = !restsOnPass || early.status === 'FAILED_FLAKY_TEST';
  return { files, attempts, decision: stands ? early : noVerdict('WORKSPACE_CHANGED') };
}
