import path from 'node:path';
import type { SelectedTest } from '../protocol.js';
import { literal, unique, type Wish } from '../runner.js';

/** By its folder where that is known, since a package outside a module has no other name. */
function packageOf({ file, suite }: SelectedTest): string | undefined {
  if (suite === 'command-line-arguments') return undefined;
  if (!file || path.isAbsolute(file)) return /^\w/.test(suite) ? suite : undefined;
  const folder = path.posix.dirname(file);
  return folder.startsWith('.') && !/^\.[^./]/.test(folder) ? folder : `./${folder}`;
}

/** Go finds each level of a pattern anywhere in that level of a name. */
function levelsOf(title: string, others: string[][]): string {
  const levels = title.split('/');
  const kin = (at: number) =>
    others.filter((other) => levels.slice(0, at).every((own, n) => own === other[n]));
  return levels
    .map((own, at) => {
      const isPart = kin(at).some((other) => other[at] !== own && other[at]?.includes(own));
      return isPart ? `^${literal(own)}$` : literal(own);
    })
    .join('/');
}

export function typed({ tests, others, byFile }: Wish): string[] | undefined {
  const packages = tests.map(packageOf);
  if (!packages.every((name) => name !== undefined)) return undefined;
  const suites = new Set(tests.map(({ suite }) => suite));
  const rivals = others
    .filter(({ suite }) => suites.has(suite))
    .map(({ title }) => title.split('/'));
  // A parent fails with its subtest, and its pattern would bring in the others.
  const titles = unique(tests.map(({ title }) => title));
  const innermost = titles.filter((one) => !titles.some((other) => other.startsWith(`${one}/`)));
  const run = byFile ? [] : ['-run', innermost.map((title) => levelsOf(title, rivals)).join('|')];
  return [...unique(packages), ...run];
}

/** A subtest gets its parent. Any other test gets its package, which is a process of its own. */
export function widened(wish: Wish): string[] | undefined {
  const parentOf = ({ title }: SelectedTest) => title.split('/')[0] ?? title;
  const hasSibling = (test: SelectedTest) =>
    wish.others.some(
      ({ suite, title }) => suite === test.suite && title.startsWith(`${parentOf(test)}/`),
    );
  const tests = wish.tests.map((test) => ({ ...test, title: parentOf(test) }));
  return typed({ ...wish, tests, byFile: wish.byFile || !wish.tests.every(hasSibling) });
}
