import { testsOfFiles, type Passing } from '../checks/check.js';
import { inDoubt } from '../checks/control.js';
import type { Planner } from '../evidence.js';
import { comparing } from '../plan.js';
import type { CheckName } from '../vocabulary.js';

/** Runs the change's own files in the private copy: the tests in doubt, and if need be all. */
export function* control(check: CheckName, passing: Passing): Planner {
  const { situation, comparison, files } = passing;
  const doubted = inDoubt(check, passing);
  if (!doubted) return;
  const own = new Set(doubted.map(comparison.fileOf).filter((file) => file !== undefined));
  const chosen = [...(doubted.length > 0 ? own : files.holding)];
  const tests = chosen.length > 0 ? testsOfFiles(situation, chosen, doubted) : 'all';
  yield comparing('control', tests);
  if (inDoubt(check, passing)) yield comparing('control', 'all');
}
