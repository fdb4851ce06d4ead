import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { action } from '../support/entries.js';
import { git, ROOT } from '../support/files.js';
import { LANGUAGES } from './languages.js';
import { jobEnvironment } from './machine.js';

/** Runs the action on a pull request in a depth-1 clone, and expects it to leave that clean. */
export async function gateOnPullRequest(runner, before, change, inputs, more) {
  const { command, files, source } = LANGUAGES[runner];
  const ignored = { '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n' };
  const pull = pullRequestClone({ ...ignored, ...files, ...source(1), ...before }, change);
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(pull.cwd, 'node_modules'));
  const env = jobEnvironment({ ...pull.env, ...more });
  const run = await action({ command, 'test-runner': 'auto', ...inputs }, { ...pull, env });
  expect(git(pull.cwd, 'status', '--porcelain')).toBe('');
  return { ...run, env };
}

/** The last word of a test's name, which is what `tests` of languages.js was given. */
export const short = (name) => name.split(/[ _]/).at(-1);
