// The paths that a script or an environment names.
import fs from 'node:fs';
import path from 'node:path';
import { realPath } from './relocation.js';

const LARGEST_SCRIPT = 2 ** 17;
const OF_THE_SYSTEM = /^(?:\/usr)?\/s?bin\/?$|\\Windows\\/i;

/** A script's words, with `~` and the variables that have one path as their value filled in. */
export function wordsOf(script: string, env: NodeJS.ProcessEnv): string[] {
  const valueOf = (name: string) => (env[name]?.includes(path.delimiter) ? '' : (env[name] ?? ''));
  const words = script
    .replaceAll(/(?<=^|[\s=:])~(?=\/)/g, '$$HOME')
    .replaceAll(/\$\((\w+)\)/g, '$${$1}')
    .split(path.sep === '/' ? /[\s=:,;'"`()<>|&]/ : /[\s=,;'"`()<>|&]/)
    .map((word) => word.replaceAll(/\$\{?(\w+)\}?/g, (all, name: string) => valueOf(name) || all));
  return [...new Set(words)].filter(Boolean);
}

export function pathsIn(env: NodeJS.ProcessEnv): string[] {
  const values = Object.values(env).flatMap((value) => value?.split(path.delimiter) ?? []);
  const paths = values.filter((value) => path.isAbsolute(value) && value.length < 1024);
  return [...new Set(paths.map((value) => path.resolve(value)))];
}

/** The files in these folders, but for the system's own. */
export function programsIn(searchPath = ''): string[] {
  return [...new Set(searchPath.split(path.delimiter))].flatMap((folder) => {
    try {
      const isOwn = path.isAbsolute(folder) && !OF_THE_SYSTEM.test(folder);
      return (isOwn ? fs.readdirSync(folder) : []).map((name) => path.join(folder, name));
    } catch {
      return [];
    }
  });
}

/** Empty unless it is a file, and small enough to be a script or settings. */
export function textOf(file: string): string {
  try {
    const stats = fs.statSync(file);
    const text =
      stats.isFile() && stats.size <= LARGEST_SCRIPT ? fs.readFileSync(file, 'utf8') : '';
    return text.includes('\0') ? '' : text;
  } catch {
    return '';
  }
}

/** The file that a word stands for: a path, or a program on PATH. */
export function fileFor(word: string, cwd: string, env: NodeJS.ProcessEnv): string | undefined {
  const folders = [cwd, ...(/[\\/]/.test(word) ? [] : (env.PATH?.split(path.delimiter) ?? []))];
  return folders.map((folder) => path.resolve(cwd, folder, word)).find(realPath);
}
