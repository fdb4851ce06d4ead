// The base of an agent's session: where it began, and what pulls and rebases have brought in since.
import * as z from 'zod/mini';
import { defaultBranches, latestShared, mergeHeads } from '../workspace/git/default-branch.js';
import type { Repository } from '../workspace/git/repository.js';
import { withTreeOf } from '../workspace/git/work.js';
import type { Tree } from './tree.js';

export const SessionBase = z.object({
  commit: z.string(),
  /** Empty unless it is the usual base. */
  name: z.string(),
  /** The folder with its objects, if it holds uncommitted work. */
  objects: z.optional(z.string()),
  /** The last of the repository's own commits in it. */
  head: z.string(),
  branch: z.string(),
  /** From when on, in seconds, the commits that are made here are the agent's. */
  since: z.number(),
  /** Set if the hook saw it as the working tree. Otherwise it may hold the agent's commits. */
  tree: z.optional(z.string()),
});
export type SessionBase = z.infer<typeof SessionBase>;

/** What moves HEAD without making a commit, as the reflog words it. */
const ONLY_MOVES =
  /^$|^(?:checkout|reset|clone):|^(?:merge|pull|rebase)\b(?:.*: Fast-forward$|.*\((?:start|finish|abort|reset)\):)/i;
/** What gives any other ref a commit of this clone's. A push tells of one whose branch is gone. */
const MAKES = /^(?:commit|cherry-pick|revert|am|update by push)\b/;
const MOST_MERGED = 20_000;
/** So many ids fit in a command line on Windows. */
const MOST_COMPARED = 400;
const AUTHOR = ['-c', 'user.name=Binary Gate', '-c', 'user.email=<>'];

const lines = (text: string) => text.split('\n').filter(Boolean);

const isAncestor = (view: Repository, older: string, newer: string) =>
  view.bytes(['merge-base', '--is-ancestor', older, newer]).then(
    () => true,
    () => false,
  );

function commitOf(view: Repository, tree: string, parents: string[]): Promise<string> {
  const links = parents.filter(Boolean).flatMap((parent) => ['-p', parent]);
  return view.text([...AUTHOR, 'commit-tree', '--no-gpg-sign', ...links, '-m', 'Base', tree]);
}

/** Uncommitted work goes into `objects`, and never into the repository. */
export async function recordBase(
  repository: Repository,
  { work, whole }: Tree,
  objects: string,
): Promise<SessionBase> {
  const { head } = work;
  const since = Math.floor(Date.now() / 1000);
  const base = { commit: head, name: '', head, branch: await repository.branch(), since };
  if (head && work.files.length === 0) return { ...base, tree: whole };
  const commit = await withTreeOf(repository, work, { objects }, (tree, view) =>
    commitOf(view, tree, [head]),
  );
  return { ...base, commit, objects, tree: whole };
}

/** As far as the clone shows it. */
export async function usualBase(
  repository: Repository,
  stop: AbortSignal,
): Promise<SessionBase | undefined> {
  const heads = [await repository.head(), ...(await mergeHeads(repository))];
  const found = await latestShared(
    repository,
    await defaultBranches(repository, stop),
    heads,
    stop,
  );
  return found && { ...found, head: found.commit, branch: await repository.branch(), since: 0 };
}

/** The commits that the reflogs show to have been made in this clone, in whichever worktree. Undefined without one. */
async function madeHere(repository: Repository, since: number): Promise<Set<string> | undefined> {
  const entriesOf = async (which: string) =>
    lines(await repository.text(['reflog', 'show', '--date=unix', '--format=%H %gd %gs', which]))
      .map((line) => /^(\w+) \S*\{(\d+)\} ?(.*)/.exec(line) ?? [])
      .map(([, commit = '', at, why = '']) => ({ commit, why, isLate: Number(at) >= since }));
  const [own, all] = await Promise.all([entriesOf('HEAD'), entriesOf('--all')]);
  const made = [
    ...own.filter(({ why }) => !ONLY_MOVES.test(why)),
    ...all.filter(({ why }) => MAKES.test(why)),
  ];
  return own.length > 0
    ? new Set(made.flatMap(({ commit, isLate }) => (isLate ? commit : [])))
    : undefined;
}

/** For each commit, the files that it writes, each with the id of its content. */
async function writtenBy(view: Repository, commits: string[]): Promise<Map<string, string[]>> {
  const args = ['log', '--no-walk', '--raw', '--no-abbrev', '--no-renames', '--format=%x00%H'];
  const some = commits.slice(-MOST_COMPARED);
  const log = some.length > 0 ? await view.text([...args, ...some, '--']) : '';
  const entries = log.split('\0').map(lines);
  return new Map(
    entries.map(([commit = '', ...files]) => [
      commit,
      files.flatMap((one) => /(\w+) [AM](\t.*)/.exec(one)?.slice(1).join() ?? []),
    ]),
  );
}

/** A forge that squashes or rebases the agent's commits gives them back under other ids. */
async function copiesOf(view: Repository, made: Set<string>, commits: string[]): Promise<string[]> {
  const own = new Set([...(await writtenBy(view, [...made])).values()].flat());
  const others = own.size > 0 ? [...(await writtenBy(view, commits))] : [];
  return others.flatMap(([commit, files]) => (files.some((one) => own.has(one)) ? commit : []));
}

