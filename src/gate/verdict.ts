import { isFailure, isFullPass, type Attempt, type FullPass } from './attempt.js';
import { gateAttempts, onChange, isFull, type Evidence } from './evidence.js';
import { unexcused, type Finding } from './findings.js';
import { doubtAbout, findProof, policyObjection, testsProvedFlaky } from './flakiness.js';
import type { Interruption } from './plan.js';
import type { Objection, Reason, Status } from './vocabulary.js';

/** Run mode's verdict. One that passes carries the attempt that earned it. */
export type Decision = { status: Status; reason: Reason | null } & (
  { passed: true; proof: FullPass } | { passed: false; objection?: Objection }
);

export function noVerdict(reason: Reason): { status: 'RED'; passed: false; reason: Reason } {
  return { status: 'RED', passed: false, reason };
}

/** A kill says nothing of the tests, so it is never a regression. */
export function canRegress(first: Attempt): boolean {
  return isFailure(first) && first.reason !== 'PROCESS_KILLED';
}

function failure(first: Attempt, findings: Finding[], reason: Reason | null): Decision {
  const regressed = canRegress(first) && findings.some((test) => test.newFailure);
  return { status: regressed ? 'REGRESSION' : first.status, passed: false, reason };
}

function flaky(evidence: Evidence, findings: Finding[], reason: Interruption | null): Decision {
  const status = 'FAILED_FLAKY_TEST';
  const proof = findProof(evidence, findings);
  const objection = policyObjection(evidence, findings);
  if (proof && !objection && reason !== 'CANCELLED') return { status, passed: true, reason, proof };
  if (proof) return { status, passed: false, reason, objection: objection ?? undefined };
  const pass = evidence.attempts.findLast(isFullPass);
  const lacking = (pass && doubtAbout(pass, evidence, findings)) ?? objection ?? 'no-full-pass';
  const unrestored = lacking === 'after-unrestored' ? 'RESET_FAILED' : null;
  return { status, passed: false, reason: reason ?? unrestored, objection: lacking };
}

/** `interruption` is what ended the attempts before their time. */
export function decide(
  evidence: Evidence,
  rerunsGranted: boolean,
  interruption: Interruption | null,
): Decision {
  const [first] = evidence.attempts;
  const cancelled = interruption === 'CANCELLED';
  if (!first || (cancelled && !rerunsGranted)) return noVerdict(interruption ?? 'CANCELLED');
  if (isFullPass(first)) {
    return { status: first.status, passed: true, reason: first.reason, proof: first };
  }
  const findings = unexcused(evidence);
  if (!rerunsGranted) return failure(first, findings, interruption ?? first.reason);

  if (evidence.attempts.some(isFullPass) || testsProvedFlaky(findings)) {
    return flaky(evidence, findings, interruption);
  }
  if (interruption) return { status: 'FLAKY_POTENTIAL', passed: false, reason: interruption };
  const ordered = findings.some(({ diagnosis }) => diagnosis === 'order-dependent');
  return failure(first, findings, ordered ? 'ORDER_DEPENDENT' : first.reason);
}

/** Whether anything both failed and passed: the command, or a test. */
export function sawFlake(evidence: Evidence, findings: Finding[]): boolean {
  const full = onChange(evidence).filter(isFull);
  const failsInCopy = full.some(({ inCopy, passed }) => inCopy && !passed);
  const passedInFull = full.some(
    (one) => one.passed && !one.stopped && (!one.inCopy || failsInCopy),
  );
  const failedFirst = gateAttempts(evidence)[0]?.passed === false;
  return (failedFirst && passedInFull) || findings.some(({ outcome }) => outcome === 'flaky');
}
