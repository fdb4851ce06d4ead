import * as z from 'zod/mini';
import type { Outcome, TestCase } from '../gate/tests.js';
import { endOf } from '../text.js';
import type { Collector } from './collector.js';
import { explanationIn } from './explanation.js';
import { readLines, type LineReader } from './lines.js';
import { conform } from './text-file.js';

const Typed = z.object({ type: z.optional(z.unknown()) });
const SuiteEvent = z.object({
  suite: z.object({ id: z.int(), platform: z.nullish(z.string()), path: z.nullish(z.string()) }),
});
const StartEvent = z.object({
  time: z.number(),
  test: z.object({
    id: z.int(),
    name: z.string(),
    suiteID: z.int(),
    groupIDs: z.array(z.int()),
    line: z.nullish(z.int()),
    root_line: z.nullish(z.int()),
  }),
});
const PrintEvent = z.object({ testID: z.int(), message: z.string() });
const ErrorEvent = z.object({ testID: z.int(), error: z.string(), stackTrace: z.string() });
const EndEvent = z.object({
  time: z.number(),
  testID: z.int(),
  result: z.string(),
  hidden: z.boolean(),
  skipped: z.optional(z.boolean()),
});
const DoneEvent = z.object({ success: z.nullish(z.boolean()) });

const MAX_OUTPUT = 16 * 1024;
/** Flutter prints a widget test's exception, and then fails the test with this. */
const SEE_LOGS = 'Test failed. See exception logs above.';

interface Test {
  about: Omit<TestCase, 'outcome'>;
  startedAt: number;
  output: string;
  /** Whether its last try had an error. One may still come after the test has ended. */
  erred: boolean;
  end?: z.infer<typeof EndEvent>;
}

export function looksLikeDartJson(head: string): boolean {
  return /^[ \t]*\{(?=.*"protocolVersion")(?=.*"type": ?"start")/m.test(head);
}

function outcomeOf({ about, erred, end }: Test): Outcome {
  if (erred || (end && end.result !== 'success')) return 'failed';
  if (!end || end.skipped) return 'skipped';
  return about.message === undefined ? 'passed' : 'flaky';
}

class DartStream implements LineReader {
  private readonly suites = new Map<number, Pick<TestCase, 'suite' | 'file'>>();
  private readonly started = new Map<number, Test>();
  private running = false;

  constructor(private readonly tests: Collector) {}

  /** Flutter and pub print other lines among the events, and the protocol may gain new types. */
  line(text: string): void {
    if (!/^\s*\{|"testID":/.test(text)) return;
    const event: unknown = JSON.parse(text);
    const { type } = conform(Typed, event);
    if (type === 'start') this.end();
    if (type === 'start' || type === 'testStart') this.running = true;

    if (type === 'suite') this.addSuite(conform(SuiteEvent, event));
    else if (type === 'testStart') this.startTest(conform(StartEvent, event));
    else if (type === 'print') this.print(conform(PrintEvent, event));
    else if (type === 'error') this.fail(conform(ErrorEvent, event));
    else if (type === 'testDone') this.endTest(conform(EndEvent, event));
    else if (type === 'done') this.endRun(conform(DoneEvent, event));
  }

  end(): void {
    if (this.running) throw new Error('the events end before the run does');
  }

  private test(id: number): Test {
    const test = this.started.get(id);
    if (!test) throw new Error(`test ${id} was never started`);
    return test;
  }

  private addSuite({ suite: { id, platform, path } }: z.infer<typeof SuiteEvent>): void {
    const file = this.tests.relative(path ?? undefined);
    // The same test on two platforms is two tests.
    const suite = platform && platform !== 'vm' ? `[${platform}] › ${file}` : file;
    this.suites.set(id, { suite, file: file || undefined });
  }

  private startTest({ time, test }: z.infer<typeof StartEvent>): void {
    const loads = test.groupIDs.length === 0 && /^(?:loading|compiling) /.test(test.name);
    const about: Test['about'] = {
      suite: '',
      ...this.suites.get(test.suiteID),
      title: loads ? 'the file failed' : test.name,
      kind: loads || /\((?:setUp|tearDown)All\)$/.test(test.name) ? 'outside' : undefined,
      line: test.root_line ?? test.line ?? undefined,
    };
    this.started.set(test.id, { about, startedAt: time, output: '', erred: false });
  }

  private print({ testID, message }: z.infer<typeof PrintEvent>): void {
    const test = this.test(testID);
    if (!test.end && message === `Retry: ${test.about.title}`) test.erred = false;
    else if (!test.end) test.output = endOf(`${test.output}${message}\n`, MAX_OUTPUT);
  }

  private fail({ testID, error, stackTrace }: z.infer<typeof ErrorEvent>): void {
    const test = this.test(testID);
    test.erred = true;
    const printed = error.startsWith(SEE_LOGS) && test.output;
    test.about.message ??= printed ? explanationIn(printed.replaceAll(/^═.*\n/gm, '')) : error;
    test.about.trace ??= printed || stackTrace;
  }

  private endTest(end: z.infer<typeof EndEvent>): void {
    const test = this.test(end.testID);
    test.about.durationMs = end.time - test.startedAt;
    Object.assign(test, { end, output: '' });
  }

  private endRun({ success }: z.infer<typeof DoneEvent>): void {
    let blamed = false;
    for (const test of this.started.values()) {
      const outcome = outcomeOf(test);
      if (!test.end) this.tests.markIncomplete();
      if (outcome === 'failed') blamed = true;
      else if (test.end?.hidden || test.about.kind) continue;
      this.tests.add({ ...test.about, outcome });
    }
    // It is null when the runner was closed early.
    if (success !== true && (success !== false || !blamed)) this.tests.markIncomplete();
    this.started.clear();
    this.running = false;
  }
}

/** The events of `dart test --reporter json` and `flutter test --machine`. */
export async function readDartJson(chunks: AsyncIterable<string>, tests: Collector): Promise<void> {
  await readLines(chunks, new DartStream(tests));
}
