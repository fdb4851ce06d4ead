import type { Observation } from '../gate/attempt.js';
import type { LeftBehind } from '../result/schema.js';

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

/** One start of the command, with what surrounds it. */
export interface Work {
  place: Place;
  /** Runs `build-command` or `reset-command`. Throws if it fails, and is false if it is unset. */
  script: (name: 'build' | 'reset') => Promise<boolean>;
  run: () => Promise<Run>;
}
