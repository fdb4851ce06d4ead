import fs from 'node:fs';
import path from 'node:path';
import { codeOf, namesIn, remove, standing, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { statusOf } from '../git/status.js';
import { isWithin } from '../names.js';
import { Journal, RECOVER } from './journal.js';

export type OtherSwap = 'running' | 'cleared' | { recovery: string };

const TICKET = /^binary-gate-(\d+)-\d+$/;
let tickets = 0;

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
  readonly journal: Journal;
  isHeld = false;
  private readonly ticket = `binary-gate-${process.pid}-${++tickets}`;
  private hasTicket = false;
  private foundCompany = false;

  constructor(private readonly repository: Repository) {
    this.folder = this.inGit('binary-gate-swap');
    this.journal = new Journal(repository, this.folder);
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

  /** Whether another gate is swapping files now. */
  get isTaken(): boolean {
    const owner = this.journal.note('owner');
    // A restarted container gives out the same process ids again.
    return this.others().includes(owner) && isAlive(owner);
  }

  /** A gate in another container cannot see that this one is alive, and takes its ticket away. */
  get wasOverruled(): boolean {
    return this.hasTicket && !statsOf(this.inGit(this.ticket)) && !!statsOf(this.inGit('HEAD'));
  }

  /** Call before the first file is swapped. Throws unless this gate is alone. */
  async acquire(): Promise<void> {
    if (this.isHeld) return;
    const taken = 'another gate is running in this checkout';
    try {
      fs.mkdirSync(this.folder);
    } catch (error) {
      throw codeOf(error) === 'EEXIST' ? new Error(taken) : error;
    }
    this.isHeld = true;
    try {
      this.journal.writeNote('owner', this.ticket);
      const [other] = this.others().filter(isAlive);
      if (other) throw new Error(`${taken}. If none is, delete \`${this.inGit(other)}\``);
      for (const dead of this.others()) await remove(this.inGit(dead));
    } catch (error) {
      await this.release();
      throw error;
    }
  }

  /** A folder that stays is harmless: the next gate finds nothing amiss and removes it. */
  async release({ keepsWork = false } = {}): Promise<void> {
    if (this.isHeld) await this.journal.discard(keepsWork).catch(() => undefined);
    this.isHeld = false;
  }

  async leave(): Promise<void> {
    this.hasTicket = false;
    await remove(this.inGit(this.ticket)).catch(() => undefined);
  }

  /** Another gate's swap. One that was killed, and whose files are all back, is cleared away. */
  async otherSwap(): Promise<OtherSwap | undefined> {
    if (!statsOf(this.folder)) return undefined;
    const { note: read } = this.journal;
    if (this.isTaken) return 'running';
    // Git's status says nothing of whether uncommitted work is back.
    if (this.journal.ref && this.journal.read()) return { recovery: RECOVER };
    const files = read('paths').split('\0').filter(Boolean);
    const { uncommitted, untracked, ignored } = await statusOf(this.repository);
    const others = new Set([...untracked, ...ignored]);
    const isStray = (file: string) =>
      isWithin(file, others) && standing(this.repository.root, file);
    const swapped = new Set(files);
    if (files.some(isStray) || [...uncommitted.keys()].some((file) => isWithin(file, swapped))) {
      return { recovery: read('how-to-recover').trim() };
    }
    await this.journal.discard().catch(() => undefined);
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
