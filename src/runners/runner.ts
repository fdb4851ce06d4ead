import escapeRegExp from 'escape-string-regexp';
import type { Failure } from '../gate/tests.js';

export interface Runner {
  /** How the runner is usually started, for the command that reproduces a failure. */
  command: string;
  /** What a non-zero exit code means to it, completing "For jest, exit code 1 means that …". */
  explain(exitCode: number): string | undefined;
  /** The arguments that select these tests, or undefined if one cannot be selected. */
  filter(tests: Failure[], cwd: string): string[] | undefined;
}

export function meanings(table: Record<number, string>): Runner['explain'] {
  return (exitCode) => table[exitCode];
}

/** A pattern for exactly this text, on one line. */
export function literal(text: string): string {
  return escapeRegExp(text)
    .replaceAll('\\x2d', '-')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}

/** Like `literal`, for runners that join groups by a space in one place and ` > ` in another. */
export function anyJoin(title: string): string {
  return literal(title).replaceAll(/ > | /g, '(?: > | )');
}

export function unique(items: string[]): string[] {
  return [...new Set(items)];
}

/** Reports trim a name, and runners match it untrimmed. */
export function oneOf(patterns: string[]): string {
  return `^\\s*(?:${unique(patterns).join('|')})\\s*$`;
}

/** A path that no program takes for a flag or a file of arguments. */
export function pathArgument(file: string): string {
  return /^[-@+]/.test(file) ? `./${file}` : file;
}

/** The tests' files; none at all unless every test names its own. */
export function filesOf(tests: Failure[]): string[] {
  const files = tests.flatMap(({ file }) => (file ? pathArgument(file) : []));
  return files.length === tests.length ? unique(files) : [];
}
