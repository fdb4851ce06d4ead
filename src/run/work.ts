import type { Observation } from '../gate/attempt.js';
import type { Unrestored } from '../gate/loop.js';
import type { Obstacle, Plan } from '../gate/plan.js';
import type { LeftBehind } from '../result/schema.js';
import type { PrivateCopy } from '../workspace/copy/private-copy.js';
import type { Base } from '../workspace/git/base.js';

/** An attempt or experiment, as the place for what it left. */
export interface Place {
  directory: string;
  /** The attempt's result holds this same list, which the next reset fills. */
  readonly leftBehind: LeftBehind[];
}

export interface Run {
  seen: Observation;
  /** The reports that it wrote, each with whether a file was there before the gate. */
  reports: Map<string, boolean>;
  /** The files that its tests loaded, where a plug-in could tell. */
  loaded: string[];
  /** It was `command`, and went no further than its runners. So it did no more than a full attempt. */
  endedAtTests: boolean;
}

/** One start of the command, with what surrounds it. It is in the checkout unless it is given a copy. */
export interface Work {
  place: Place;
  /** Runs `build-command` or `reset-command`. Throws if it fails, and is false if it is unset. */
  script: (name: 'build' | 'reset', copy?: PrivateCopy) => Promise<boolean>;
  run: (copy?: PrivateCopy) => Promise<Run>;
}

/** An obstacle here has spoilt the run. */
export interface CarriedOut {
  seen: Observation;
  obstacle?: Obstacle;
}

/** Gives each plan the files that it needs. */
export interface Workplace {
  /** What is part of the change and not committed. Throws if that cannot be told. */
  uncommitted?(): Promise<Base['work']>;
  /** Lets plans have files of this base. */
  compareWith(base: Base): void;
  /** Throws an `Obstacle` if the plan cannot have its files. */
  carryOut(plan: Plan, work: Work): Promise<CarriedOut>;
  /** Leaves the files as later steps should find them, and gives what it could not. */
  restore(): Promise<Unrestored[]>;
  /** Call last of all. */
  close(): Promise<unknown>;
}
