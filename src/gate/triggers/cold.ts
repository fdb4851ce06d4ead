// The first attempt may be the only one to meet an empty database or cache outside the checkout.
import { unexcused } from '../findings.js';
import type { GateRun } from '../loop.js';

/** The flakes that failed in the first attempt and in no later run, by name. Null is the command. */
export function failedOnlyAtFirst({ decision, evidence }: GateRun): (string | null)[] {
  const [first, ...later] = evidence.attempts;
  if (decision.status !== 'FAILED_FLAKY_TEST' || first?.passed !== false) return [];
  const findings = unexcused(evidence);
  if (findings.length === 0) return later.every(({ passed }) => passed) ? [null] : [];
  return findings
    .filter(
      ({ outcome, flakes, attempts }) => outcome === 'flaky' && !flakes && attempts[0] === 'failed',
    )
    .map(({ failure }) => failure.name)
    .filter((name) => !later.some(({ run }) => run?.failures.has(name)));
}
