// A `.git` for a private copy. It reads the real one's objects, and has all else to itself.
import fs from 'node:fs';
import path from 'node:path';
import { copy, makeParent, namesIn, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { raw } from '../names.js';

/** They lead back to the real repository, start its hooks, or describe a layout that ours has not. */
const LEFT_OUT =
  /^(?:core\.(?:worktree|bare|hookspath|fsmonitor)|extensions\.(?:refstorage|worktreeconfig)|lfs\.storage|(?:hook|include|includeif|maintenance)\..*)$/;
/** A copied file has its time and size, but another inode. And nothing may prune the lent objects. */
const OWN = ['core.checkstat\nminimal', 'core.trustctime\nfalse', 'gc.auto\n0'];

const quote = (text: string) => `"${text.replaceAll(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

async function configOf(repository: Repository, stop: AbortSignal): Promise<string> {
  const all = await repository.list(['config', '-z', '--list', '--show-scope'], { stop });
  const own = all.filter((_, at) => at % 2 === 1 && /^(?:local|worktree)$/.test(all[at - 1] ?? ''));
  const lines = [...own, ...OWN].flatMap((entry) => {
    const [, key = '', section = '', middle, name = '', value = 'true'] =
      /^(([^.]*)(?:\.(.*))?\.([^.\n]*))(?:\n([^]*))?$/.exec(entry) ?? [];
    const heading = middle === undefined ? section : `${section} ${quote(middle)}`;
    return LEFT_OUT.test(key) ? [] : `[${heading}]\n\t${name} = ${quote(value)}\n`;
  });
  return lines.join('');
}

/** `as` is how the repository was at an earlier time. */
export async function lendGit(
  real: Repository,
  root: string,
  stop: AbortSignal,
  as?: { head: string; index: string },
): Promise<void> {
  const [config, refs, branch, head] = await Promise.all([
    configOf(real, stop),
    real.text(['for-each-ref', '--format=%(objectname) %(refname)'], { stop }),
    real.branch(stop),
    as?.head ?? real.head(),
  ]);
  const folder = path.join(root, '.git');
  const write = (name: string, text: string) => {
    makeParent(path.join(folder, name));
    fs.writeFileSync(path.join(folder, name), raw(text));
  };
  real.lendObjects(path.join(folder, 'objects'));
  fs.mkdirSync(path.join(folder, 'refs'));
  write('config', config);
  write('packed-refs', refs && `${refs}\n`);
  write('HEAD', branch ? `ref: ${branch}\n` : `${head}\n`);
  if (branch && head) write(branch, `${head}\n`);

  const shared = namesIn(real.gitDirectory).filter((name) => name.startsWith('sharedindex.'));
  const within = (parent: string) => (name: string) => [path.join(parent, name), name] as const;
  const files = [
    [as?.index ?? real.index, 'index'] as const,
    ...['info/sparse-checkout', ...shared].map(within(real.gitDirectory)),
    ...['shallow', 'info/exclude', 'info/attributes'].map(within(real.commonDirectory)),
  ];
  for (const [from, name] of files.filter(([one]) => statsOf(one) && fs.existsSync(one))) {
    makeParent(path.join(folder, name));
    await copy(fs.realpathSync.native(from), path.join(folder, name), stop);
  }
}
