import type { Rules } from './rules.js';
import type { Objection } from './vocabulary.js';

export interface Flakiness {
  /** False after a crash or a timeout. That is a flake without a name, so it cannot be a known one. */
  isNamed: boolean;
  tests: string[];
}

/** What `on-flaky` has against a flaky run, be it in the reruns or in a burn-in. */
export function objectionTo(
  { isNamed, tests }: Flakiness,
  { onFlaky, memory }: Rules,
): Objection | null {
  if (onFlaky !== 'allow-known') return onFlaky === 'warn' ? null : 'policy';
  if (!isNamed) return 'unnamed-failure';
  return tests.length > 0 && tests.every((name) => memory.knownFlake(name))
    ? null
    : 'unknown-flake';
}
