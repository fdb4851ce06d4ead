/** How often a test failed, in the runs that gave it a result. */
export interface Rate {
  failed: number;
  runs: number;
}

function choose(all: number, some: number): number {
  let ways = 1;
  for (let taken = 0; taken < some; taken++) ways *= (all - taken) / (taken + 1);
  return ways;
}

/** Fisher's exact test, one-sided: the chance that so many of the failures fall to `more` by luck. */
export function fisher(more: Rate, fewer: Rate): number {
  const failures = more.failed + fewer.failed;
  let ways = 0;
  for (let share = more.failed; share <= Math.min(failures, more.runs); share++) {
    ways += choose(more.runs, share) * choose(fewer.runs, failures - share);
  }
  return ways / choose(more.runs + fewer.runs, failures);
}
