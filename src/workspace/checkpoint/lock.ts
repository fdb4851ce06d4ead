import fs from 'node:fs';
import path from 'node:path';
import { codeOf, namesIn, remove, standing, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { statusOf } from '../git/status.js';
import { decodeName, isWithin, parents, raw } from '../names.js';

export type OtherSwap = 'running' | 'cleared' | { recovery: string };

const TICKET = /^binary-gate-(\d+)-\d+$/;
let tickets = 0;

/** A word that sh takes as it stands, as does PowerShell unless it holds an apostrophe. */
function word(text: string): string {
  return /^[\w/.:=-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function isAlive(ticket: string): boolean {
  try {
    return process.kill(Number(TICKET.exec(ticket)?.[1]), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Lets gates share a checkout, and lets one that is alone there swap files. Each gate has a ticket
 * in `.git`. One that swaps also has a folder there, which outlives a kill, a restart and an emptied
 * temporary directory, and holds the displaced files themselves. Each makes its own mark before it
 * looks for the other's, so two gates never miss each other.
 */
export class Lock {
  readonly folder: string;
  isHeld = false;
  private readonly ticket = `binary-gate-${process.pid}-${++tickets}`;
  private hasTicket = false;
  private foundCompany = false;

  constructor(private readonly repository: Repository) {
    this.folder = this.inGit('binary-gate-swap');
  }

  /** Call before anything is read of the checkout. */
  join(): void {
    try {
      fs.writeFileSync(this.inGit(this.ticket), '');
      this.hasTicket = true;
      for (const other of this.others().filter(isAlive)) {
        this.foundCompany = true;
        fs.writeFileSync(this.inGit(other), this.ticket, { flag: 'r+' });
      }
    } catch {
      // Where we cannot write, nor can a gate that would swap.
    }
  }

  get isAlone(): boolean {
    return !this.others().some(isAlive);
  }

  /** Whether another gate has been at work here since `join`. */
  get hasCompany(): boolean {
    return this.foundCompany || Boolean(statsOf(this.inGit(this.ticket))?.size);
  }

  /** A gate in another container cannot see that this one is alive, and takes its ticket away. */
  get wasOverruled(): boolean {
    return this.hasTicket && !statsOf(this.inGit(this.ticket)) && !!statsOf(this.inGit('HEAD'));
  }

  /** Call before the first file is swapped. Throws unless this gate is alone. */
  async acquire(base: string, files: string[]): Promise<void> {
    if (this.isHeld) return;
    const taken = 'another gate is running in this checkout';
    try {
      fs.mkdirSync(this.folder);
    } catch (error) {
      throw codeOf(error) === 'EEXIST' ? new Error(taken) : error;
    }
    this.isHeld = true;
    // A path also stands for all that is below it, and git refuses to be given both.
    const all = new Set(files);
    const topmost = files.filter((file) => !parents(file).some((folder) => all.has(folder)));
    const write = (name: string, text: string) => {
      fs.writeFileSync(path.join(this.folder, name), raw(text), { flush: true });
    };
    try {
      write('owner', this.ticket);
      const [other] = this.others().filter(isAlive);
      if (other) throw new Error(`${taken}. If none is, delete \`${this.inGit(other)}\``);
      for (const dead of this.others()) await remove(this.inGit(dead));
      write('how-to-recover', `${this.command(base)}\n`);
      write('paths', topmost.map((file) => `${file}\0`).join(''));
    } catch (error) {
      await this.release();
      throw error;
    }
  }

  /** A folder that stays is harmless: the next gate finds nothing amiss and removes it. */
  async release(): Promise<void> {
    if (this.isHeld) await remove(this.folder).catch(() => undefined);
    this.isHeld = false;
  }

  async leave(): Promise<void> {
    this.hasTicket = false;
    await remove(this.inGit(this.ticket)).catch(() => undefined);
  }

  /** The first step makes git aware of the files that only the base has, so the second drops them. */
  command(base: string): string {
    const git = `git -C ${word(this.repository.root)} --literal-pathspecs restore`;
    const paths = path.join(this.folder, 'paths');
    const files = `--pathspec-file-nul ${word(`--pathspec-from-file=${paths}`)}`;
    return `${git} -S -s ${base.slice(0, 12)} ${files} && ${git} -SW -s HEAD ${files}`;
  }

  /** Another gate's swap. One that was killed, and whose files are all back, is cleared away. */
  async otherSwap(): Promise<OtherSwap | undefined> {
    if (!statsOf(this.folder)) return undefined;
    const read = (name: string) =>
      statsOf(path.join(this.folder, name))
        ? decodeName(fs.readFileSync(path.join(this.folder, name)))
        : '';
    const owner = read('owner');
    // A restarted container gives out the same process ids again.
    if (owner !== this.ticket && this.others().includes(owner) && isAlive(owner)) return 'running';
    const files = read('paths').split('\0').filter(Boolean);
    const { uncommitted, untracked, ignored } = await statusOf(this.repository);
    const others = new Set([...untracked, ...ignored]);
    const isStray = (file: string) =>
      isWithin(file, others) && standing(this.repository.root, file);
    const swapped = new Set(files);
    if (files.some(isStray) || [...uncommitted.keys()].some((file) => isWithin(file, swapped))) {
      return { recovery: read('how-to-recover').trim() };
    }
    await remove(this.folder).catch(() => undefined);
    return 'cleared';
  }

  private others(): string[] {
    return namesIn(this.repository.gitDirectory).filter(
      (name) => TICKET.test(name) && name !== this.ticket,
    );
  }

  private inGit(name: string): string {
    return path.join(this.repository.gitDirectory, name);
  }
}
