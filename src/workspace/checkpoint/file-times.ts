import type { Stats } from 'node:fs';

const secondOf = (ms: number) => Math.floor(ms / 1000);

/**
 * Dates the source files that we write. Make needs each to be newer than all that was built before.
 * Python trusts its bytecode while the source has the same size and the same whole second, so
 * two versions of a file never share both: the later one is dated to the next free second.
 */
export class FileTimes {
  /** The version that each file, size and second has stood for. Null if more than one has. */
  private readonly taken = new Map<string, object | null>();

  /** Notes the version that is about to go. */
  retire(file: string, { size, mtimeMs }: Stats, version: object): void {
    if (mtimeMs < Date.now() - 1000) return;
    const key = [file, size, secondOf(mtimeMs)].join();
    this.taken.set(key, this.isFree(key, version) ? version : null);
  }

  next(file: string, size: number, version: object): number {
    // File times are finer than `Date`, so a file from this millisecond could be the newer one.
    for (let time = Date.now() + 1.5; ; time = (secondOf(time) + 1) * 1000 + 0.5) {
      const key = [file, size, secondOf(time)].join();
      if (!this.isFree(key, version)) continue;
      this.taken.set(key, version);
      return time;
    }
  }

  private isFree(key: string, version: object): boolean {
    return !this.taken.has(key) || this.taken.get(key) === version;
  }
}
