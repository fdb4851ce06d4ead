// The hook's command may start in the project's main checkout while the agent works in another.
import path from 'node:path';
import { isInside, realPath } from '../workspace/copy/relocation.js';
import { Repository } from '../workspace/git/repository.js';

export const checkoutOf = (folder: string) => Repository.open(folder).catch(() => undefined);

/** The agent's checkout, or the one around it if it has only stepped into a submodule or the like. */
async function workedIn(folder: string, own: Repository): Promise<Repository | undefined> {
  const found = await checkoutOf(folder);
  const isOfOwn = (one?: Repository) => one?.commonDirectory === own.commonDirectory;
  if (!found || isOfOwn(found) || path.dirname(found.root) === found.root) return found;
  const around = await workedIn(path.dirname(found.root), own);
  return isOfOwn(around) ? around : found;
}

/** The folder that is to the agent's checkout what `start` is to its own. */
export async function agentsFolder(start: string, folders: string[]): Promise<string> {
  const real = folders.flatMap((folder) => realPath(folder) ?? []);
  const here = realPath(start);
  if (!real[0] || !here) return start;
  const own = await checkoutOf(here);
  const isNear = (one: string) => isInside(one, here) || isInside(own?.root ?? here, one);
  const folder = real.find(isNear) ?? real[0];
  // A hook in a user's own settings may start in no project at all.
  if (!own) return isNear(folder) ? start : ((await checkoutOf(folder))?.root ?? folder);
  const found = await workedIn(folder, own);
  return found ? path.resolve(found.root, own.prefix) : start;
}
