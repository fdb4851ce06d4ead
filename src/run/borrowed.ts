import path from 'node:path';
import type { Observation } from '../gate/attempt.js';
import type { Unrestored } from '../gate/loop.js';
import { isExperiment, isFullPlan, type Plan } from '../gate/plan.js';
import { messageOf } from '../text.js';
import { Owners } from '../workspace/checkpoint/owners.js';
import { takeStart, type Start, type StartOptions } from '../workspace/checkpoint/start.js';
import { uncommittedChange } from '../workspace/checkpoint/uncommitted.js';
import { takeSnapshot } from '../workspace/copy/snapshot.js';
import { Edits, type Seen } from '../workspace/edits.js';
import type { Base } from '../workspace/git/base.js';
import type { Work as Uncommitted } from '../workspace/git/work.js';
import { readable, relativeTo } from '../workspace/names.js';
import { isReport } from '../workspace/outputs.js';
import { Checkout, type CheckoutOptions } from './checkout.js';
import type { CopyRuns } from './copy-runs.js';
import type { CarriedOut, Run, Work, Workplace } from './work.js';

export interface BorrowedOptions
  extends Omit<CheckoutOptions, 'use'>, Pick<StartOptions, 'cwd' | 'spare' | 'memory'> {
  /** The text of all that may run in an experiment. */
  commands: string;
  buildCommand: string | undefined;
  hasExperiments: boolean;
  /** For the log alone. */
  tell: (message: string) => void;
}

/** Somebody else's checkout. Attempts run in it and have only their reports put back; experiments run in a copy. */
export class Borrowed implements Workplace {
  private readonly owners: Owners;
  private copy: Promise<CopyRuns> | undefined;
  private base: Base | undefined;
  private lastReports: Run['reports'] = new Map();
  private readonly reportFiles = new Set<string>();
  private hasLeftovers = false;
  private afterAttempts: Promise<Unrestored[]> | undefined;

  private constructor(
    private readonly start: Start,
    /** The same checkout, of which it knows only the reports. */
    private readonly reports: Checkout,
    private readonly edits: Edits,
    private readonly snapshot: Promise<Required<Uncommitted>> | undefined,
    private readonly options: BorrowedOptions,
  ) {
    this.owners = new Owners(start, () => undefined);
  }

  /** Call before the first attempt. */
  static async open(start: Start, options: BorrowedOptions): Promise<Borrowed> {
    const snapshot = options.hasExperiments ? takeSnapshot(start) : undefined;
    // That matters only if an experiment follows.
    await snapshot?.catch(() => undefined);
    const { cwd, spare, memory } = options;
    const store = path.join(start.copies.folder, 'reports');
    const status = { ...start.status, ignored: new Set<string>() };
    const known = { git: start.git, status, tracked: new Map<string, boolean>() };
    const ofReports = await takeStart({ cwd, spare, memory, store, covers: 'none' }, known);
    const reports = new Checkout(ofReports, { ...options, use: 'reports', build: undefined });
    return new Borrowed(start, reports, await Edits.watch(start), snapshot, options);
  }

  async uncommitted(): Promise<Uncommitted | undefined> {
    const work = await this.snapshot;
    return work && { ...work, files: await uncommittedChange(this.start, work.files) };
  }

  compareWith(base: Base): void {
    this.base = base;
  }

  async carryOut(plan: Plan, work: Work): Promise<CarriedOut> {
    if (!isExperiment(plan)) return this.attempt(plan, work);
    await this.endAttempts();
    const { limits } = this.options;
    const opening = (this.copy ??= this.openCopy());
    const copy = await limits.step('NO_FILES', 'the private copy cannot be made', () => opening);
    if (this.base) copy.compareWith(this.base);
    return copy.carryOut(plan, work);
  }

