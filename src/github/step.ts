import { getInput } from '@actions/core';
import { INPUT_LIST } from '../settings/inputs.js';
import type { RawInputs } from '../settings/settings.js';

/** What the runner gives an action and not a `run:` step. */
const ACTION_ONLY = /^(?:INPUT_|ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_URL))/i;

export function readInputs(): RawInputs {
  return Object.fromEntries(INPUT_LIST.map(({ name }) => [name, getInput(name)]));
}

export function runStepEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !ACTION_ONLY.test(name)),
  );
}

/** The files through which a step talks to the runner. */
export function runnerFiles(): string[] {
  const names = ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'];
  return names.flatMap((name) => process.env[`GITHUB_${name}`] || []);
}
