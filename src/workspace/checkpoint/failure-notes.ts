import path from 'node:path';
import { statsOf } from '../files.js';

const NOT_SEARCHED = ['**/.git', '**/node_modules', '**/site-packages'];
const DEEPEST = 8;

/** The files in which runners note their failures. Checkpoints follow them, even into a cache. */
export class FailureNotes {
  private readonly files = new Set<string>();
  private readonly since = Date.now();

  constructor(
    private readonly usual: string[],
    private readonly place: { root: string; prefix: string },
    private readonly followed: Set<string>,
  ) {
    for (const file of usual) for (const folder of ['', place.prefix]) this.add(folder + file);
  }

  has(file: string): boolean {
    return this.files.has(file);
  }

  /** Looks for those that the gate's runs have made elsewhere, as tox does, or a `cd` before the runner. */
  async search(): Promise<void> {
    const { glob } = await import('tinyglobby');
    const patterns = this.usual.map((file) => file.replace(/^(?:[^/]*\/)?/, '**/'));
    const cwd = this.place.root;
    const options = { cwd, dot: true, deep: DEEPEST, followSymbolicLinks: false };
    for (const file of await glob(patterns, { ...options, ignore: NOT_SEARCHED })) {
      if (Number(statsOf(path.join(cwd, file))?.birthtimeMs) >= this.since) this.add(file);
    }
  }

  private add(file: string): void {
    this.files.add(file);
    this.followed.add(file);
  }
}
