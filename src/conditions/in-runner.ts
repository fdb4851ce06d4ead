import type { RunnerName } from '../gate/tests.js';
import { RUNNERS } from '../runners/index.js';
import type { Setting } from './way.js';

/** For the conditions that only a runner's plug-in can apply. */
export function whyNotInRunner(
  runner: RunnerName | undefined,
  { hasPlugins }: Setting,
): string | undefined {
  if (!hasPlugins) return 'it needs `test-runner: auto`';
  if (!runner) return 'no test runner reported to the gate';
  return RUNNERS[runner].takesConditions ? undefined : `the gate cannot do that in ${runner}`;
}
