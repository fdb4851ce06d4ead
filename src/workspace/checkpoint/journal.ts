import fs from 'node:fs';
import path from 'node:path';
import { remove, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { decodeName, parents, raw } from '../names.js';

/** A word that sh takes as it stands, as does PowerShell unless it holds an apostrophe. */
function word(text: string): string {
  return /^[\w/.:=-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** What a swap leaves in `.git`, so that git can put its files back after any crash. */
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

  command(commit: string): string {
    const git = `git -C ${word(this.repository.root)} --literal-pathspecs restore`;
    const paths = path.join(this.folder, 'paths');
    const files = `--pathspec-file-nul ${word(`--pathspec-from-file=${paths}`)}`;
    // The first step makes git aware of the files that only that commit has, so the second drops them.
    return `${git} -S -s ${commit.slice(0, 12)} ${files} && ${git} -SW -s HEAD ${files}`;
  }

  /** Call before any file is touched. */
  begin(commit: string, changed: string[]): void {
    this.writeNote('how-to-recover', `${this.command(commit)}\n`);
    // A path also stands for all that is below it, and git refuses to be given both.
    const all = new Set(changed);
    const topmost = changed.filter((file) => !parents(file).some((folder) => all.has(folder)));
    this.writeNote('paths', topmost.map((file) => `${file}\0`).join(''));
  }

  /** Call once they are all back. */
  end(): Promise<void> {
    return remove(path.join(this.folder, 'paths'));
  }

  async discard(): Promise<void> {
    await this.end();
    await remove(path.join(this.folder, 'how-to-recover'));
    await remove(this.folder);
  }
}
