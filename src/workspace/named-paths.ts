import fs from 'node:fs';
import path from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { isForTests, isSource } from '../gate/test-files.js';
import type { Start } from './checkpoint/start.js';
import { standing } from './files.js';
import { raw } from './names.js';

const isTestCode = (file: string) =>
  (isSource(file) || /\.(?:sh|bats)$/.test(file)) && (isForTests(file) || /\.config\./.test(file));

/** As a string or a part of a path, and not as a word of a comment or in `#!/usr/bin/env`. */
function spellingOf(name: string): RegExp {
  const word = escapeRegExp(name);
  if (path.extname(name)) return new RegExp(`\\b${word}\\b`);
  return new RegExp(`(?:['"\`]|[.}]/)${word}['"\`/ ]|[ =]${word}/`);
}

/**
 * Tells whether the tests, or their environment, spell a path that leads to an untracked file, as
 * `spawn('dist/cli.js')` does. With no `loaded` files, every test file is read.
 */
export function pathsNamedByTests(
  { root, tracked, listing }: Start,
  loaded: string[],
  env: NodeJS.ProcessEnv,
): (file: string) => boolean {
  let texts: string[] | undefined;
  const read = () => {
    const files = loaded.length > 0 ? loaded : [...tracked.keys()].filter(isTestCode);
    const values = Object.values(env).flatMap((value) => value?.split(path.delimiter) ?? []);
    return [
      ...values.filter((one) => /[/.]/.test(one)).map((one) => `"${one.replace(root, '.')}"`),
      ...files
        .filter((file) => tracked.has(file) && standing(root, file)?.isFile())
        .map((file) => fs.readFileSync(raw(path.join(root, file)), 'utf8')),
    ];
  };
  const known = new Map<string, boolean>();
  return (file) => {
    const name = path.posix.basename(listing.topOf(file));
    if (!known.has(name)) {
      const spelling = spellingOf(name);
      known.set(
        name,
        (texts ??= read()).some((text) => spelling.test(text)),
      );
    }
    return known.get(name) === true;
  };
}
