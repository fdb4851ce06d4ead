import type { Attempt } from '../attempt.js';
import type { Comparison } from '../comparison.js';
import type { Situation } from '../evidence.js';
import { selecting, type Tests } from '../plan.js';
import type { TestFiles } from '../test-files.js';
import type { NamedTest, TestRun } from '../tests.js';

/** What each check on a change's tests starts from. */
export interface Passing {
  situation: Situation;
  /** The tests of the full attempt that passed. */
  run: TestRun;
  comparison: Comparison;
  files: TestFiles;
}

/** A check that cannot be made. The message is a clause for the summary. */
export class NotChecked extends Error {}

export class BuiltBefore extends NotChecked {
  constructor(readonly copy: string) {
    super('the tests use a copy of the source that was built or installed before the gate started');
  }
}

/** Refuses a run on the base whose tests may not have seen the base's source. */
export function requireSwapSeen({ builtBefore = [] }: Attempt): void {
  const [copy] = builtBefore;
  if (copy !== undefined) throw new BuiltBefore(copy);
}

/** The tests of these files: by file if the command can be narrowed so, else by name, else all. */
export function testsOfFiles(situation: Situation, files: string[], known: NamedTest[]): Tests {
  const ways = [selecting([], { files }), selecting(known)];
  return ways.find((selection) => !situation.whyNot(selection)) ?? 'all';
}
