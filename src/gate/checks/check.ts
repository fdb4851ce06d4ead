import type { Attempt } from '../attempt.js';
import type { Comparison, NoBase } from '../comparison.js';
import { obstacleTo, type Situation } from '../evidence.js';
import { selecting, type Tests } from '../plan.js';
import { leavesSome } from '../share.js';
import { testFilesOf, type TestFiles } from '../test-files.js';
import type { NamedTest, Test, TestRun } from '../tests.js';
import type { Experiment, Stayed } from '../vocabulary.js';

/** What each check on a change's tests starts from. */
export interface Passing {
  situation: Situation;
  /** The tests of the full attempt that passed, or behind an agent of one that ran them all. */
  run: TestRun;
  comparison: Comparison;
  files: TestFiles;
}

/** Gives a clause for the summary if no check can be made. */
export function startFrom(
  situation: Situation,
  { run }: Attempt,
  base: Comparison | NoBase,
): Passing | string {
  if ('why' in base) return base.why;
  if (!run) return 'no test runner named its tests';
  const files = testFilesOf(run, base);
  if (files.uncertain) return 'the reports do not say which file each test is in';
  return { situation, run, comparison: base, files };
}

export function isIn(paths: Set<string>, { fileOf }: Comparison): (test: Test) => boolean {
  return (test) => paths.has(String(fileOf(test)));
}

export const toldOfTests = ({ run }: Attempt) => run !== undefined && run.tests.size > 0;

/** A check that cannot be made. The message is a clause for the summary. */
export class NotChecked extends Error {}

export class BuiltBefore extends NotChecked {
  constructor(readonly copy: string) {
    super('the tests use a copy of the source that was built or installed before the gate started');
  }
}

export class ChangeStayed extends NotChecked {
  constructor(readonly part: Stayed) {
    super('a part of the change stayed in place for the run without it');
  }
}

/** Refuses a check for want of an experiment. */
export function lacking(purpose: Experiment, { situation }: Passing): NotChecked {
  return new NotChecked(obstacleTo(situation, purpose)?.message);
}

/** Refuses a run on the base whose tests may not have seen the base's source. */
export function requireSwapSeen(attempt: Attempt): void {
  const { builtBefore = [], stayed = [], plan, run, share, passed } = attempt;
  // What passes beside a submodule or a database of the change has passed all the same.
  const part = stayed.find(({ kind }) => !passed || kind === 'loaded');
  if (part) throw new ChangeStayed(part);
  const [copy] = builtBefore;
  const isEmptyShard = plan.tests === 'all' && leavesSome(share) && run?.tests.size === 0;
  if (copy !== undefined && !isEmptyShard) throw new BuiltBefore(copy);
}

/** The tests of these files: by file if the command can be narrowed so, else by name, else all. */
export function testsOfFiles(situation: Situation, files: string[], known: NamedTest[]): Tests {
  const ways = [selecting([], { files }), selecting(known)];
  return ways.find((selection) => !situation.whyNot(selection)) ?? 'all';
}
