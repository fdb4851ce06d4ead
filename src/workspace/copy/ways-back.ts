// What could lead a run in the private copy back to the checkout, and cannot be changed.
import path from 'node:path';
import { isProse } from '../../gate/test-files.js';
import type { Repository } from '../git/repository.js';
import { SEARCH_PATHS } from './environment.js';
import { fileFor, textOf, wordsOf } from './named.js';
import { environmentOf, isEditable } from './python.js';
import { isInside, realPath, type Relocation } from './relocation.js';

/** No test run reads these. */
const NOT_RUN =
  /(?:^|\/)(?:\.(?:vscode|idea|claude|codex|gemini|cursor|github|devcontainer|husky)\/|Dockerfile|[^/]*compose[^/]*\.ya?ml$|\.gitmodules$)|\.(?:log|snap|ipynb)$/;
const USER_SETTINGS = ['.bundle/config', '.cargo/config.toml', '.config/go/env', '.npmrc'];

interface Setting {
  root: string;
  /** These two are the checkout's. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The commands, which are changed for the copy. */
  commands: string;
  /** The scripts that they start, which are not. */
  scripts: string;
  /** The copy. */
  repository: Repository | undefined;
  relocation: Relocation;
  stop: AbortSignal;
}

/** The files of the work that spell the checkout's path. */
async function inWork({ repository, relocation, stop }: Setting): Promise<string[]> {
  const names = relocation.spellings.flatMap((one) => ['-e', one]);
  const args = ['grep', '--untracked', '-IFlz', '--no-color', ...names];
  // Git fails if it finds nothing.
  const files = (await repository?.list(args, { stop }).catch(() => [])) ?? [];
  return files.filter((file) => !isProse(file) && !NOT_RUN.test(file));
}

/** The files, folders and variables, as a person would name them. */
export async function waysBack(setting: Setting): Promise<string[]> {
  const { root, cwd, env, commands, scripts, repository, relocation } = setting;
  const spells = (file: string) => relocation.toCopy(textOf(file)) !== textOf(file);
  const isCopied = (file: string) => relocation.copyOf(realPath(file) ?? file) !== undefined;
  const filesOf = (text: string) =>
    wordsOf(text, env).flatMap((word) => fileFor(word, cwd, env) ?? []);

  const outside = [
    ...filesOf(`${commands}\n${scripts}`),
    ...USER_SETTINGS.map((name) => path.join(env.HOME ?? '', name)),
  ].filter((file) => !isCopied(file));
  const interpreters = outside.flatMap((file) => /^#!(\S+)/.exec(textOf(file))?.[1] ?? []);
  const environments = [...outside, ...interpreters].flatMap((file) => environmentOf(file) ?? []);
  // A program's copy is started, but its first line names the interpreter.
  const editable = environments.filter((one) => !isCopied(one) && isEditable(one, relocation));

  const isGopath = env.GO111MODULE === 'off';
  const above = [...SEARCH_PATHS.slice(1), ...(isGopath ? ['GOPATH'] : [])].filter((name) =>
    env[name]
      ?.split(path.delimiter)
      .some(
        (one) => path.isAbsolute(one) && !isCopied(one) && isInside(realPath(one) ?? one, root),
      ),
  );
  const own = (await inWork(setting)).filter((file) =>
    spells(path.join(repository?.root ?? '', file)),
  );
  return [...new Set([...own, ...outside.filter(spells), ...editable, ...above])];
}
