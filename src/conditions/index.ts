import { randomInt } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import {
  has,
  isInRunner,
  type Condition,
  type ConditionKind,
  type Lapse,
} from '../gate/conditions.js';
import type { TrialPlan } from '../gate/plan.js';
import { ALONE_EVERY } from '../gate/triggers/patterns.js';
import type { RunnerName } from '../gate/tests.js';
import type { Asked } from '../runners/protocol.js';
import type { SessionReport } from '../runners/read-session.js';
import { clock } from './clock.js';
import { hashOrder, IN_RUNNER } from './in-runner.js';
import { load } from './load.js';
import { pauses } from './pauses.js';
import { tz } from './tz.js';
import type { Applied, Setting, Way } from './way.js';

const WAYS: Record<ConditionKind, Way> = { ...IN_RUNNER, tz, clock, pauses, load };

/** What one start of the command needs to be under its conditions. */
export interface Under extends Pick<Applied, 'meanwhile'> {
  env: NodeJS.ProcessEnv;
  asked: Asked;
}

const NO_RUNNER = { runner: undefined, fault: undefined, lapses: [] as Lapse[] };

interface Ran {
  attached: Pick<SessionReport, 'runs'> | undefined;
}

/** Puts starts of the command under conditions. Nothing of them outlasts the start. */
export class Conditions {
  constructor(
    private readonly setting: Setting,
    /** Those of `under`, which every start has. */
    private readonly always: Condition[],
  ) {}

  readonly whyNot = (kind: ConditionKind, runner: RunnerName | undefined): string | undefined =>
    WAYS[kind].whyNot(runner, this.setting);

  /** `work` runs the command, and gives what its runners reported. */
  async during<T extends Ran>(
    plan: Pick<TrialPlan, 'under' | 'hashSeed' | 'patterns'> | undefined,
    directory: string,
    work: (under?: Under) => Promise<T>,
  ): Promise<T & { lapses: Lapse[] }> {
    const own = plan?.under;
    const all = [...this.always.filter(({ kind }) => !has(own, kind)), ...(own ?? [])];
    const zone = all.find(({ kind }) => kind === 'tz')?.value;
    const start = { ...this.setting, directory, zone };
    const applied = new Map<Condition, Applied>();
    try {
      for (const one of all) applied.set(one, await WAYS[one.kind].apply(one.value ?? '', start));
      const hashed = { env: plan?.hashSeed ? hashOrder(String(plan.hashSeed), start) : {} };
      // Repeats take the patterns in their order. A single run has none before it to go by.
      const patterns = plan?.patterns ?? [
        has(all, 'repeat') ? 0 : ALONE_EVERY * randomInt(2 ** 20),
      ];
      const isPlain = own === undefined && all.length === 0;
      const ran = await work(
        isPlain ? undefined : this.join([hashed, { asked: { patterns } }, ...applied.values()]),
      );
      const { runs = [] } = ran.attached ?? {};
      const lapses = [...applied].map(([condition, one]) => this.lapsesOf(condition, one, runs));
      return { ...ran, lapses: (await Promise.all(lapses)).flat() };
    } finally {
      for (const one of applied.values()) await one.end?.();
      if (all.length > 0) await rm(directory, { recursive: true, force: true });
    }
  }

  private join(all: Applied[]): Under {
    const { env, hasPlugins, cwd } = this.setting;
    const variables = Object.assign({}, ...all.map((one) => one.env)) as NodeJS.ProcessEnv;
    // `go test` would answer from its cache. Under `auto`, its stand-in sees to that.
    const uncached = hasPlugins ? {} : { GOFLAGS: `-count=1 ${env.GOFLAGS ?? ''}`.trim() };
    return {
      env: { ...uncached, ...variables },
      asked: Object.assign(
        { variables, root: realpathSync(cwd) },
        ...all.map(({ asked }) => asked),
      ) as Asked,
      meanwhile: all.find(({ meanwhile }) => meanwhile)?.meanwhile,
    };
  }

  private async lapsesOf(
    condition: Condition,
    applied: Applied,
    runs: SessionReport['runs'],
  ): Promise<Lapse[]> {
    const { kind } = condition;
    const ofRuns = (runs.length > 0 ? runs : [NO_RUNNER]).flatMap(({ runner, fault, lapses }) => {
      const gaveUp =
        isInRunner(condition) && fault !== undefined
          ? `the plug-in for ${runner} gave up`
          : undefined;
      const why = this.whyNot(kind, runner) ?? gaveUp;
      return why === undefined
        ? lapses.filter((lapse) => lapse.kind === kind)
        : { kind, runner, why };
    });
    const own = ((await applied.lapses?.(runs)) ?? []).filter(
      ({ runner }) => !runner || !this.whyNot(kind, runner),
    );
    return [...ofRuns, ...own.map((one) => ({ ...one, kind }))];
  }
}
