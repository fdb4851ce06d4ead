import type { Times } from './format.js';

const MAX_SAMPLES = 5;

/** How a shard's time follows from its files' times. */
export interface Pace {
  /** What every shard spends outside its files: building, starting, runners that run whole. */
  overheadMs: number;
  /** How many files it runs at once, in effect. */
  workers: number;
}

/** What one complete run of a suite has measured. */
export interface Measured extends Pace {
  /** Null for a file that was not run, as when Go has its result cached. */
  files: Map<string, number | null>;
  /** A file that it does not list is gone. */
  isAll: boolean;
}

/** The lower median, which no single slow run can move. */
export function usual(samples: number[]): number | undefined {
  return samples.toSorted((a, b) => a - b)[(samples.length - 1) >> 1];
}

export function addTimes(old: Times | undefined, measured: Measured): Times {
  const add = (samples: number[] = [], value: number) => [...samples, value].slice(-MAX_SAMPLES);
  const before = new Map(Object.entries(old?.files ?? {}));
  const files = new Map(measured.isAll ? [] : before);
  for (const [file, ms] of measured.files) {
    const samples = ms === null ? before.get(file) : add(before.get(file), Math.round(ms));
    if (samples) files.set(file, samples);
  }
  return {
    ...old,
    files: Object.fromEntries(files),
    overheadMs: add(old?.overheadMs, Math.round(measured.overheadMs)),
    workers: add(old?.workers, Math.round(100 * measured.workers) / 100),
  };
}

export function usualTimes(times: Times | undefined): Pace & { files: Map<string, number> } {
  const files = Object.entries(times?.files ?? {});
  return {
    files: new Map(files.map(([file, samples]) => [file, usual(samples) ?? 0])),
    overheadMs: usual(times?.overheadMs ?? []) ?? 0,
    workers: Math.max(1, usual(times?.workers ?? []) ?? 1),
  };
}