/**
 * The latest commits below `heads` with none of the agent's in them, and whether each is new to the
 * base. A push does not make a commit somebody else's, nor does being made in another worktree.
 */
async function othersCommits(view: Repository, heads: string[], base: SessionBase, branch: string) {
  const range = [...heads, '--not', base.commit];
  const order = ['--topo-order', '--reverse', '--timestamp', '--parents'];
  const fresh = lines(await view.text(['rev-list', ...order, ...range, '--']));
  const mains = ['refs/heads/main', 'refs/heads/master'].filter((one) => one !== branch);
  const shared = ['--remotes', ...mains];
  const unshared = new Set(
    lines(await view.text(['rev-list', '--ignore-missing', ...range, ...shared, '--'])),
  );
  const made = await madeHere(view, base.since);
  const entries = fresh.map((line) => line.split(' '));
  const ids = entries.map(([, commit = '']) => commit);
  for (const copy of made ? await copiesOf(view, made, ids) : []) made?.add(copy);
  const [own, isNew] = [new Map<string, string[]>(), new Set<string>()];
  for (const [at, commit = '', ...parents] of entries) {
    const isMade =
      (made?.has(commit) ?? true) || (unshared.has(commit) && Number(at) >= base.since);
    if (isMade || parents.some((parent) => own.has(parent))) own.set(commit, parents);
    else isNew.add(commit);
  }
  const below = new Set([...heads, ...[...own.values()].flat()]);
  return [...below].flatMap((commit) =>
    own.has(commit) ? [] : { commit, isNew: isNew.has(commit) },
  );
}

/** Where the two conflict, the work from before the session counts as the change from then on. */
async function withCommit(
  repository: Repository,
  base: SessionBase,
  commit: string,
  objects: string,
): Promise<SessionBase> {
  const plain = { ...base, commit, head: commit, objects: undefined };
  const view = repository.reading(base.objects);
  if (await isAncestor(view, commit, base.commit)) return base;
  if (await isAncestor(view, base.commit, commit)) return plain;
  try {
    const store = view.storingIn(objects);
    const tree = await store.text(['merge-tree', '--write-tree', base.commit, commit]);
    return { ...plain, commit: await commitOf(store, tree, [base.commit, commit]), objects };
  } catch {
    return plain;
  }
}

/** The base on another branch. A switch carries uncommitted work along, unless that was put away first. */
async function switchedTo(view: Repository, last: SessionBase, commit: string, objects: string) {
  const plain = { commit, head: commit, objects: undefined };
  if (!last.objects) return plain;
  const said = (...args: string[]) => view.text(args).catch(() => '');
  const stashedAt = Number(await said('log', '-1', '--format=%ct', 'refs/stash', '--'));
  if (stashedAt >= last.since || (await said('rev-parse', last.branch)) !== last.head) return plain;
  try {
    const store = view.storingIn(objects);
    // With this parent, a merge adds only the uncommitted work.
    const there = await commitOf(store, `${commit}^{tree}`, [last.head]);
    const tree = await store.text(['merge-tree', '--write-tree', there, last.commit]);
    return { ...plain, commit: await commitOf(store, tree, [commit]), objects };
  } catch {
    return plain;
  }
}

/**
 * Throws if the base is gone. `touched` are the files in which the new base differs from it, and
 * `hasSwitched` is true on a branch that holds none of the last one's work.
 */
export async function movedOn(repository: Repository, last: SessionBase, objects: string) {
  const view = repository.reading(last.objects);
  await view.bytes(['cat-file', '-e', `${last.commit}^{tree}`]);
  const [head, branch] = await Promise.all([repository.head(), repository.branch()]);
  const heads = [head, ...(await mergeHeads(repository))];
  const isStill = !head || heads.join() === last.head;
  const found = isStill ? [] : await othersCommits(view, heads, last, branch);
  const isElsewhere =
    branch !== last.branch && last.head !== '' && !(await isAncestor(view, last.head, head));
  const first = isElsewhere ? found[0]?.commit : undefined;
  let base = { ...last, branch };
  if (first) base = { ...base, ...(await switchedTo(view, last, first, objects)) };
  for (const { commit } of found.filter(({ isNew }) => isNew))
    base = await withCommit(repository, base, commit, objects);
  const range = ['diff-tree', '-r', '-z', '--name-only', last.commit, base.commit];
  const isSame = base.commit === last.commit;
  const touched = isSame ? [] : await repository.reading(last.objects ?? base.objects).list(range);
  return { base, touched: new Set(touched), hasSwitched: first !== undefined && !base.objects };
}

/** The commits that can make a flake known. Undefined if any can. */
export async function mergedCommits(repository: Repository, base: SessionBase | undefined) {
  const tips = lines(await repository.text(['remote'])).flatMap((remote) =>
    ['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`),
  );
  if (tips.length === 0 && !base?.head) return undefined;
  const args = ['rev-list', '--ignore-missing', `--max-count=${String(MOST_MERGED)}`];
  const from = tips.length > 0 ? tips : [String(base?.head)];
  return new Set(lines(await repository.text([...args, ...from, '--'])));
}
