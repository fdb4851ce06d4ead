// A checkout that the gate owns, with the files that somebody's working tree had at the start.
import fs from 'node:fs';
import path from 'node:path';
import { messageOf, quoted } from '../../text.js';
import type { Difference } from '../checkpoint/checkpoint.js';
import { Lock } from '../checkpoint/lock.js';
import { takeStart, type Start, type StartOptions } from '../checkpoint/start.js';
import { codeOf, namesIn, remove, setTime } from '../files.js';
import { Repository } from '../git/repository.js';
import type { Work } from '../git/work.js';
import { environmentIn } from './environment.js';
import { lendGit } from './lend-git.js';
import { mirror } from './mirror.js';
import { relocationOf, rootIn, type Named } from './places.js';
import { lease, markerOf, poolFolder, type Lease } from './pool.js';
import { managedEnvironment, redirectSites } from './python.js';
import { watchPythons } from './python-watch.js';
import { isInside, realPath, type Relocation } from './relocation.js';
import { Survey } from './survey.js';
import { clearMarks, turnBack } from './turn-back.js';
import { waysBack } from './ways-back.js';

const PYTHON_PROJECT = /(?:^|\/)(?:pyproject\.toml|setup\.py)$/;

export interface CopyOptions extends Named, Pick<StartOptions, 'spare' | 'memory'> {
  tell: (message: string) => void;
  stop: AbortSignal;
}

export interface PrivateCopy {
  start: Start;
  relocation: Relocation;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** What has been written in the checkout since its start. */
  written: Difference[];
  /** See `waysBack`. */
  references: string[];
  /** See `PythonWatch`. */
  taken: () => string[];
  release: Lease['release'];
}

async function copyFiles(
  real: Start,
  folder: string,
  relocation: Relocation,
  options: CopyOptions,
) {
  const { root } = real;
  const { tell, stop } = options;
  const outside = path.join(folder, 'outside');
  const spare = new Set(options.spare.map((one) => realPath(one) ?? one));
  const { items, repositories } = await new Survey({
    root,
    relocation,
    outside,
    spare,
    stop,
  }).take();
  const places = [...relocation.places.values()];
  for (const parent of [outside, path.dirname(rootIn(folder, root))]) {
    fs.mkdirSync(parent, { recursive: true });
    for (const old of namesIn(parent).map((name) => path.join(parent, name)))
      if (!places.some((place) => isInside(old, place))) await remove(old, stop);
  }
  const manifest = path.join(folder, 'manifest.json');
  await mirror(items, { manifest, relocation, onSlow: tell, stop });

  for (const { from, to } of repositories.filter((one) => one.from !== root)) {
    const inner = await Repository.in(from, stop).catch(() => undefined);
    if (inner) await lendGit(inner, to, stop);
  }
  // Cargo would run what it built in the checkout, with that path compiled in.
  for (const { to, mayPoint } of items)
    if (to.endsWith('.rs') && mayPoint && fs.existsSync(to)) setTime(to, Date.now());
}

async function fill(real: Start, work: Required<Work>, folder: string, given: CopyOptions) {
  const options = { ...given, env: { ...(await managedEnvironment(given)), ...given.env } };
  const { stop, memory } = options;
  const relocation = relocationOf(real, folder, options);
  await copyFiles(real, folder, relocation, options);
  const root = rootIn(folder, real.root);
  const cwd = path.resolve(root, real.git?.repository.prefix ?? '');
  fs.mkdirSync(cwd, { recursive: true });
  const written = real.checkpoints.differences(real.checkpoint, await real.checkpoints.look(stop));

  let { git, tracked } = real;
  if (git) {
    const { head } = work;
    if (tracked.size > 0) real.copies.verify([real.copies.index]);
    await lendGit(git.repository, root, stop, { head, index: real.copies.index });
    const repository = await Repository.in(root, stop, git.repository.prefix);
    repository.adapt = relocation.adapt;
    tracked = await clearMarks(real, repository);
    await turnBack(written, work, repository);
    git = { repository, head, lock: new Lock(repository) };
  }
  const store = path.join(real.copies.folder, 'copy');
  const known = { git, tracked, status: real.status, work: work.files };
  const start = await takeStart({ cwd, store, spare: [], memory, covers: 'all' }, known);

  const within = (name: string) => path.join(folder, name);
  await remove(within('paths'), stop);
  const setting = { ...options, root: real.root, relocation };
  const env = environmentIn({ ...setting, links: within('paths/links'), cargo: within('cargo') });
  env[markerOf(folder)] = '1';
  // Without a `.git` of its own, git would look for one above the copy.
  if (!git) env.GIT_CEILING_DIRECTORIES = folder;
  const hasPython = [...start.checkpoint.keys()].some((file) => PYTHON_PROJECT.test(file));
  const sites = hasPython
    ? await redirectSites({ ...setting, cwd, env, userBase: within('paths/python') })
    : { env: {}, left: [] };
  const watch = hasPython ? watchPythons([real.root, root], within('paths/watch'), env) : undefined;
  const references = [...sites.left, ...waysBack(real.root, options, relocation)];
  const all = { ...env, ...sites.env, ...watch?.env };
  return {
    start,
    relocation,
    cwd,
    env: all,
    written,
    references,
    taken: () => watch?.taken() ?? [],
  };
}

/** Makes the copy, or brings an earlier one up to date. What it throws is a clause for the summary. */
export async function openCopy(
  real: Start,
  work: Required<Work>,
  options: CopyOptions,
): Promise<PrivateCopy> {
  const onBusy = () => {
    options.tell("Another gate is using this checkout's private copy, so this one has its own.");
  };
  let own: Lease | undefined;
  try {
    own = await lease(real.root, onBusy, options.stop);
    return { ...(await fill(real, work, own.folder, options)), release: own.release };
  } catch (error) {
    const isFull = codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
    // Half a copy is of no use, and its owner needs the room.
    for (const name of own && isFull ? ['checkout', 'outside'] : [])
      await remove(path.join(String(own?.folder), name)).catch(() => undefined);
    own?.release();
    if (!isFull) throw error;
    const advice = 'free some, or set XDG_CACHE_HOME';
    throw new Error(
      `there is no room in ${quoted(poolFolder())} (${messageOf(error)}); ${advice}`,
      { cause: error },
    );
  }
}
