import type { Origin } from '../../gate/memory.js';
import { Repository } from './repository.js';

/** Fills in the commit and branches from the checkout, where no workflow has given them. */
export async function completeOrigin(origin: Origin, cwd: string): Promise<Origin> {
  if (origin.commit) return origin;
  const args = ['status', '--porcelain=v2', '--branch', '--untracked-files=no'];
  const refs = ['refs/remotes/origin/HEAD', 'refs/heads/main', 'refs/heads/master'];
  const [status = '', known = ''] = await Repository.open(cwd)
    .then((repository) =>
      Promise.all([
        repository.text(args),
        repository.text(['for-each-ref', '--format=%(refname) %(symref)', ...refs]),
      ]),
    )
    .catch(() => []);
  const usual = /HEAD refs\/remotes\/origin\/(.+)/.exec(known) ?? /^refs\/heads\/(\S+)/.exec(known);
  return {
    ...origin,
    defaultBranch: usual?.[1],
    commit: /^# branch\.oid ([\da-f]+)$/m.exec(status)?.[1] ?? '',
    branch: /^# branch\.head (.+)$/m.exec(status)?.[1] ?? '',
    edited: /^[^#\n]/m.test(status),
  };
}
