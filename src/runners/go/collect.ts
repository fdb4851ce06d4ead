import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { appendFile, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { TestCase } from '../../gate/tests.js';
import { listed, messageOf } from '../../text.js';
import { Collector } from '../../reports/collector.js';
import { readGoJson } from '../../reports/go-json.js';
import { ParentsByEvents } from '../../reports/go-parents.js';
import type { RunEvent } from '../protocol.js';
import { eventsIn } from '../read-run.js';
import type { Session } from '../runner.js';
import { describeRace } from './races.js';
import type { Ending, GoEvent, Package } from './record.js';

/** Takes what the reader of `go test -json` finds, so that names are the same as in a report. */
class Cases extends Collector {
  readonly all: TestCase[] = [];
  whole = true;
  ambiguous = false;

  override add(test: TestCase): void {
    this.all.push(test);
  }

  override markIncomplete(): void {
    this.whole = false;
  }

  override markAmbiguous(): void {
    this.ambiguous = true;
  }
}

/** For each package under way, its unfinished tests, and whether each is running or paused. */
type Unfinished = Map<string, { tests: Map<string, boolean>; parents: ParentsByEvents }>;

function follow(line: string, unfinished: Unfinished): void {
  const { Action, Package = '', Test } = JSON.parse(line) as GoEvent;
  const { tests = new Map<string, boolean>(), parents = new ParentsByEvents() } =
    unfinished.get(Package) ?? {};
  unfinished.set(Package, { tests, parents });
  if (Test !== undefined) parents.take(Action, Test);
  const ended = ['pass', 'fail', 'skip'].includes(Action);
  if (Test === undefined) {
    if (ended) unfinished.delete(Package);
  } else if (ended) tests.delete(Test);
  else tests.set(Test, Action !== 'pause');
}

/** The events, with an end for whatever a killed run left open: the reader refuses half a file. */
async function* closed(
  file: string,
  unfinished: Unfinished,
  saidOk: Set<string>,
): AsyncGenerator<string> {
  if (!existsSync(file)) return;
  for await (const line of createInterface(createReadStream(file))) {
    if (/^\{.*?"Action":"(?:start|run|pause|cont|pass|fail|skip)"/.test(line)) {
      follow(line, unfinished);
    } else if (line.includes('"Output":"ok  \\t') && !line.includes('[no tests to run]')) {
      const { Package = '', Test } = JSON.parse(line) as GoEvent;
      if (Test === undefined) saidOk.add(Package);
    }
    yield `${line}\n`;
  }
  for (const [Package, { tests }] of unfinished) {
    for (const Test of [...tests.keys(), undefined]) {
      yield `${JSON.stringify({ Action: 'skip', Package, Test })}\n`;
    }
  }
}

async function stored<T>(file: string): Promise<T | undefined> {
  return existsSync(file) ? (JSON.parse(await readFile(file, 'utf8')) as T) : undefined;
}

type FileFinder = (
  test: Pick<TestCase, 'suite' | 'title' | 'kind' | 'trace'>,
) => string | undefined;

function fileFinder(packages: Package[], selected: string[]): FileFinder {
  const files = new Map<string, string>();
  for (const { name, files: own } of packages) {
    for (const { file, tests } of own) for (const test of tests) files.set(`${name} ${test}`, file);
  }
  return ({ suite, title, kind, trace = '' }) => {
    if (kind !== 'outside') return files.get(`${suite} ${title.split('/')[0] ?? ''}`);
    // A package fails as a whole: the file is the one that the error names, or that was asked for.
    const own = packages.find(({ name }) => name === suite)?.files.map(({ file }) => file);
    const named = new Set(trace.match(/[^\s/]+_test\.go(?=:)/g));
    return (
      own?.find((file) => named.has(path.basename(file))) ??
      own?.find((file) => selected.includes(file))
    );
  };
}

/** What a program has logged before it crashed is no part of the error, and differs from run to run. */
function crashIn(trace: string): string | undefined {
  const start = /^(?:(panic|fatal error)|[ \t]*\S+\.go:\d+): /m.exec(trace);
  return start?.[1] && start.index > 0 ? trace.slice(start.index) : undefined;
}

function withMessage<T extends { trace?: string }>(error: T, { asked, cwd }: Session): T {
  const { trace = '' } = error;
  const race = asked?.race ? describeRace(trace, realpathSync(cwd)) : undefined;
  const message = race ?? crashIn(trace);
  return message ? { ...error, message } : error;
}

async function eventsOf(folder: string, session: Session): Promise<RunEvent[]> {
  const cases = new Cases([]);
  const unfinished: Unfinished = new Map();
  const saidOk = new Set<string>();
  await readGoJson(closed(path.join(folder, 'events'), unfinished, saidOk), cases);
  const packages = await stored<Package[]>(path.join(folder, 'packages'));
  const fileOf = fileFinder(packages ?? [], session.selection?.files ?? []);

  const events: RunEvent[] = cases.all
    .filter(({ suite, title }) => !unfinished.get(suite)?.tests.has(title))
    .map((test) => {
      const sampleErrors = test.sampleErrors?.map((error) => error && withMessage(error, session));
      return { event: 'test', ...withMessage(test, session), sampleErrors, file: fileOf(test) };
    });
  for (const [suite, { tests, parents }] of unfinished) {
    const running = [...tests].flatMap(([title, runs]) => (runs ? title : []));
    for (const title of running) {
      if (running.some((other) => parents.of(other).includes(title))) continue;
      events.push({ event: 'begin', suite, title, file: fileOf({ suite, title }) });
    }
  }

  const ending = await stored<Ending>(path.join(folder, 'ending'));
  for (const { suite } of cases.all) saidOk.delete(suite);
  if (saidOk.size > 0 && !ending?.isIdle) {
    const message = `\`go test\` said \`ok\` of ${listed([...saidOk])} and named no test there, so none is counted. A \`TestMain\` may have skipped the tests, or hidden their output.`;
    events.push({ event: 'unnamed' }, { event: 'notice', message });
  }
  if (ending) {
    const failed = cases.all.some(({ outcome }) => outcome === 'failed');
    const explained = ending.code === 0 || (ending.code === 1 && failed);
    const complete = explained && cases.whole && !ending.cutShort && unfinished.size === 0;
    const { ambiguous, whole } = cases;
    events.push({ event: 'end', at: ending.at, complete, ambiguous, crashed: !whole });
  }
  return events;
}

/** What the shim has announced of one run, and what its events show. */
export async function peek(own: string, session: Session, name: string): Promise<RunEvent[]> {
  const announced: RunEvent[] = [];
  for await (const event of eventsIn(path.join(session.directory, 'runs', name))) {
    if (event) announced.push(event);
  }
  return [...announced, ...(await eventsOf(path.join(own, name), session))];
}

/** Adds to each run that the shim announced what its events show. */
export async function collect(own: string, session: Session): Promise<void> {
  for (const name of await readdir(own)) {
    try {
      const events = await eventsOf(path.join(own, name), session);
      const lines = events.map((event) => `${JSON.stringify(event)}\n`);
      await appendFile(path.join(session.directory, 'runs', name), lines.join(''));
    } catch (error) {
      // The run is left without an end.
      session.notice(`The output of \`go test\` cannot be read: ${messageOf(error)}.`);
    }
  }
}
