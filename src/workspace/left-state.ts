import type { Checkpoint } from './checkpoint/checkpoint.js';
import type { Start } from './checkpoint/start.js';
import { DATABASE, mayBeState } from './outputs.js';

const SHAPES_DATA = /migrat|schema|\.(?:sql|prisma)$/i;

interface Run {
  /** The checkout as the run finds it. */
  files: Checkpoint;
  /** The paths that were swapped for it. */
  swapped: string[];
  /** Whether a full attempt wrote a file. */
  wasWritten: (file: string) => boolean;
  /** The files outside git that one deleted. */
  deleted: Set<string>;
}

/**
 * The files outside git in which runs on the change may have left something for a run on other
 * files. An earlier run may have applied a changed migration, and then this gate's wrote nothing.
 */
export function leftState({ checkpoints, memory }: Start, run: Run): string[] {
  const swapped = new Set(run.swapped);
  const migrates = run.swapped.some((file) => SHAPES_DATA.test(file));
  const present = [...run.files].flatMap(([file, { isSource, stats }]) =>
    !isSource && stats.isFile() ? file : [],
  );
  return [...new Set([...present, ...run.deleted])].flatMap((file) => {
    if (swapped.has(file)) return [];
    const isTouched = run.wasWritten(file) || (migrates && DATABASE.test(file));
    return isTouched && mayBeState(file) && !checkpoints.followed.has(file) && !memory.has(file)
      ? file
      : [];
  });
}
