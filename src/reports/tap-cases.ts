import type { TestCase } from '../gate/tests.js';
import { counted } from '../text.js';
import { explanationIn } from './explanation.js';
import { HOLDS_MOCHA_HOOK } from './mocha.js';
import { namesTestFile } from './source-file.js';
import type { Diagnostics } from './tap-diagnostics.js';
import type { Point } from './tap-lines.js';

/** A case whose parents may be yet to come. */
export type Case = Omit<TestCase, 'suite' | 'title'> & { path: string[] };

/** The stream itself, or one subtest. */
export class Level {
  plan: number | undefined;
  count = 0;
  lowestId = 1;
  highestId = 0;
  cases: Case[] = [];
  /** The name that the next subtest was announced by. */
  announced = '';
  /** The test point that came before the subtest under way. */
  opener: Point | undefined;
  thrown: Diagnostics['fault'] | undefined;

  /** Why the test points are not those that were planned. */
  get shortfall(): string | undefined {
    const { plan, count, lowestId, highestId } = this;
    if (plan === undefined) return `The output ends after ${counted(count, 'test')}, with no plan.`;
    if (plan !== count) return `The plan was ${counted(plan, 'test')}, and ${count} ran.`;
    if (lowestId >= 1 && highestId <= plan) return undefined;
    const stray = lowestId < 1 ? lowestId : highestId;
    return `The plan was ${counted(plan, 'test')}, and one has the number ${stray}.`;
  }
}

export const failed = ({ outcome }: Case) => outcome === 'failed';

export function outside(title: string, message: string): Case {
  return { path: [title], outcome: 'failed', kind: 'outside', message };
}

/** What a test point adds to the cases of its subtest. Only leaves, and own failures, are tests. */
export function ownCase(
  point: Point,
  diagnostics: Diagnostics | undefined,
  inner: Level | undefined,
  comments: string,
): Case | undefined {
  const { description, yaml } = point;
  const timed = /^duration_ms: ([\d.]+)$/m.exec(yaml)?.[1];
  const own = { path: [], durationMs: timed ? Number(timed) : point.durationMs };
  const isParent = (inner?.count ?? 0) > 0;
  const type = /^type: '(suite|test)'$/m.exec(yaml)?.[1];
  if (point.excused || (point.ok && inner?.plan === 0)) {
    return isParent ? undefined : { ...own, outcome: 'skipped' };
  }
  const blamed = inner?.cases.some(failed) ?? false;
  if (!diagnostics) {
    if (isParent || type === 'suite') {
      return blamed ? undefined : { ...own, outcome: 'passed', kind: 'group' };
    }
    // node:test lists a file in which it saw no test.
    const isFile = timed !== undefined && namesTestFile(description);
    return { ...own, outcome: 'passed', kind: isFile ? 'file' : undefined };
  }

  const { fault, ownFailure, isProcess } = diagnostics;
  if (inner?.thrown && !isProcess) return { ...own, ...inner.thrown, outcome: 'failed' };
  if (blamed && !ownFailure && !inner?.thrown) return undefined;
  // What a file printed as it died comes before its test point.
  const printed = isProcess && comments && { message: explanationIn(comments), trace: comments };
  const isTest = isParent ? type === 'test' : type !== 'suite';
  const isOutside = !isTest || isProcess || HOLDS_MOCHA_HOOK.test(description);
  const text = { ...fault, ...printed, ...inner?.thrown };
  return { ...own, ...text, outcome: 'failed', kind: isOutside ? 'outside' : undefined };
}
