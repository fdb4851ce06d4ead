import fs from 'node:fs';
import path from 'node:path';
import type { Start } from '../checkpoint/start.js';
import { isTooMuch, notInUse, refuseTooMuch } from '../checkpoint/uncommitted.js';
import { copy, makeParent, remove } from '../files.js';
import type { Work } from '../git/work.js';

/**
 * Keeps the index and the uncommitted files as they are at the start, which git cannot give back
 * once the person has saved again. Throws if they are too much to be work.
 */
export async function takeSnapshot(start: Start): Promise<Required<Work>> {
  const { root, git, status, checkpoint, copies, work = [] } = start;
  const [head, snapshot] = [git?.head ?? '', path.join(copies.folder, 'work')];
  let untracked = work.filter((file) => !status.uncommitted.has(file));
  if (isTooMuch(root, untracked))
    refuseTooMuch(root, (untracked = await notInUse(root, untracked)));
  const files = [...status.uncommitted.keys(), ...untracked];
  fs.mkdirSync(snapshot, { recursive: true, mode: 0o700 });
  await copies.keepIndex();
  for (const file of files.filter((one) => checkpoint.get(one)?.stats.isDirectory() === false)) {
    const to = path.join(snapshot, file);
    makeParent(to);
    await copy(path.join(root, file), to).catch(async (error: unknown) => {
      // It may have gone just now.
      if (start.checkpoints.current(file)) throw error;
      await remove(to);
    });
  }
  return { head, files, snapshot };
}
