import { MARKS } from '../gate/memory.js';
import type { GateResult } from '../result/schema.js';
import type { Secrets } from '../secrets/secrets.js';
import type { PastTest } from './format.js';

export type Searched = Pick<GateResult, 'triggers' | 'flakeFixes'>;

/** Gives each flake the trigger that this run found. Only a witness can replace one, or drop it. */
export function withTriggers(
  tests: PastTest[],
  { triggers = [], flakeFixes = [] }: Searched,
  isWitness: boolean,
  secrets: Secrets | undefined,
): PastTest[] {
  const stored = (text: string) => secrets?.redact(text) ?? text;
  const found = new Map(triggers.map((one) => [stored(String(one.test)), one]));
  const fixed = new Set(
    flakeFixes.flatMap(({ test, outcome }) => (outcome === 'fixed' ? stored(test) : [])),
  );
  return tests.map((test) => {
    if (!test.marks.includes(MARKS.flaky) || (test.trigger && !isWitness)) return test;
    const trigger = found.get(test.name);
    if (!trigger) return fixed.has(test.name) ? { ...test, trigger: undefined } : test;
    const {
      condition,
      failed,
      runs,
      command,
      isWholeCommand,
      holdsInput = isWholeCommand,
    } = trigger;
    // History holds no input.
    const own = holdsInput ? null : stored(command);
    return { ...test, trigger: { condition, failed, runs, command: own } };
  });
}
