// The variables of a run in a private copy.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { lineage } from '../names.js';
import { makeParent, statsOf } from '../files.js';
import { textOf } from './named.js';
import { realPath, type Relocation } from './relocation.js';

/** Folders in which programs look for code. */
export const SEARCH_PATHS = ['PATH', 'NODE_PATH', 'PYTHONPATH', 'RUBYLIB', 'PERL5LIB'];

interface Setting {
  root: string;
  env: NodeJS.ProcessEnv;
  relocation: Relocation;
  /** A folder of ours that is new, and one that is kept with the copy. */
  links: string;
  cargo: string;
}

/** A folder to search first, if this one has links into the checkout, as `npm link` makes. */
function linksFor(folder: string, own: string, relocation: Relocation): string[] {
  if (!path.isAbsolute(folder) || relocation.fromCopy(folder) !== folder) return [];
  const scopes = globSync('@*', { cwd: folder, onlyDirectories: true, expandDirectories: false });
  const names = ['', ...scopes].flatMap((scope) => {
    const parent = path.join(folder, scope);
    try {
      const links = fs.readdirSync(parent, { withFileTypes: true });
      return links.flatMap((one) => (one.isSymbolicLink() ? path.join(scope, one.name) : []));
    } catch {
      return [];
    }
  });
  for (const name of names) {
    const copy = relocation.copyOf(realPath(path.join(folder, name)) ?? '');
    if (!copy) continue;
    makeParent(path.join(own, name));
    fs.symlinkSync(copy, path.join(own, name), 'junction');
  }
  return statsOf(own) ? [own] : [];
}

/** In a shared folder, cargo would take what was built for the base for the checkout's own. */
function cargoFolders({ root, env, relocation, cargo }: Setting): NodeJS.ProcessEnv {
  const above = lineage(root.replaceAll(path.sep, '/')).map((step) =>
    path.resolve('/', step, '.cargo'),
  );
  const home = env.CARGO_HOME ?? path.join(env.HOME ?? env.USERPROFILE ?? '', '.cargo');
  const settings = [home, ...above].flatMap((one) =>
    ['config', 'config.toml'].map((name) => path.join(one, name)),
  );
  const named = [env.CARGO_TARGET_DIR, env.CARGO_BUILD_TARGET_DIR, env.CARGO_BUILD_BUILD_DIR];
  const isShared =
    named.some((one) => one && path.isAbsolute(one) && relocation.toCopy(one) === one) ||
    settings.some((file) => /^[\s\w.]*(?:target|build)-dir\s*=/m.test(textOf(file)));
  return isShared ? { CARGO_TARGET_DIR: cargo, CARGO_BUILD_BUILD_DIR: cargo } : {};
}

export function environmentIn(setting: Setting): NodeJS.ProcessEnv {
  const { relocation, links } = setting;
  let count = 0;
  const entries = Object.entries(setting.env).map(([name, value = '']) => {
    const moved = relocation.toCopy(value);
    if (!SEARCH_PATHS.includes(name.toUpperCase())) return [name, moved] as const;
    const folders = moved
      .split(path.delimiter)
      .flatMap((one) => [...linksFor(one, path.join(links, String(++count)), relocation), one]);
    return [name, folders.join(path.delimiter)] as const;
  });
  return { ...Object.fromEntries(entries), ...cargoFolders(setting) };
}
