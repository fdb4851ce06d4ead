import path from 'node:path';
import { environmentOf } from './python.js';
import { fileFor, wordsOf } from './named.js';
import { realPath, type Relocation } from './relocation.js';

const INSTALLS = /\b(?:install|link|develop|sync|publish\w*|migrate)\b|homedir/;
/** These write in the project's own folder, or add to a store that holds every version. */
const LOCAL =
  /\b(?:(?:p?npm|yarn|bun|bundle|composer) (?:[^;&|]* )?install|uv sync)\b(?![^;&|]*(?:-g\b|--global))/g;
const PIP =
  /(\S*)(?:pip|python)[\d.]* (?:-m pip )?install\b(?![^;&|]*--(?:user|target|prefix|system))/g;
const OF_THE_SYSTEM = /^\/(?:\/|dev\/|(?:usr\/)?bin\/|[^/]*$)/;

interface Setting {
  cwd: string;
  env: NodeJS.ProcessEnv;
  relocation: Relocation;
}

/** Whether a build, with the scripts that it starts, may write elsewhere than in the copy. In doubt it may. */
export function mayInstallOutside(scripts: string, { cwd, env, relocation }: Setting): boolean {
  const isCopied = (file: string) =>
    relocation.toCopy(file) !== file || relocation.copyOf(realPath(file) ?? '') !== undefined;
  const rest = scripts.replaceAll(LOCAL, '').replaceAll(PIP, (all, folder: string) => {
    const environment = environmentOf(fileFor(`${folder}python`, cwd, env) ?? path.sep);
    return environment && isCopied(environment) ? '' : all;
  });
  const isOutside = (word: string) =>
    path.isAbsolute(word) && !OF_THE_SYSTEM.test(word) && !isCopied(word);
  // Each language has its own way to read a variable.
  const variables = (rest.match(/\b[A-Z][A-Z_\d]+\b/g) ?? []).map((name) => `$${name}`);
  return INSTALLS.test(rest) || wordsOf([rest, ...variables].join(' '), env).some(isOutside);
}
