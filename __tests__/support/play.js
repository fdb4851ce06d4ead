import { judgeAttempt } from '../../src/gate/attempt.js';
import { findingsOf } from '../../src/gate/findings.js';
import { Ledger } from '../../src/gate/ledger.js';
import { MarkTable } from '../../src/gate/mark-table.js';
import { blamesTests, decideRerun, nextAttempt } from '../../src/gate/reruns.js';
import { decide, sawFlake } from '../../src/gate/verdict.js';

function tableOf(entries) {
  const table = new MarkTable();
  for (const [name, mark] of entries) table.set(name, mark);
  return table;
}

/**
 * Plays run mode through the real decisions, with no process. `attempt(number, selection)`
 * gives what an attempt shows, or the name of an interruption.
 */
export async function play(settings, attempt) {
  const { memory, quarantine } = settings;
  const evidence = { attempts: [], ledger: new Ledger(), memory, quarantine };
  let interruption = null;
  const run = (scope, selection = []) => {
    const number = evidence.attempts.length + 1;
    const seen = attempt(number, selection);
    if (typeof seen === 'string') return void (interruption = seen);
    const judgement = judgeAttempt({ scope, selection, ...seen }, settings);
    evidence.attempts.push(judgement);
    if (seen.tests?.state === 'read') {
      // The ledger writes to the table that it is given, and tests share their attempts.
      const { value } = seen.tests;
      evidence.ledger.record(number, scope, { ...value, marks: tableOf(value.marks) });
    }
    return judgement;
  };

  const first = run('full');
  const search = async () => settings.earlierCheck;
  const rerun = first ? await decideRerun(first, settings, memory, search) : null;
  while (rerun?.granted && !interruption) {
    const scope = nextAttempt(evidence, settings, Boolean(settings.select) && blamesTests(first));
    if (!scope) break;
    run(scope, scope === 'selected' ? first.failures.map(({ name }) => name) : []);
  }
  const course = { rerunsGranted: rerun?.granted ?? false, interruption };
  const verdict = decide(evidence, course, settings.onFlaky);
  return {
    ...verdict,
    ...evidence,
    rerun,
    flaky: sawFlake(evidence),
    findings: findingsOf(evidence),
  };
}

/** What an attempt shows, from `{ name: mark }`. `O` is a failure outside any test. */
export function shows(tests, { exitCode, complete = true, ambiguous = false } = {}) {
  const entries = Object.entries(tests);
  const failures = entries
    .filter(([, mark]) => 'FKO'.includes(mark))
    .map(([name, mark]) => {
      const outcome = mark === 'K' ? 'flaky' : 'failed';
      const kind = mark === 'O' ? 'outside' : undefined;
      return [name, { name, suite: '', title: name, outcome, kind, message: '', trace: '' }];
    });
  const marks = tableOf(entries.map(([name, mark]) => [name, mark === 'O' ? 'F' : mark]));
  const empty = entries.every(([, mark]) => 'SGO'.includes(mark));
  return {
    exitCode:
      exitCode === undefined ? Number(entries.some(([, mark]) => 'FO'.includes(mark))) : exitCode,
    tests: {
      state: 'read',
      value: { marks, failures: new Map(failures), slowest: [], complete, ambiguous, empty },
    },
  };
}
