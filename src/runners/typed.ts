// What the runners' `typed` have in common.
import { filesOf, literal, unique, type Wish } from './runner.js';
import type { SelectedTest } from './protocol.js';

/** The other tests in the files of those that are wished for. */
export function neighboursOf({ tests, others }: Wish): SelectedTest[] {
  const files = new Set(tests.map(({ file }) => file));
  return others.filter(({ file }) => files.has(file));
}

/** Whether the files alone will do. */
export function isByFile(wish: Wish): boolean {
  return filesOf(wish.tests).length > 0 && (wish.byFile || neighboursOf(wish).length === 0);
}

/** A pattern of these texts as they stand, unless it would find one of `others` too. */
export function plainPattern(texts: string[], others: string[], flags = ''): string | undefined {
  const pattern = unique(texts.map(literal)).join('|');
  const finder = new RegExp(pattern, flags);
  // A word that begins with a dash would be taken for an option.
  const isPlain = texts.every(Boolean) && !pattern.startsWith('-');
  return isPlain && !others.some((other) => finder.test(other)) ? pattern : undefined;
}

/** For a runner that takes a path for a pattern: whether the files, as they stand, find no others. */
export function hasPlainPaths({ tests, others }: Wish): boolean {
  const files = filesOf(tests);
  const strangers = others.flatMap(({ file = '' }) => (files.includes(file) ? [] : file));
  return !/[^\w./ -]|\.\./.test(files.join('')) && Boolean(plainPattern(files, strangers, 'i'));
}

export const titlesOf = (tests: SelectedTest[]) => tests.map(({ title }) => title);

/** Without its groups, which each version of a runner joins in its own way. */
export const lastPart = (title: string) => title.split(/ [>›] /).at(-1) ?? title;
