import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Repository } from './repository.js';

export interface Branch {
  commit: string;
  name: string;
}

const USUAL = ['HEAD', 'main', 'master'];
const FORMAT = '%(refname) %(objectname) %(symref) %(upstream) %(upstream:remotename) %(HEAD)';

const nameOf = (ref: string) => ref.replace(/^refs\/(?:heads|remotes\/origin|remotes)\//, '');

/**
 * The branches that work may be meant for: each remote's default, and the one that it tracks. With
 * no such remote branch, the local `main` or `master`.
 */
export async function defaultBranches(repository: Repository, stop: AbortSignal) {
  const args = ['for-each-ref', `--format=${FORMAT}`, 'refs/heads', 'refs/remotes'];
  const rows = (await repository.text(args, { stop })).split('\n').map((line) => {
    const [ref = '', commit = '', target, upstream = '', remote = '', star] = line.split(' ');
    return { ref, commit, name: nameOf(target || ref), upstream, remote, isCurrent: star === '*' };
  });
  const first = (...refs: string[]) =>
    refs.flatMap((wanted) => rows.filter(({ ref }) => ref === wanted)).slice(0, 1);
  const local = first('refs/heads/main', 'refs/heads/master');
  const current = rows.filter(({ isCurrent }) => isCurrent);
  const remotes = new Set([
    'origin',
    'upstream',
    ...[...current, ...local].map((one) => one.remote),
  ]);
  // A branch of the same name there holds the work itself.
  const tracked = current.flatMap(({ name, upstream }) =>
    upstream.startsWith('refs/remotes/') && !upstream.includes(name) ? first(upstream) : [],
  );
  const found: Branch[] = [
    ...[...remotes].flatMap((remote) =>
      first(...USUAL.map((name) => `refs/remotes/${remote}/${name}`)),
    ),
    ...tracked,
  ];
  return found.length > 0 ? found : local;
}

/** What is being merged into HEAD, and is not committed yet. */
export async function mergeHeads({ gitDirectory }: Repository): Promise<string[]> {
  const text = await readFile(path.join(gitDirectory, 'MERGE_HEAD'), 'utf8').catch(() => '');
  return text.match(/\w+/g) ?? [];
}

/** The latest commit that `heads` share with one of the branches, as far as the clone shows. */
export async function latestShared(
  repository: Repository,
  branches: Branch[],
  heads: string[],
  stop: AbortSignal,
): Promise<Branch | undefined> {
  const git = (...args: string[]) => repository.text(['merge-base', ...args], { stop });
  let latest: Branch | undefined;
  for (const { commit: tip, name } of branches) {
    const commit = await git(tip, ...heads).catch(() => '');
    if (!commit || commit === latest?.commit) continue;
    if (!latest || (await git(latest.commit, commit).catch(() => '')) === latest.commit)
      latest = { commit, name };
  }
  return latest;
}