  async restore(): Promise<Unrestored[]> {
    const { build, limits } = this.options;
    const unrestored = await this.endAttempts();
    const copy = await this.copy?.catch(() => undefined);
    try {
      if (!build || !(await copy?.needsBuild())) return unrestored;
      if (!limits.cancelled.aborted) await build();
      if (limits.lastStop.aborted) throw new Error('it was stopped');
      return unrestored;
    } catch (error) {
      const problem = `What \`build-command\` installs outside the checkout may be the base's, as its last run failed (${messageOf(error)}). Run it again.`;
      return [...unrestored, { kind: 'other', problem }];
    }
  }

  /** The files of the work that have changed since the last attempt. */
  async laterEdits(): Promise<string[]> {
    return this.writesOf(await this.edits.look()).changed;
  }

  async close(): Promise<void> {
    (await this.copy?.catch(() => undefined))?.close();
    if (await this.reports.close()) await this.start.copies.discard();
  }

  private async openCopy(): Promise<CopyRuns> {
    const { CopyRuns } = await import('./copy-runs.js');
    const work = await (this.snapshot ?? takeSnapshot(this.start));
    return CopyRuns.open(this.start, work, this.lastReports, this.options);
  }

  /** From here on, the person may do as they like. */
  private endAttempts(): Promise<Unrestored[]> {
    return (this.afterAttempts ??= this.reports.restore());
  }

  private async attempt(plan: Plan, work: Work): Promise<CarriedOut> {
    const facts: Partial<Observation> = {};
    if (!isFullPlan(plan)) facts.afterLeftovers = this.hasLeftovers;
    const run = async () => {
      const ran = await work.run();
      const seen = await this.edits.look(ran.seen.exitCode === 0 ? '' : ran.seen.log);
      if (isFullPlan(plan)) this.noteFull(ran, seen);
      else facts.unrestored = ran.endedAtTests ? [] : await this.unexpected(seen);
      facts.writes = this.writesOf(seen);
      this.hasLeftovers ||= this.filesOf(seen).some(({ file }) => seen.isShown(file));
      return ran;
    };
    const { seen, obstacle } = await this.reports.carryOut(plan, { ...work, run });
    const unrestored = [...(seen.unrestored ?? []), ...(facts.unrestored ?? [])];
    return { seen: { ...seen, ...facts, unrestored }, obstacle };
  }

  /** No input names the project's own reports, so they count as files that were there before. */
  private noteFull({ reports }: Run, seen: Seen): void {
    const { root, tracked, git } = this.start;
    this.owners.learn(seen.differences);
    for (const file of reports.keys()) this.reportFiles.add(relativeTo(root, file));
    for (const { file, after } of this.filesOf(seen)) {
      const isIgnored = git !== undefined && !seen.isShown(file);
      if (!after || tracked.has(file) || !isReport(file, isIgnored)) continue;
      reports.set(path.join(root, file), true);
      this.reportFiles.add(file);
    }
    this.lastReports = reports;
  }

  /** The files that were written, but for the reports. */
  private filesOf({ differences }: Seen) {
    return differences.filter(
      ({ file, before, after }) =>
        !(before ?? after)?.stats.isDirectory() && !this.reportFiles.has(file),
    );
  }

  private writesOf({ changed, data }: Seen) {
    const named = (files: string[]) =>
      files.filter((file) => !this.reportFiles.has(file)).map(readable);
    return { changed: named(changed), data: named(data) };
  }

  /** What a rerun that went past its tests has written, and no full attempt. It may decide the next one. */
  private async unexpected(seen: Seen): Promise<string[]> {
    const { owners, start } = this;
    const files = this.filesOf(seen).filter((one) => !owners.wasWritten(one));
    await owners.findHolders(files);
    // Outside a checkout, nothing tells a stamp from a log.
    return files
      .filter(({ file, before }) => !owners.isOthers(file) && (before ?? start.git))
      .filter(({ file }) => !start.tracked.has(file) || seen.changed.includes(file))
      .map(({ file }) => readable(file));
  }
}
