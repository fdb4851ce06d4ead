// Runs wherever jest runs test files: it skips what is not selected, and notices a `.only`.
import append = require('../../plugin/append.cjs');
import Channel = require('../../plugin/channel.cjs');
import loaded = require('../../plugin/loaded.cjs');
import onLoad = require('../../plugin/on-load.cjs');
import Under = require('../../plugin/under.cjs');
import Wanted = require('../../plugin/wanted.cjs');
import type { Brief, Entry, Environment, State } from './api.cjs';
import conditions = require('./conditions.cjs');

type Adapter = (...args: [object, object, Environment, object, string, ...unknown[]]) => unknown;

let run: { brief: Brief; wanted: Wanted | undefined; under: Under | undefined } | undefined;

function leavesOut({ children, mode }: Entry): boolean {
  return children ? mode !== 'skip' && children.some(leavesOut) : mode === undefined;
}

/** Skips and sorts the tests under an entry, and gives the rank of the first. */
function select(entry: Entry, titles: string[], file: string, wanted: Wanted): number {
  if (!entry.children) {
    if (!wanted.has(file, titles.join(' '))) entry.mode = 'skip';
    if (wanted.ordered) entry.concurrent = false;
    return wanted.rank(file, titles.join(' '));
  }
  const ranked = entry.children
    .map((child) => ({ child, rank: select(child, [...titles, child.name], file, wanted) }))
    .sort((a, b) => a.rank - b.rank);
  if (wanted.ordered) entry.children = ranked.map(({ child }) => child);
  return ranked[0]?.rank ?? Number.MAX_SAFE_INTEGER;
}

/** jest takes a skipped test's snapshot for obsolete if it has a hint. */
function keepSnapshots({ global }: Environment): void {
  const snapshots = global[Symbol.for('$$jest-matchers-object')]?.state?.snapshotState;
  for (const key of snapshots?.getUncheckedKeys() ?? []) {
    snapshots?.markSnapshotsAsCheckedForTest(key.replace(/ \d+$/, ''));
  }
}

function handle(name: string, state: State, environment: Environment, file: string): void {
  if (!run) return;
  const { brief, wanted } = run;
  if (name === 'run_start' && state.hasFocusedTests && leavesOut(state.rootDescribeBlock)) {
    append(brief.focusMark, [file]);
  }
  if (!wanted) return;
  if (name === 'setup' && wanted.ordered) state.randomize = false;
  if (name === 'run_start') select(state.rootDescribeBlock, [], file, wanted);
  if (name === 'run_finish' && !wanted.hasWhole(file)) keepSnapshots(environment);
}

function listen(environment: Environment, file: string): void {
  const own = environment.handleTestEvent?.bind(environment);
  const applyConditions = run?.under && conditions.enter(environment, file, run.under);
  environment.handleTestEvent = (event, state) => {
    try {
      handle(event.name, state, environment, file);
    } catch {
      // More tests run than were selected, which the gate allows for.
    }
    try {
      applyConditions?.(event, state);
    } catch (error) {
      run?.under?.giveUp(`the plug-in for jest met ${String(error)}`);
    }
    return own?.(event, state);
  };
}

onLoad(/\/jest-circus\/(?:build\/)?runner\.js$/, (runner) => {
  const exported = runner.exports as Adapter & { default?: Adapter };
  const adapter = exported.default ?? exported;
  const listening: Adapter = (...args) => {
    if (run) {
      loaded.list(run.brief.file);
      listen(args[2], args[4]);
    }
    return adapter(...args);
  };
  runner.exports = exported.default ? { __esModule: true, default: listening } : listening;
});

/** Says which run the test files of this process belong to from now on. */
function follow(brief: Brief | undefined): void {
  try {
    const selection = brief && Channel.selection(brief.directory);
    run = brief && {
      brief,
      wanted: selection && new Wanted(selection, 'jest'),
      under: Under.of(brief.file),
    };
  } catch {
    // The main process meets the same error, and reports it.
    run = undefined;
  }
}

export = { follow };
