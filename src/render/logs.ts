import { essenceOf } from '../gate/errors.js';
import type { GateResult } from '../result/schema.js';
import { fenced, folded } from './markdown.js';
import type { Page } from './page.js';
import { lastBytes, plain } from '../text.js';

/** The first attempt's log, and those of later ones that failed in another way. */
function tellingLogs({ attempts, tests }: GateResult, logs: string[]) {
  const seen = new Set<string>();
  return logs.flatMap((log, index) => {
    const { passed = false, exitCode, reason } = attempts[index] ?? {};
    // The table has the errors of named tests.
    const isNamed = tests?.findings.some((finding) => finding.attempts[index] === 'failed');
    const way = JSON.stringify([
      exitCode === null,
      reason,
      isNamed === true || essenceOf(plain(log)),
    ]);
    const isNew = seen.size < seen.add(way).size && !passed;
    return index === 0 || isNew ? { log, index } : [];
  });
}

/** The logs share the room that is left. Each keeps its end, from the start of a line. */
export function addLogs(page: Page, result: GateResult, all: string[]): void {
  const logs = tellingLogs(result, all);
  logs.forEach(({ log, index }, done) => {
    const whole = plain(log);
    const share = Math.floor((0.98 * page.room) / (logs.length - done)) - 600;
    const text = lastBytes(whole, share);
    const cut = text !== whole;
    const title = `End of the log of attempt ${index + 1}${cut ? ', cut to fit' : ''}`;
    if (cut || text.trim()) page.add(folded(title, fenced(text)));
  });
}
