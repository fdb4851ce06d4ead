// Puts the tests of one file under the run's conditions.
import type Under = require('../../plugin/under.cjs');
import type { CircusEvent, Entry, Environment, State } from './api.cjs';

const repeats = new WeakSet<Entry>();

function titleOf({ name, parent }: Entry): string {
  return parent ? `${titleOf(parent)} ${name}`.trim() : '';
}

function repeatOf(test: Entry): Entry {
  const repeat = { ...test, errors: [], retryReasons: [] };
  repeats.add(repeat);
  return repeat;
}

function arrange(group: Entry, file: string, under: Under): void {
  if (!group.children) return;
  for (const child of group.children) {
    child.concurrent = false;
    arrange(child, file, under);
  }
  group.children = under
    .sorted(group.children, (child) => [file, titleOf(child)])
    .flatMap((child) => (under.twice && !child.children ? [child, repeatOf(child)] : child));
}

/** jest numbers a test's snapshots as it meets them, and would look for new ones in the repeat. */
function recountSnapshots(
  { global }: Environment,
  before: Map<string, number>,
  isRepeat: boolean,
): void {
  const counters = global[Symbol.for('$$jest-matchers-object')]?.state?.snapshotState?._counters;
  const [from, to] = isRepeat ? [before, counters] : [counters, before];
  to?.clear();
  for (const [name, count] of from ?? []) to?.set(name, count);
}

/** Gives the listener for the events of this file. */
function enter(environment: Environment, file: string, under: Under) {
  const { global } = environment;
  const rearranges = under.twice || under.shuffles;
  const counted = new Map<string, number>();
  under.enter(file, global.Math);
  return ({ name, test, describeBlock }: CircusEvent, state: State): void => {
    if (name === 'setup' && rearranges) state.randomize = false;
    if (name === 'run_start' && rearranges) arrange(state.rootDescribeBlock, file, under);
    if (name === 'run_describe_start' && describeBlock) under.reseed(file, titleOf(describeBlock));
    if (name !== 'test_start' || !test || test.mode === 'skip') return;
    under.begin(file, titleOf(test), global.process.env);
    if (under.twice) recountSnapshots(environment, counted, repeats.has(test));
  };
}

export = { enter };
