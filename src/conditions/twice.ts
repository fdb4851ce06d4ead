import { whyNotInRunner } from './in-runner.js';
import type { Way } from './way.js';

/** Each test runs a second time, straight after its first and in the same process. */
export const twice: Way = {
  whyNot: (runner, setting) =>
    whyNotInRunner(runner, setting) ??
    (setting.hasReports
      ? 'the files of `test-reports` cannot tell a repeat from a namesake'
      : undefined),
  apply: () => ({ asked: { twice: true } }),
};
