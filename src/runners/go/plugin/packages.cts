import fs = require('node:fs');
import path = require('node:path');
import type { Package } from '../record.js';

/** Comments and literals are matched too, so that a test's text inside one is passed over. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\bfunc\s+((?:Test|Example|Fuzz)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/gu;

function testsIn(file: string): string[] {
  const source = fs.readFileSync(file, 'utf8');
  return [...source.matchAll(TOKEN)].flatMap(([, name]) => name ?? []);
}

/** Reads what `Command.list` prints. Go's own report does not say in which file a test is. */
function readPackages(listing: string): Package[] {
  return listing
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [name = '', folder = '', ...names] = line.split('\t');
      const files = names.map((file) => path.join(folder, file));
      return { name, folder, files: files.map((file) => ({ file, tests: testsIn(file) })) };
    });
}

export = readPackages;
