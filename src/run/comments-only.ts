// The changed source files whose code is as it was, but for the number of the release.
import path from 'node:path';
import type { Parser } from '@lezer/common';
import { isChore, isNamedForTests, isSource } from '../gate/test-files.js';
import type { Base } from '../workspace/git/base.js';
import { bothSides } from './both-sides.js';
import { codeIn } from './code-in.js';
import { isManifest, shipsTheSame } from './manifests.js';

const script = (dialect: string) => async () =>
  (await import('@lezer/javascript')).parser.configure({ dialect });

const PARSERS: [RegExp, () => Promise<Parser>][] = [
  [/^\.(?:[cm]?js|jsx)$/, script('jsx')],
  [/^\.[cm]?ts$/, script('ts')],
  [/^\.tsx$/, script('ts jsx')],
  [/^\.py$/, async () => (await import('@lezer/python')).parser],
  [/^\.go$/, async () => (await import('@lezer/go')).parser],
  [/^\.java$/, async () => (await import('@lezer/java')).parser],
  [/^\.rs$/, async () => (await import('@lezer/rust')).parser],
];
const MOST_CHARACTERS = 2 ** 20;
/** A file's first `__version__ = "1.2.3"`, `const Version = "v1.2.3"` or the like, less the name. */
const OWN_VERSION =
  /(?<=^(?:(?:(?:export|pub|const|var) )*_*[Vv]ersion_*|[ \t]*(?:[a-z]+ )*VERSION)(?:: \S+)? = (["']))v?\d+\.\d+[\w.+-]*(?=\1)/m;
/** As in `"Programming Language :: Python :: 3",`. */
const CLASSIFIER = /^[ \t]*(["'])[A-Z][\w ]+ :: .+\1,\n/gm;

function withoutRelease(file: string, text: string): string {
  const isSetup = path.posix.basename(file) === 'setup.py';
  return (isSetup ? text.replaceAll(CLASSIFIER, '') : text).replace(OWN_VERSION, '');
}

/** False in any doubt. */
export async function differsInComments(file: string, sides: [string, string]): Promise<boolean> {
  if (isManifest(file)) return shipsTheSame(file, sides);
  if (sides[0] === sides[1]) return false;
  const texts = sides.map((text) => withoutRelease(file, text));
  if (texts[0] === texts[1]) return true;
  const load = PARSERS.find(([ending]) => ending.test(path.extname(file)))?.[1];
  const isUnread = (text: string) =>
    text.length > MOST_CHARACTERS || /[\r\u2028\u2029\uFFFD]/.test(text);
  if (!load || texts.some(isUnread)) return false;
  const parser = await load();
  const [before, now] = texts.map((text) => codeIn(file, text, parser));
  return before !== undefined && before === now;
}

/** Most changes are to code, so this ends at the first file that is. */
export async function commentsOnlyIn(base: Base): Promise<string[]> {
  const files = base.changes.filter(
    ({ path: file }) =>
      (isSource(file) || isManifest(file)) && !isNamedForTests(file) && !isChore(file),
  );
  if (files.some(({ kind }) => kind !== 'modified')) return [];
  for (const { path: file } of files) {
    if (!(await differsInComments(file, await bothSides(base, file)))) return [];
  }
  return files.map(({ path: file }) => file);
}
