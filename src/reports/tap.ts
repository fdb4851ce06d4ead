import { endOf } from '../text.js';
import type { Collector } from './collector.js';
import { readLines } from './lines.js';
import { namesTestFile } from './source-file.js';
import { failed, Level, outside, ownCase, type Case } from './tap-cases.js';
import { diagnosticsOf } from './tap-diagnostics.js';
import { TapLines, type Point, type TapLine } from './tap-lines.js';

const MAX_COMMENTS = 8 * 1024;

class TapStream {
  private root = new Level();
  /** The open subtests, outermost first. */
  private readonly subtests: Level[] = [];
  private started = false;
  private bailed = false;
  private script = '';
  private previous: TapLine['type'] | undefined;
  /** The comments since the last test point. */
  private comments = '';
  /** tape names each test in a comment, the first right after the version, and lists assertions. */
  private heading: string | undefined;

  constructor(private readonly tests: Collector) {}

  take(line: TapLine, depth: number): void {
    if (line.type === 'point') this.point(line, depth);
    else if (line.type === 'plan') this.plan(line.count, depth);
    else if (line.type === 'subtest') this.announce(line.text, depth);
    else if (line.type === 'comment') this.comment(line.text, depth);
    else if (line.type === 'bail') this.bail(line.text);
    else if (line.type === 'brace') this.closeBrace(depth);
    else if (depth === 0) {
      // Streams are often joined into one file.
      if (this.root.count > 0 || this.root.plan !== undefined || line.type === 'version') {
        this.endDocument();
      }
      if (line.type === 'script') this.script = line.text;
      else this.started = true;
    }
    this.previous = line.type;
  }

  endDocument(): void {
    this.abandonBelow(0);
    const { shortfall } = this.root;
    if (this.started && !this.bailed && shortfall) this.put(this.unmet(shortfall), this.root);
    this.root = new Level();
    this.started = this.bailed = false;
    this.heading = undefined;
  }

  private levelAt(depth: number): Level {
    while (this.subtests.length < depth) this.subtests.push(new Level());
    return this.subtests[depth - 1] ?? this.root;
  }

  private announce(name: string, depth: number): void {
    if (this.root.plan === this.root.count) this.endDocument();
    this.levelAt(depth).announced = name;
  }

  private comment(text: string, depth: number): void {
    this.comments = endOf(`${this.comments}${text}\n`, MAX_COMMENTS);
    // Deno names each file in a comment.
    const namesFiles = this.previous === 'version' || this.script.startsWith('./');
    if (namesFiles && text.startsWith('./') && namesTestFile(text)) this.script = text;
    const isTape = this.previous === 'version' || this.heading !== undefined;
    if (depth > 0 || !isTape) return;
    // The comments that follow a heading are the test's own. A skipped test has only its heading.
    if (this.previous !== 'comment' || !this.heading) {
      this.heading = text.startsWith('SKIP ') ? '' : text.trim();
    }
  }

  private plan(count: number, depth: number): void {
    if (depth === 0 && this.root.plan !== undefined) this.endDocument();
    this.started = true;
    this.levelAt(depth).plan = count;
  }

  private bail(reason: string): void {
    this.abandonBelow(0);
    this.put(outside('the run bailed out', reason), this.root);
    this.tests.markIncomplete();
    this.bailed = true;
  }

  private point(point: Point, depth: number): void {
    if (this.root.plan === this.root.count) {
      // prove ends a script's output with a bare `ok`.
      if (this.script && point.ok && point.id === undefined && !point.description) return;
      if (depth > 0 || point.id === 1) this.endDocument();
    }
    this.started = true;
    const level = this.levelAt(depth);
    if (level.opener) this.abandonBelow(depth);
    if (point.opens) level.opener = point;
    else this.close(point, depth);
  }

  private closeBrace(depth: number): void {
    const opener = depth <= this.subtests.length ? this.levelAt(depth).opener : undefined;
    if (opener) this.close(opener, depth);
  }

  private close(point: Point, depth: number): void {
    this.abandonBelow(depth + 1);
    const [inner] = this.subtests.splice(depth);
    const level = this.levelAt(depth);
    level.count++;
    // node:test repeats numbers, so only their range is checked.
    level.lowestId = Math.min(level.lowestId, point.id ?? 1);
    level.highestId = Math.max(level.highestId, point.id ?? 0);
    const name = point.description || level.announced || `test ${point.id ?? level.count}`;
    const path = this.heading && !point.dashed && depth === 0 ? [this.heading, name] : [name];
    const { comments } = this;
    [level.announced, level.opener, this.comments] = ['', undefined, ''];

    const diagnostics = point.ok || point.excused ? undefined : diagnosticsOf(point);
    if (diagnostics?.killed) this.tests.markIncomplete();
    if (diagnostics?.thrown && depth > 0 && !inner) {
      level.thrown ??= { ...diagnostics.fault, message: point.description };
      return;
    }
    // A subtest's own point says whether it finished, so only a failed one must have a plan.
    const unplanned = inner?.plan === undefined && (point.ok || inner?.count === 0);
    const shortfall = unplanned || point.excused ? undefined : inner?.shortfall;
    if (shortfall) inner?.cases.push(this.unmet(shortfall));
    const own = ownCase(point, diagnostics, inner, comments);
    for (const test of [...(inner?.cases ?? []), ...(own ? [own] : [])]) {
      if (point.excused && failed(test))
        Object.assign(test, { outcome: 'skipped', kind: undefined });
      test.path.unshift(...path);
      this.put(test, level);
    }
  }

  /** Subtests that no test point closes still show what they got to. */
  private abandonBelow(depth: number): void {
    while (this.subtests.length > depth) {
      const inner = this.subtests.pop();
      const outer = this.levelAt(this.subtests.length);
      const { opener, announced } = outer;
      outer.opener = undefined;
      if (!inner || (inner.count === 0 && inner.cases.length === 0 && !opener)) continue;
      this.tests.markIncomplete();
      for (const test of inner.cases) {
        test.path.unshift(opener?.description ?? announced);
        this.put(test, outer);
      }
    }
  }

  private unmet(shortfall: string): Case {
    this.tests.markIncomplete();
    return outside('the plan was not met', shortfall);
  }

  private put(test: Case, level: Level): void {
    if (level !== this.root) {
      level.cases.push(test);
      return;
    }
    const { path, ...rest } = test;
    const [first = ''] = path;
    // node-tap and vitest make each file a subtest.
    const file = this.script || (path.length > 1 && namesTestFile(first) ? first : undefined);
    const title = (file && !this.script ? path.slice(1) : path).filter(Boolean).join(' > ');
    const place = file ? { file, line: test.file?.endsWith(file) ? test.line : undefined } : {};
    this.tests.add({ ...rest, ...place, suite: this.tests.relative(file), title });
  }
}

/** TAP 13 and 14, and the same without a version. */
export async function readTap(chunks: AsyncIterable<string>, tests: Collector): Promise<void> {
  const stream = new TapStream(tests);
  await readLines(
    chunks,
    new TapLines((line, depth) => {
      stream.take(line, depth);
    }),
  );
  stream.endDocument();
}
