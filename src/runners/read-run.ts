import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { RunnerName } from '../gate/tests.js';
import { Collector, nameOf } from '../reports/collector.js';
import type { Secrets } from '../secrets/secrets.js';
import type { RunEvent } from './protocol.js';

/** What one run of one runner has told. */
export interface Told {
  runner: RunnerName | undefined;
  /** Its working directory, from the command's. Empty if that is not below it. */
  place: string;
  steps: { step: string; sources?: string[] }[];
  /** The files of its tests. */
  reached: Set<string | undefined>;
  loaded: Set<string>;
  startedAt: number;
  /** Unset if it never finished its report. */
  endedAt: number | undefined;
  tests: Collector;
  /** It came to its end, and failed for nothing but what it listed. */
  isWhole: boolean;
  hasTests: boolean;
  /** See `RunnerStart`. */
  isRetry?: boolean;
  focused: boolean;
  unfinished: string[];
  planned: { tests: number; files: number };
  notRun: { tests: number; files: number };
  notices: string[];
  /** Why its plug-in gave up. */
  fault: string | undefined;
}

/** Undefined for a line that a kill has cut short. */
function eventIn(line: string): RunEvent | undefined {
  try {
    return JSON.parse(line) as RunEvent;
  } catch {
    return undefined;
  }
}

export async function* eventsIn(file: string): AsyncGenerator<RunEvent | undefined> {
  for await (const line of createInterface(createReadStream(file))) yield eventIn(line);
}

export async function readRun(
  events: AsyncIterable<RunEvent | undefined> | RunEvent[],
  roots: string[],
  secrets?: Secrets,
): Promise<Told> {
  const tests = new Collector(roots, secrets);
  const told: Told = {
    runner: undefined,
    place: '',
    steps: [],
    reached: new Set(),
    loaded: new Set(),
    startedAt: 0,
    endedAt: undefined,
    tests,
    isWhole: false,
    hasTests: false,
    focused: false,
    unfinished: [],
    planned: { tests: 0, files: 0 },
    notRun: { tests: 0, files: 0 },
    notices: [],
    fault: undefined,
  };
  const running = new Set<string>();
  const [planned, { reached }] = [new Set<string>(), told];
  let testsLeft = 0;
  let isWhole = true;

  for await (const event of events) {
    if (!event) {
      isWhole = false;
    } else if (event.event === 'test' || event.event === 'begin') {
      const test = { suite: event.suite ?? tests.relative(event.file), title: event.title };
      reached.add(event.file);
      if (event.event === 'begin') running.add(nameOf(test, secrets));
      else {
        if (running.size > 0) running.delete(nameOf(test, secrets));
        if (!event.kind) testsLeft--;
        told.hasTests = true;
        tests.add({ ...event, ...test, runner: told.runner });
      }
    } else if (event.event === 'start') {
      [told.runner, told.startedAt] = [event.runner, event.at];
      // A folder elsewhere may be a temporary one, with another name in each attempt.
      const place = tests.relative(event.cwd);
      told.place = place === event.cwd?.replaceAll('\\', '/') ? '' : place;
    } else if (event.event === 'step') {
      told.steps.push(event);
    } else if (event.event === 'loaded') {
      for (const path of event.files) told.loaded.add(path);
    } else if (event.event === 'planned') {
      testsLeft += event.tests ?? 0;
      told.planned.tests += event.tests ?? 0;
      for (const path of event.files ?? []) planned.add(path);
    } else if (event.event === 'report') {
      const { readReport } = await import('../reports/read-report.js');
      if (!(await readReport(event.file, tests))) isWhole = false;
      told.hasTests = true;
    } else if (event.event === 'notice') {
      told.notices.push(event.message);
    } else if (event.event === 'fault') {
      told.fault ??= event.message;
    } else {
      [told.endedAt, told.focused] = [event.at, event.focused ?? false];
      isWhole &&= event.complete;
      if (event.ambiguous) tests.markAmbiguous();
    }
  }

  told.planned.files = planned.size;
  if (isWhole && told.endedAt !== undefined && told.fault === undefined)
    return { ...told, isWhole };
  tests.markIncomplete();
  const notRun = {
    tests: Math.max(0, testsLeft - running.size),
    files: [...planned].filter((path) => !reached.has(path)).length,
  };
  return { ...told, unfinished: [...running], notRun };
}
