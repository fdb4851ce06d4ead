import parseDuration from 'parse-duration';
import wildcard from 'wildcard-match';
import * as z from 'zod/mini';
import type { NamePattern } from '../gate/tests.js';

/** Thrown by a reader. The message completes the sentence "It must be …". */
export class Expected extends Error {}

/** A schema for a value as someone typed it. */
export function typed<T>(read: (text: string) => T) {
  return z.pipe(
    z.string(),
    z.transform((text, context): T => {
      try {
        return read(text.replaceAll('\r\n', '\n').trim());
      } catch (error) {
        if (!(error instanceof Expected)) throw error;
        context.issues.push({ code: 'custom', message: error.message, input: text });
        return z.NEVER;
      }
    }),
  );
}

export function text(value: string): string {
  return value;
}

export function json<T>(schema: z.ZodMiniType<T>, value: string, expected: string): T {
  try {
    return schema.parse(JSON.parse(value));
  } catch {
    throw new Expected(expected);
  }
}

export function word<const Word extends string>(words: readonly Word[]) {
  return (value: string): Word => {
    const found = words.find((candidate) => candidate.toLowerCase() === value.toLowerCase());
    if (found === undefined) throw new Expected(`one of ${words.join(', ')}`);
    return found;
  };
}

export function boolean(value: string): boolean {
  if (/^(?:true|yes|on|1)$/i.test(value)) return true;
  if (/^(?:false|no|off|0)$/i.test(value)) return false;
  throw new Expected('true, false, yes or no');
}

export function booleanOrWarn(value: string): boolean | 'warn' {
  if (/^warn$/i.test(value)) return 'warn';
  try {
    return boolean(value);
  } catch {
    throw new Expected('true, false or warn');
  }
}

export function integer(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (value: string): number => {
    const number = /^\+?\d+$/.test(value) ? Number(value) : NaN;
    if (number >= min && number <= max) return number;
    const upTo = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`;
    throw new Expected(`a whole number from ${min} ${upTo}`);
  };
}

export function decimal(value: string): number {
  if (/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(value)) return Number(value);
  throw new Expected('a number such as 80 or 0.95');
}

// parse-duration skips what it does not know, and reads "1,5h" as 15 hours.
const DURATION =
  /^(?:\d+(?:\.\d+)? *(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?) *)+$/i;
const LONGEST_MS = 7 * 24 * 60 * 60 * 1000;

export function duration(shortestMs: number) {
  return (value: string): number => {
    const ms = DURATION.test(value) ? parseDuration(value) : null;
    if (ms === null) throw new Expected('a duration with its unit, such as 90s, 10m or 1h30m');
    if (ms < shortestMs || ms > LONGEST_MS) throw new Expected(`from ${shortestMs}ms to 7d`);
    return Math.round(ms);
  };
}

export function durationOrOff(value: string): number | undefined {
  return /^(?:off|false|no)$/i.test(value) ? undefined : duration(1)(value);
}

export function revision(value: string): string {
  if (/^-|[\p{Cc}]/u.test(value)) {
    throw new Expected('a commit, branch or tag, on one line and not beginning with `-`');
  }
  return value;
}

function splitAtCommas(line: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(/[,()[\]{}]/g)) {
    if ('([{'.includes(mark)) depth++;
    else if (mark !== ',') depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      items.push(line.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, line.slice(start)];
}

const JsonList = z.union([
  z.array(z.string()),
  // `toJSON(needs)` names all of a job's dependencies.
  z.pipe(z.record(z.string(), z.unknown()), z.transform(Object.keys)),
]);

export function list(value: string): string[] {
  // `[ui] smoke` is a name and `{a,b}/*.xml` a glob: only a quote or an empty pair begins JSON.
  const items = /^[[{]\s*["'\]}]/.test(value)
    ? json(JsonList, value, 'a JSON list of strings, or items by line or comma')
    : value
        .split('\n')
        .flatMap((line) => splitAtCommas(line.replace(/^\s*- /, '')))
        .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'));
  return items.map((item) => item.trim()).filter(Boolean);
}

/** For a list whose emptiness would switch a check off without a word. */
export function filledList(value: string): string[] {
  const items = list(value);
  if (items.length === 0) throw new Expected('a list of at least one item');
  return items;
}

/** Names are full of brackets and slashes, so only `*` and `?` are special. */
export function namePattern(typedPattern: string): NamePattern {
  // A name copied from a web page can bring no-break and zero-width spaces with it.
  const tidy = (name: string) =>
    /[\xa0\u200b]/.test(name) ? name.replaceAll('\xa0', ' ').replaceAll('\u200b', '') : name;
  const pattern = tidy(typedPattern);
  const matches = wildcard(pattern.replaceAll('\\', '\\\\'), { separator: false });
  return { text: pattern, matches: (name) => matches(tidy(name)) };
}
