import path from 'node:path';
import type { Observation } from '../gate/attempt.js';
import type { Unrestored } from '../gate/loop.js';
import { isExperiment, isFullPlan, isProvoked, Obstacle, type Plan } from '../gate/plan.js';
import { listed, messageOf } from '../text.js';
import type { Checkpoint } from '../workspace/checkpoint/checkpoint.js';
import { Footprint } from '../workspace/checkpoint/footprint.js';
import { Owners } from '../workspace/checkpoint/owners.js';
import { reset, RESETS, survey, type Reset } from '../workspace/checkpoint/reset.js';
import type { Start } from '../workspace/checkpoint/start.js';
import { unlistedOutput } from '../workspace/checkpoint/unlisted.js';
import { Watch } from '../workspace/checkpoint/watch.js';
import type { Base } from '../workspace/git/base.js';
import { readable } from '../workspace/names.js';
import type { Limits } from './limits.js';
import { SideRuns } from './side-runs.js';
import type { Place, Work } from './work.js';

interface Options {
  isolation: 'workspace' | 'process';
  limits: Limits;
  /** Takes what the last restore displaces. */
  leftAtTheEnd: string;
  /** Runs `build-command` for the last time. Unset if there is none. */
  build: (() => Promise<unknown>) | undefined;
  env: NodeJS.ProcessEnv;
  note: (message: string) => void;
}

interface AfterReset extends Pick<Observation, 'afterLeftovers'> {
  /** The checkout, if the reset has had to list it. In a large one, that takes as long as a swap. */
  now?: Checkpoint;
}

/** Gives each plan the files that it needs, and leaves them as the last full attempt did. */
export class Checkout {
  private readonly parts;
  private readonly side: SideRuns;
  private lastFull: Place | undefined;
  /** Unset while the files are as a full attempt left them. */
  private resetTo: Reset['to'] | undefined;
  private notBuilt: string | undefined;

  constructor(
    start: Start,
    private readonly options: Options,
  ) {
    const { isolation, leftAtTheEnd, limits, build, env, note } = options;
    const owners = new Owners(start, note);
    const footprint = new Footprint(start, owners, leftAtTheEnd);
    const isolates = isolation === 'workspace' && start.git !== undefined;
    this.parts = { start, owners, footprint, isolates, limits, watch: new Watch(start.git) };
    this.side = new SideRuns({ ...this.parts, hasBuild: build !== undefined, env });
  }

  /** What side runs have had undone, though no full attempt wrote it. */
  get surprises(): string[] {
    const { overwritten = [] } = this.side.swap ?? {};
    return [...new Set([...this.parts.footprint.surprises, ...overwritten])].map(readable);
  }

  /** Lets plans have files of this base. */
  compareWith(base: Base): void {
    this.side.compareWith(base);
  }

  /** Throws an `Obstacle` if the plan cannot have its files. One that it gives has spoilt the run. */
  async carryOut(plan: Plan, work: Work): Promise<{ seen: Observation; obstacle?: Obstacle }> {
    const { lastFull } = this;
    const { limits, watch } = this.parts;
    const changed = () =>
      watch.problem ? new Obstacle('WORKSPACE_CHANGED', watch.problem) : undefined;
    if (lastFull) await this.check();
    const obstacle = changed();
    if (obstacle) throw obstacle;
    const { afterLeftovers, now } = lastFull
      ? await limits.reset(() => this.reset(plan, lastFull))
      : {};
    const seen = await (isFullPlan(plan)
      ? this.runFull(work)
      : this.side.carryOut(plan, work, now));
    if (plan.purpose === 'rebuild' && seen.exitCode !== null) this.parts.footprint.acceptRebuilt();
    return { seen: { ...seen, afterLeftovers }, obstacle: changed() };
  }

