import { readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Reading } from '../gate/attempt.js';
import type { RunnerName, RunnerStart, TestRun } from '../gate/tests.js';
import { messageOf, quoted } from '../render/text.js';
import { Collector } from '../reports/collector.js';
import { RUNNERS } from './index.js';
import { eventsIn, readRun, type Told } from './read-run.js';
import type { Session } from './runner.js';

export interface Heard {
  runners: RunnerName[];
  /** Undefined if no runner reported, or if a plug-in gave up and no run showed anything wrong. */
  tests: Reading<TestRun> | undefined;
  /** Known even where the tests are not. */
  starts: RunnerStart[];
  /** The files that the tests loaded, if the session asked and every plug-in can tell. */
  loaded: string[];
}

/** What tells a start of a runner, or a step of a build, from the command's others. */
export function startOf({ runner, place }: Pick<Told, 'runner' | 'place'>, step?: string): string {
  return `${runner} ${step ?? place}`;
}

function startsOf(run: Told): RunnerStart[] {
  const { steps, reached, planned } = run;
  if (steps.length > 0) {
    return steps.map(({ step, sources = [] }) => ({ name: startOf(run, step), planned, sources }));
  }
  return [
    { name: startOf(run), planned, sources: [...reached].filter((file) => file !== undefined) },
  ];
}

export function combine(runs: Told[], roots: string[]): TestRun {
  const all = new Collector(roots);
  let lastEnd = 0;
  for (const { tests, startedAt, endedAt = Infinity } of runs) {
    // Runs that overlap may start in another order next time, so their number would mean nothing.
    all.absorb(tests, startedAt >= lastEnd);
    lastEnd = Math.max(lastEnd, endedAt);
  }
  const sum = (key: keyof Told['notRun']) => runs.reduce((n, { notRun }) => n + notRun[key], 0);
  return {
    ...all.finish(),
    focused: runs.some(({ focused }) => focused),
    unfinished: runs.flatMap(({ unfinished }) => unfinished),
    notRun: { tests: sum('tests'), files: sum('files') },
    starts: runs.flatMap(startsOf),
  };
}

function noticesOf({ runner, notices, fault, endedAt }: Told): string[] {
  if (fault !== undefined) {
    return [
      ...notices,
      `The plug-in for ${runner} gave up, so not all tests are named: ${quoted(fault)}. Set \`test-reports\` to name them.`,
    ];
  }
  const cutShort = `A run of ${runner} ended before it had reported all of its tests: it crashed, was killed, or a test ended the process.`;
  return endedAt === undefined ? [...notices, cutShort] : notices;
}

export async function rootsOf({ cwd }: Session): Promise<string[]> {
  return [cwd, await realpath(cwd).catch(() => cwd)];
}

/** The runs that have a file so far, by its name, in the order in which they started. */
export async function readRuns(session: Session, roots: string[]): Promise<Map<string, Told>> {
  const runs = new Map<string, Told>();
  const folder = path.join(session.directory, 'runs');
  for (const name of (await readdir(folder)).sort()) {
    runs.set(name, await readRun(eventsIn(path.join(folder, name)), roots, session.secrets));
  }
  return runs;
}

/** What the runners inside a command have reported, once it has ended. */
export async function readSession(session: Session): Promise<Heard> {
  let runs: Told[] = [];
  let tests: Heard['tests'];
  try {
    for (const runner of Object.values(RUNNERS)) await runner.collect?.(session);
    const roots = await rootsOf(session);
    runs = [...(await readRuns(session, roots)).values()];
    runs.flatMap(noticesOf).forEach(session.notice);
    const run = combine(runs, roots);
    // A plug-in's fault leaves its own runner to the exit code, and speaks for no other.
    const others = runs.filter(({ fault }) => fault === undefined);
    const isSound = run.failures.size === 0 && others.every(({ isWhole }) => isWhole);
    const isSilent = runs.length === 0 || (others.length < runs.length && isSound);
    tests = isSilent ? undefined : { state: 'read', value: run };
  } catch (error) {
    const problem = `What the test runners reported cannot be read: ${messageOf(error)}.`;
    tests = { state: 'broken', problem };
  }
  const isListed = runs.every(({ loaded, hasTests }) => loaded.size > 0 || !hasTests);
  return {
    tests,
    runners: [...new Set(runs.flatMap(({ runner }) => runner ?? []))],
    starts: runs.flatMap(startsOf),
    loaded: isListed ? [...new Set(runs.flatMap(({ loaded }) => [...loaded]))] : [],
  };
}
