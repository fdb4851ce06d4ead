import { NO_PAST, recall } from '../../src/gate/memory.js';
import { namePattern } from '../../src/settings/values.js';
import { play } from './play.js';

export const MAIN = {
  commit: 'now',
  edited: false,
  branch: 'main',
  defaultBranch: 'main',
};

export const RULES = {
  exitCodeMap: {},
  allowEmpty: false,
  quarantine: { entries: [], today: '2026-06-15' },
  rerunWhen: 'always',
  reruns: 3,
  stopOnPass: false,
  onFlaky: 'fail',
  memory: recall(NO_PAST, MAIN, 0),
};

/** Each attempt is an exit code, what `shows` gives, or an interruption. */
export function gate(attempts, settings = {}) {
  return play({ ...RULES, ...settings }, (number) => {
    const attempt = attempts[number - 1];
    if (attempt === undefined) throw new Error(`Attempt ${number} was not to run.`);
    return typeof attempt === 'number' || attempt === null ? { exitCode: attempt } : attempt;
  });
}

/** Such as `RED blocked NO_REPORT after 1`. */
export function told({ status, passed, reason, attempts }) {
  return [status, passed ? 'passed' : 'blocked', reason, 'after', String(attempts.length)]
    .filter(Boolean)
    .join(' ');
}

export function quarantined(tests, until = '2026-06-15') {
  const entries = tests.map((test) => ({ test: namePattern(test), until }));
  return { quarantine: { ...RULES.quarantine, entries } };
}

export function remembering({ known = [], base, previousRunPassed = false }) {
  const knownFlake = (name) => (known.includes(name) ? { flaked: 7, runs: 50 } : undefined);
  const failedLately = (name) => known.includes(name);
  return {
    memory: { knownFlake, failedLately, previousRunPassed, base: base && ((name) => base[name]) },
  };
}
