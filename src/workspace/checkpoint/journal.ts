import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { remove, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { dropWork, saveWork } from '../git/work.js';
import { decodeName, parents, raw } from '../names.js';

/** One path of a swap. What is unset is not there on that side. */
export interface Swapped {
  file: string;
  /** The name in the journal's folder of the change's file, or the mode of its folder. */
  own?: string | number;
  /** The digest of the base's file, or true for a folder. */
  base?: string | true;
}

export interface Swapping {
  head: string;
  paths: Swapped[];
}

export const RECOVER = 'binary-gate --recover';

/** A word that sh takes as it stands, as does PowerShell unless it holds an apostrophe. */
function word(text: string): string {
  return /^[\w/.:=-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Of a file's bytes, or of where a link leads. */
export async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  if (statsOf(file)?.isSymbolicLink())
    hash.update('\0').update(fs.readlinkSync(raw(file), 'buffer'));
  else for await (const chunk of fs.createReadStream(raw(file))) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** What a swap leaves in `.git`, so that its files can be put back after any crash. */
export class Journal {
  constructor(
    private readonly repository: Repository,
    readonly folder: string,
  ) {}

  /** Empty if there is none. */
  readonly note = (name: string): string => {
    const file = path.join(this.folder, name);
    return statsOf(file) ? decodeName(fs.readFileSync(file)) : '';
  };

  /** It is there whole or not at all. */
  readonly writeNote = (name: string, text: string): void => {
    const file = path.join(this.folder, name);
    fs.writeFileSync(`${file}.new`, raw(text), { flush: true });
    fs.renameSync(`${file}.new`, file);
  };

  /** The ref that holds the uncommitted work. Empty if none was swapped. */
  get ref(): string {
    return this.note('ref');
  }

  async saveWork(files: string[], stop: AbortSignal): Promise<void> {
    const ref = this.ref || `refs/binary-gate/work-${randomUUID().slice(0, 8)}`;
    this.writeNote('ref', ref);
    await saveWork(this.repository, ref, files, stop);
  }

  /** Committed files need nothing but git, which a runner's machine has at hand. */
  command(base: string): string {
    if (this.ref) return RECOVER;
    const git = `git -C ${word(this.repository.root)} --literal-pathspecs restore`;
    const paths = path.join(this.folder, 'paths');
    const files = `--pathspec-file-nul ${word(`--pathspec-from-file=${paths}`)}`;
    // The first step makes git aware of the files that only the base has, so the second drops them.
    return `${git} -S -s ${base.slice(0, 12)} ${files} && ${git} -SW -s HEAD ${files}`;
  }

  /** Call once the change's files have their second names, and before any is touched. */
  begin(swapping: Swapping, base: string, changed: string[]): void {
    this.writeNote('swapping', JSON.stringify(swapping));
    this.writeNote('how-to-recover', `${this.command(base)}\n`);
    // Git's command would destroy uncommitted work, so it is given no paths where there is any.
    if (this.ref) return;
    // A path also stands for all that is below it, and git refuses to be given both.
    const all = new Set(changed);
    const topmost = changed.filter((file) => !parents(file).some((folder) => all.has(folder)));
    this.writeNote('paths', topmost.map((file) => `${file}\0`).join(''));
  }

  /** Call once they are all back. */
  async end(): Promise<void> {
    for (const name of ['paths', 'swapping']) await remove(path.join(this.folder, name));
  }

  /** Undefined unless a swap has begun and not ended. */
  read(): Swapping | undefined {
    const text = this.note('swapping');
    return text ? (JSON.parse(text) as Swapping) : undefined;
  }

  async discard(keepsWork = false): Promise<void> {
    const { ref } = this;
    await this.end();
    if (ref && !keepsWork) await dropWork(this.repository, ref);
    await remove(this.folder);
  }
}
