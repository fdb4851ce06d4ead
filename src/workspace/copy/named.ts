// The paths that a script or an environment names.
import fs from 'node:fs';
import path from 'node:path';
import { realPath } from './relocation.js';

const LARGEST_SCRIPT = 2 ** 20;

/** A script's words, with `~` and the variables that have one path as their value filled in. */
export function wordsOf(script: string, env: NodeJS.ProcessEnv): string[] {
  const valueOf = (name: string) => (env[name]?.includes(path.delimiter) ? '' : (env[name] ?? ''));
  const words = script
    .replaceAll(/(?<=^|[\s=:])~(?=\/)/g, '$$HOME')
    .split(path.sep === '/' ? /[\s=:,;'"`()<>|&]/ : /[\s=,;'"`()<>|&]/)
    .map((word) => word.replaceAll(/\$\{?(\w+)\}?/g, (all, name: string) => valueOf(name) || all));
  return [...new Set(words)].filter(Boolean);
}

export function pathsIn(env: NodeJS.ProcessEnv): string[] {
  const values = Object.values(env).flatMap((value) => value?.split(path.delimiter) ?? []);
  return [...new Set(values)].filter((value) => path.isAbsolute(value) && value.length < 1024);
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
