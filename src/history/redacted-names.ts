// History holds a name only once it is redacted. The gate knows a test by its real one.
import type { Past } from '../gate/memory.js';
import type { Tally } from '../gate/tally.js';
import type { Secrets } from '../secrets/secrets.js';

export function askedByName(past: Past, { redact }: Secrets): Past {
  return {
    runs: past.runs,
    marks: { get: (name) => past.marks.get(redact(name)) },
    knowsErrors: (name, signatures) => past.knowsErrors(redact(name), signatures),
    triggerOf: (name) => past.triggerOf(redact(name)),
    latest(branch) {
      const found = past.latest(branch);
      return found && { ...found, resultOf: (name) => found.resultOf(redact(name)) };
    },
  };
}

export type StoredTests = Pick<Tally, 'findings' | 'inSuite'> & { names: string[] };

/** A run's tests, by the names that history has for them. */
export function storedTests(tally: Tally, secrets: Secrets | undefined): StoredTests {
  const real = new Map<string, string>();
  const stored = (name: string) => {
    const redacted = secrets?.redact(name) ?? name;
    if (redacted !== name) real.set(redacted, name);
    return redacted;
  };
  return {
    names: Array.from(tally.tests(), ([name]) => stored(name)),
    findings: new Map([...tally.findings].map(([name, finding]) => [stored(name), finding])),
    inSuite: (name) => tally.inSuite(real.get(name) ?? name),
  };
}
