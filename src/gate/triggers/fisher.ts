/** How often a test failed, in the runs that gave it a result. */
export interface Rate {
  failed: number;
  runs: number;
}

/** The logarithm of the ways to choose, which for thousands of samples are too many for a number. */
function choose(all: number, some: number): number {
  let ways = 0;
  for (let taken = 0; taken < some; taken++) ways += Math.log((all - taken) / (taken + 1));
  return ways;
}

export const shareOf = ({ failed, runs }: Rate) => failed / runs;

export function sumOf(rates: Rate[]): Rate {
  const sum = (key: keyof Rate) => rates.reduce((total, rate) => total + rate[key], 0);
  return { failed: sum('failed'), runs: sum('runs') };
}

/**
 * The samples of one process are not independent, so two sides are compared by their processes: on
 * each, how many failed at least as often as the median one.
 */
export function byProcess(more: Rate[], fewer: Rate[]): [Rate, Rate] {
  const sharesOf = (rates: Rate[]) => rates.filter(({ runs }) => runs > 0).map(shareOf);
  const all = sharesOf([...more, ...fewer]).sort((a, b) => b - a);
  const median = Number(all[Math.ceil(all.length / 2) - 1]);
  const count = (shares: number[]) => ({
    failed: shares.filter((share) => share > 0 && share >= median).length,
    runs: shares.length,
  });
  return [count(sharesOf(more)), count(sharesOf(fewer))];
}

/** So many samples hold a failure with this certainty, if each fails with the chance `share`. */
export function samplesFor(share: number, certainty: number): number {
  return Math.max(1, Math.ceil(Math.log(1 - certainty) / Math.log(1 - share)));
}

/** Fisher's exact test, one-sided: the chance that so many of the failures fall to `more` by luck. */
export function fisher(more: Rate, fewer: Rate): number {
  const failures = more.failed + fewer.failed;
  const all = choose(more.runs + fewer.runs, failures);
  let chance = 0;
  for (let share = more.failed; share <= Math.min(failures, more.runs); share++) {
    chance += Math.exp(choose(more.runs, share) + choose(fewer.runs, failures - share) - all);
  }
  return chance;
}
