// Makes a fresh copy hold the work as it was when the gate started.
import path from 'node:path';
import type { Difference } from '../checkpoint/checkpoint.js';
import type { Start } from '../checkpoint/start.js';
import { copy, makeParent, occupant, remove, setTime, standing } from '../files.js';
import type { Repository } from '../git/repository.js';
import { stage } from '../git/stage.js';
import type { Work } from '../git/work.js';

/** Puts the files of the work that are among those `written` since, in the copy, as they were. */
export async function turnBack(
  written: Difference[],
  work: Required<Work>,
  repository: Repository,
) {
  const { root, index } = repository;
  const uncommitted = new Set(work.files);
  const files = written.flatMap(({ file, before }) =>
    before?.stats.isDirectory() === false && (before.isSource || uncommitted.has(file)) ? file : [],
  );
  for (const file of files) {
    const [found, to] = [occupant(root, file), path.join(root, file)];
    if (found) await remove(path.join(root, found.relative));
    if (!standing(work.snapshot, file)) continue;
    makeParent(to);
    await copy(path.join(work.snapshot, file), to);
    repository.adapt?.(to);
    // What was built from the later version must not pass for up to date.
    setTime(to, Date.now());
  }
  const committed = files.filter((file) => !uncommitted.has(file));
  const staging = { index, folder: root, rulesDiffer: false, wantsContent: () => true };
  await stage(repository, committed, staging);
}

/** In the copy, git is to look at every file that is there. Gives its tracked files. */
export async function clearMarks({ tracked, checkpoint, status }: Start, repository: Repository) {
  const isHeld = (file: string) => checkpoint.has(file) || status.uncommitted.has(file);
  const input = [...tracked].flatMap(([file, isWatched]) =>
    !isWatched && isHeld(file) ? file : [],
  );
  const options = { input, index: repository.index };
  for (const flag of input.length > 0 ? ['--no-assume-unchanged', '--no-skip-worktree'] : [])
    await repository.bytes(['update-index', flag, '-z', '--stdin'], options);
  return new Map([...tracked, ...input.map((file) => [file, true] as const)]);
}
