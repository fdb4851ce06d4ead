export const SEPARATOR = ' › ';

/** A packed suite is searched from its start, so a larger one stays a Map. */
const MAX_PACKED = 1000;

/** A string of its own. A slice keeps alive the whole chunk of the file that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** A name's first part with its separator, and the rest. */
function split(name: string): [string, string] {
  const at = name.indexOf(SEPARATOR);
  const end = at < 0 ? 0 : at + SEPARATOR.length;
  return [name.slice(0, end), name.slice(end)];
}

/** Names hold neither a line break nor a NUL. */
function pack(marks: Map<string, string>): string {
  let packed = '';
  marks.forEach((mark, rest) => (packed += `\n${rest}\0${mark}`));
  return detached(packed);
}

function markAt(packed: string, start: number): string {
  const end = packed.indexOf('\n', start);
  return packed.slice(start, end < 0 ? undefined : end);
}

function unpack(packed: string): [string, string][] {
  const entries: [string, string][] = [];
  for (let start = 0, end; (end = packed.indexOf('\0', start)) >= 0;) {
    const mark = markAt(packed, end + 1);
    entries.push([packed.slice(start + 1, end), mark]);
    start = end + 1 + mark.length;
  }
  return entries;
}

/**
 * Marks by test name, for a million tests. Reports list a suite's tests together, so when the next
 * suite begins, the last is packed into one string, which the garbage collector need not walk.
 */
export class MarkTable<Mark extends string = string> {
  private readonly suites = new Map<string, Map<string, string> | string>();
  private readonly counts = new Map<string, { count: number }>();
  /** The suite being written. One that is written a second time is never packed again. */
  private open = { prefix: '\0', marks: new Map<string, string>(), isNew: false };

  /** `prefix` is the name's first part with its separator, or nothing. False if it is taken. */
  add(prefix: string, rest: string, mark: Mark): boolean {
    const marks = this.write(prefix);
    if (marks.has(rest)) return false;
    marks.set(this.open.isNew && marks.size < MAX_PACKED ? rest : detached(rest), mark);
    this.count(mark, 1);
    return true;
  }

  set(name: string, mark: Mark): void {
    const [prefix, rest] = split(name);
    if (this.add(prefix, rest, mark)) return;
    this.count(this.open.marks.get(rest), -1);
    this.count(mark, 1);
    this.open.marks.set(rest, mark);
  }

  delete(name: string): void {
    const [prefix, rest] = split(name);
    const marks = this.write(prefix);
    this.count(marks.get(rest), -1);
    marks.delete(rest);
  }

  get(name: string): Mark | undefined {
    const [prefix, rest] = split(name);
    const marks = this.suites.get(prefix);
    if (typeof marks !== 'string') return marks?.get(rest) as Mark | undefined;
    const at = marks.indexOf(`\n${rest}\0`);
    return at < 0 ? undefined : (markAt(marks, at + rest.length + 2) as Mark);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  *[Symbol.iterator](): Iterator<[string, Mark]> {
    for (const [prefix, marks] of this.suites) {
      for (const [rest, mark] of typeof marks === 'string' ? unpack(marks) : marks) {
        yield [prefix + rest, mark as Mark];
      }
    }
  }

  *keys(): Iterable<string> {
    for (const [name] of this) yield name;
  }

  /** How many tests have each mark. */
  tally(): [string, number][] {
    return Array.from(this.counts, ([mark, { count }]) => [mark, count]);
  }

  private count(mark: string | undefined, change: number): void {
    if (mark === undefined) return;
    const entry = this.counts.get(mark);
    if (entry) entry.count += change;
    else this.counts.set(mark, { count: change });
  }

  private write(prefix: string): Map<string, string> {
    const { open } = this;
    if (prefix === open.prefix) return open.marks;
    if (open.isNew && open.marks.size <= MAX_PACKED) this.suites.set(open.prefix, pack(open.marks));

    const stored = this.suites.get(prefix);
    const marks = typeof stored === 'object' ? stored : new Map(unpack(stored ?? ''));
    this.open = { prefix, marks, isNew: stored === undefined };
    this.suites.set(prefix, marks);
    return marks;
  }
}
