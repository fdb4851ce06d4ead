import { moveOfHead, type Move } from '../git/head.js';
import type { Start } from './start.js';

/** Notices when somebody else changes what the checkout holds. */
export class Watch {
  /** A clause for the summary. Once it is set, nothing more is run or undone. */
  problem: string | undefined;
  move: Move | undefined;

  constructor(
    private readonly git: Start['git'],
    /** Nothing is swapped there, so its owner may commit at any time. */
    private readonly isBorrowed: boolean,
  ) {}

  /** `during` is what the checkout has been used for since the last look. */
  async check(during: 'a full attempt' | 'a side run' | 'a run on the base'): Promise<void> {
    const { git } = this;
    if (!git || this.problem) return;
    if (git.lock.wasOverruled) this.problem = "another gate has put its base's files in it";
    // Where the repository is gone, the next reset says so.
    const move = await moveOfHead(git.repository, git.head).catch(() => undefined);
    if (!move) return;
    // A command may commit what it has written, and a commit leaves the files as they are.
    if (move.byCommits && (during === 'a full attempt' || this.isBorrowed)) git.head = move.to;
    else {
      const [from, to] = [move.from, move.to].map((commit) => commit.slice(0, 7) || 'nothing');
      const holdsBase = move.byCommits && during === 'a run on the base';
      const warning = `. That commit was made while files of the base were in place, and may hold them: \`git reset ${from}\` takes it back`;
      this.problem = `HEAD moved from ${from} to ${to}${holdsBase ? warning : ''}`;
      this.move = move;
    }
  }
}
