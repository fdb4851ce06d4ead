import { findingsOf, type Evidence } from '../gate/findings.js';
import type { Tests } from '../gate/result.js';
import { commandFor } from '../runners/selection.js';
import type { Settings } from '../settings/settings.js';

const MAX_LOCATED = 1000;

/** The `tests` part of a run's result: the findings, where they are, and how to run them. */
export async function describeTests(
  evidence: Evidence,
  settings: Settings,
  workspace: string,
): Promise<Tests> {
  const { ledger } = evidence;
  const findings = findingsOf(evidence);
  if (findings.length > 0) {
    const { Locator } = await import('../reports/locate.js');
    const locator = new Locator(workspace, settings.workingDirectory);
    for (const finding of findings.slice(0, MAX_LOCATED)) {
      const failure = ledger.failures.get(finding.name);
      if (failure) finding.location = locator.locate(failure);
    }
  }
  const toFix = findings.flatMap(({ name, quarantined }) =>
    quarantined ? [] : (ledger.failures.get(name) ?? []),
  );
  const failed = findings.filter(({ outcome }) => outcome === 'failed').length;
  return {
    ...ledger.counts(),
    failed,

    flaky: findings.length - failed,
    findings,
    slowest: ledger.slowest,
    command: commandFor(toFix, settings),
  };
}