  /** Leaves the files as later steps should find them, and gives what it could not. */
  async restore(): Promise<Unrestored[]> {
    const { start, footprint, watch, limits } = this.parts;
    const { build, leftAtTheEnd, note } = this.options;
    if (this.resetTo) await this.check();
    await this.putBack();
    const lacksSource = () =>
      footprint.faults.some(({ before, after }) => (before ?? after)?.isSource);
    if (build && this.side.needsBuild && !this.notBuilt) {
      try {
        if (limits.cancelled.aborted || watch.problem || lacksSource())
          throw new Error('it was stopped');
        await this.side.rebuild(build, leftAtTheEnd);
      } catch (error) {
        this.notBuilt = `What is installed and built may be the base's, as the last build failed (${messageOf(error)}). Run \`build-command\` again.`;
      }
    }

    const { faults } = footprint;
    const { swap, onBase } = this.side;
    const ofBase = [...footprint.ofBase, ...(await unlistedOutput(start, onBase))];
    const staged = onBase.length > 0 && !watch.problem ? await swap?.staged() : undefined;
    if (staged?.length) {
      note(
        `Changes to ${listed(staged.map(readable))} were staged while the gate ran, and may be the base's. See \`git diff --cached\` before you commit.`,
      );
    }
    const failed = `${listed(faults.map(({ file }) => readable(file)))} could not be put back (${messageOf(faults[0]?.error)}).`;
    const recovery = swap ? ` To put the change's files back, run \`${swap.recovery}\`.` : '';
    const output = `A run on the base's files changed ${listed(ofBase.map(readable))}. The gate cannot undo that, and no run on the change has redone it.`;
    const ref = start.git?.lock.isHeld && start.git.lock.journal.ref;
    const saved = ref ? ` Your uncommitted work is saved: \`git show ${ref}\`.` : '';
    const all: [Unrestored['kind'], string | false | undefined][] = [
      ['moved', watch.problem && `The checkout changed under the gate: ${watch.problem}.${saved}`],
      lacksSource() ? ['source', failed + recovery] : ['other', faults.length > 0 && failed],
      ['other', this.notBuilt],
      ['output', ofBase.length > 0 && output],
    ];
    return all.flatMap(([kind, problem]) => (problem ? { kind, problem } : []));
  }

  /** Lists what the last full attempt left, unless a reset has. */
  async listLeftBehind(): Promise<void> {
    const { start, owners, isolates, limits } = this.parts;
    if (!this.lastFull || this.resetTo || !isolates) return;
    const all = start.checkpoints.differences(
      start.checkpoint,
      await start.checkpoints.look(limits.stop),
    );
    owners.list(await survey(all, owners, limits.stop), this.lastFull.leftBehind);
  }

  /** Call last of all. What is needed to put files back stays for as long as one is not. */
  async close(): Promise<void> {
    const { git, copies } = this.parts.start;
    if (this.parts.footprint.faults.length === 0) {
      await git?.lock.release({ keepsWork: this.parts.watch.problem !== undefined });
      await copies.discard();
    }
    await git?.lock.leave();
  }

  private check(): Promise<void> {
    return this.parts.watch.check(this.resetTo ? 'a side run' : 'a full attempt');
  }

  private async putBack(): Promise<void> {
    if (await this.parts.footprint.putBack()) this.side.loseBuild();
    this.resetTo &&= 'reports';
  }

  private resetFor(plan: Plan): Reset['to'] {
    const { start, isolates } = this.parts;
    // What the change's run has left must not fail the base, nor pass for an effect of the change.
    const repeats =
      ['burn-in', 'rebuild'].includes(plan.purpose) || (isProvoked(plan) && !plan.fromBase);
    const compares = isExperiment(plan) && !repeats;
    if (!compares || !start.git?.lock.isAlone) return isolates ? 'what git sees' : 'reports';
    // A few tests may need what the whole command has built.
    return plan.tests === 'all' ? 'ignored files too' : 'what git sees';
  }

  private async reset(plan: Plan, lastFull: Place): Promise<AfterReset> {
    const { start, owners, footprint, isolates, limits } = this.parts;
    const { stop } = limits;
    const to = this.resetFor(plan);
    const isTooFar = RESETS.indexOf(to) < RESETS.indexOf(this.resetTo ?? to);
    if (isTooFar || footprint.faults.length > 0) await this.putBack();
    if (footprint.faults[0]) throw footprint.faults[0].error;
    // Each side run is undone, and what was built for the last one may serve the next.
    if (this.resetTo === to && isExperiment(plan)) return {};

    const isFirst = !this.resetTo;
    if (isFirst) await start.memory.search();
    const now = await start.checkpoints.look(stop);
    const all = start.checkpoints.differences(start.checkpoint, now);
    if (isFirst) owners.learn(all);
    await owners.findHolders(all);
    this.resetTo = to;
    this.side.loseBuild();
    const keep = path.join(lastFull.directory, 'left-behind');
    const undone = await reset(all, this.parts, { to, forgets: plan.tests === 'all', keep, stop });
    if (isFirst && isolates) owners.list(undone, lastFull.leftBehind);
    if (isFullPlan(plan)) return {};
    start.checkpoints.refresh(now, all);
    if (to !== 'reports' || isExperiment(plan) || !start.git) return { now };
    const others = all.filter(({ file }) => !start.checkpoints.followed.has(file));
    const left = await survey(others, owners, stop);
    return { now, afterLeftovers: left.some(({ after }) => !after?.stats.isDirectory()) };
  }

  private async runFull({ place, script, run }: Work): Promise<Observation> {
    const { owners, footprint, watch, limits } = this.parts;
    if (this.lastFull) await limits.reset(() => script('reset'));
    const { seen, reports } = await run();
    owners.follow(reports, true);
    footprint.forget();
    [this.lastFull, this.resetTo] = [place, undefined];
    await watch.check('a full attempt');
    return seen;
  }
}
