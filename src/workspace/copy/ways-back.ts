// What would lead a run in the private copy back to the checkout, and cannot be changed.
import path from 'node:path';
import { SEARCH_PATHS } from './environment.js';
import { textOf, wordsOf } from './named.js';
import type { Named } from './places.js';
import { isInside, realPath, type Relocation } from './relocation.js';

const USER_SETTINGS = ['.bundle/config', '.cargo/config.toml', '.config/go/env'];

/** The files outside that spell its path, and the variables that name a folder around it. */
export function waysBack(root: string, { env, scripts }: Named, relocation: Relocation): string[] {
  const isCopied = (file: string) => relocation.copyOf(realPath(file) ?? file) !== undefined;
  const spells = (file: string) => {
    const text = textOf(file);
    relocation.learnFrom(text);
    return relocation.toCopy(text) !== text;
  };
  const settings = env.HOME ? USER_SETTINGS.map((name) => path.join(String(env.HOME), name)) : [];
  const files = [...wordsOf(scripts, env), ...settings].filter(
    (file) => path.isAbsolute(file) && !/\.(?:log|txt|out|xml)$/.test(file) && !isCopied(file),
  );
  const holdsRoot = (folder: string) =>
    path.isAbsolute(folder) && !isCopied(folder) && isInside(realPath(folder) ?? folder, root);
  const variables = [...SEARCH_PATHS.slice(1), ...(env.GO111MODULE === 'off' ? ['GOPATH'] : [])];
  return [
    ...files.filter(spells),
    ...variables.filter((name) => env[name]?.split(path.delimiter).some(holdsRoot)),
  ];
}
