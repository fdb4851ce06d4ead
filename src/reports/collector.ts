import path from 'node:path';
import { detached, MarkTable, SEPARATOR } from '../gate/mark-table.js';
import { MARKS, SLOWEST_KEPT, slowestOf, type TestCase, type TestRun } from '../gate/tests.js';
import { clip, oneLine } from '../render/text.js';
import { describeFailure } from './failure-text.js';
import { MAX_TESTS } from './limits.js';
import { numberNamesakes, type Entry } from './namesakes.js';

const MAX_NAME = 1000;
const MAX_TRACES = 1000;
/** Control characters, marks that reorder text, and the separator are among these. */
const UNUSUAL = /[^ -~\xa0-\u2029\u3000-\uffff]/;

function isPlain(text: string): boolean {
  return !UNUSUAL.test(text) && text.trim().length === text.length;
}

function nameOf({ suite, title }: TestCase): string {
  const parts = [suite, title].map((part) => (isPlain(part) ? part : oneLine(part)));
  return detached(clip(parts.filter(Boolean).join(SEPARATOR), MAX_NAME)) || '(no name)';
}

/** Gathers cases into a test run. The readers of all formats write to one. */
export class Collector {
  private run: TestRun = {
    marks: new MarkTable(),
    failures: new Map(),
    slowest: [],
    complete: true,
    ambiguous: false,
    empty: true,
  };
  /** Cases whose name was already taken. */
  private readonly namesakes = new Map<string, Entry[]>();
  private count = 0;
  /** The last case's suite, and how names begin in it if it is a plain one. */
  private last: { suite?: string; prefix?: string } = {};

  /** `roots` are the working directory's paths, with and without its links resolved. */
  constructor(private readonly roots: string[]) {}

  /** A file's path as a name holds it: the same on every machine. */
  relative(file: string | undefined): string {
    if (!file) return '';
    const root = this.roots.find((candidate) => file.startsWith(candidate + path.sep));
    return file
      .slice(root ? root.length + 1 : 0)
      .replaceAll('\\', '/')
      .replace(/^\.\//, '');
  }

  add(test: TestCase): void {
    if (this.addPlainPass(test)) return;
    const name = nameOf(test);
    this.put(name, this.entryOf(name, test));
  }

  /** For a dialect that lists each try as a case, and shows no failure on those that it retried. */
  addTry(test: TestCase): void {
    if (this.addPlainPass(test)) return;
    const name = nameOf(test);
    const earlier = this.run.marks.get(name);
    if (earlier === MARKS.failed) return;
    this.run.marks.delete(name);
    this.run.failures.delete(name);
    const outcome = earlier && test.outcome === 'passed' ? 'flaky' : test.outcome;
    this.put(name, this.entryOf(name, { ...test, outcome }));
  }

  markIncomplete(): void {
    this.run.complete = false;
  }

  markAmbiguous(): void {
    this.run.ambiguous = true;
  }

  /** Takes over the cases of another file. */
  absorb({ run, namesakes, count }: Collector): void {
    const facts = {
      complete: this.run.complete && run.complete,
      ambiguous: this.run.ambiguous || run.ambiguous,
      empty: this.run.empty && run.empty,
      slowest: slowestOf([...this.run.slowest, ...run.slowest]),
    };
    if (this.count === 0) {
      [this.run, this.count] = [run, count];
    } else {
      for (const [name, mark] of run.marks) {
        this.put(name, { mark, failure: run.failures.get(name) });
      }
    }
    for (const [name, entries] of namesakes) for (const entry of entries) this.put(name, entry);
    Object.assign(this.run, facts);
  }

  finish(): TestRun {
    for (const [name, others] of this.namesakes) numberNamesakes(this.run, name, others);
    return this.run;
  }

  /** Nearly every case is a first, unremarkable pass, and is stored without building its name. */
  private addPlainPass({ suite, title, outcome, kind, durationMs = 0 }: TestCase): boolean {
    if (outcome !== 'passed' || kind || this.isSlow(durationMs)) return false;
    if (suite !== this.last.suite) {
      const prefix = suite && detached(suite + SEPARATOR);
      this.last = { suite, prefix: isPlain(suite) ? prefix : undefined };
    }
    const { prefix } = this.last;
    if (prefix === undefined || !title || prefix.length + title.length > MAX_NAME) return false;
    if (!isPlain(title) || !this.run.marks.add(prefix, title, MARKS.passed)) return false;
    this.countOne();
    this.run.empty = false;
    return true;
  }

  private isSlow(durationMs: number): boolean {
    return durationMs > (this.run.slowest[SLOWEST_KEPT - 1]?.durationMs ?? 0);
  }

  private countOne(): void {
    if (++this.count > MAX_TESTS) throw new Error(`it is over the limit of ${MAX_TESTS} tests`);
  }

  private entryOf(name: string, test: TestCase): Entry {
    const { run } = this;
    const { durationMs = 0, outcome, kind } = test;
    if (!kind && outcome !== 'skipped') run.empty = false;
    if (!kind && this.isSlow(durationMs)) {
      const others = run.slowest.filter((timing) => timing.name !== name);
      run.slowest = slowestOf([...others, { name, durationMs }]);
    }
    if (outcome === 'passed' || outcome === 'skipped') {
      return { mark: MARKS[kind === 'group' ? kind : outcome], failure: undefined };
    }
    const { message, trace } = describeFailure(test);
    const failure = {
      ...test,
      name,
      suite: detached(test.suite),
      title: detached(test.title),
      file: test.file && detached(test.file),
      message: detached(message),
      trace: run.failures.size < MAX_TRACES ? detached(trace) : '',
    };
    return { mark: MARKS[outcome], failure };
  }

  private put(name: string, entry: Entry): void {
    this.countOne();
    const { marks, failures } = this.run;
    if (!marks.has(name)) {
      marks.set(name, entry.mark);
      if (entry.failure) failures.set(name, entry.failure);
    } else if (entry.failure?.kind !== 'outside' || failures.get(name)?.kind !== 'outside') {
      const others = this.namesakes.get(name);
      if (others) others.push(entry);
      else this.namesakes.set(name, [entry]);
    }
  }
}
