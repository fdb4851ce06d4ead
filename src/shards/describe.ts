import type { GateResult } from '../result/schema.js';
import type { QuarantineReview, Suite } from '../result/shards.js';
import { addsUp, countOf } from './proof.js';
import { distinct, type Legs } from './suites.js';
import { paceOf, savedBy, timingsOf } from './timings.js';

/** Reruns and experiments say nothing of how well the suite is split. */
const timeOf = ({ attempts }: GateResult) => attempts[0]?.durationMs ?? null;

/** `jobs` are those that failed because these legs did. */
export function describeSuite(suite: Legs, jobs: string[]): Suite {
  const shards = distinct(suite.shards);
  const count = countOf(suite);
  const rows = Array.from({ length: count }, (_, at) => {
    const { result, leg } = shards.find(({ index }) => index === at + 1) ?? {};
    const { status = null, passed = false, reason = null } = result ?? {};
    const files = leg?.share?.files.length ?? null;
    return { status, passed, reason, durationMs: result ? timeOf(result) : null, files };
  });
  const pace = paceOf(shards.flatMap(({ leg }) => leg.share ?? []));
  const durations = rows.flatMap(({ durationMs }) => durationMs ?? []);
  const files = shards.flatMap(({ leg, index }) =>
    (leg.share?.files ?? []).flatMap(({ file, durationMs }) =>
      durationMs ? { file, durationMs, shard: index } : [],
    ),
  );
  const { slowest, hasFloor } = timingsOf(files, count, pace);
  const isWhole = addsUp(suite) && durations.length === count;
  return {
    name: suite.name,
    legs: [...new Set([...suite.shards.map(({ result }) => result.gate.label), ...jobs])],
    shards: rows,
    savedMs: isWhole ? savedBy(durations, pace) : null,
    slowest,
    hasFloor: hasFloor && isWhole,
  };
}

/** Takes out of each leg's counts the tests that another leg counts. */
export function countedOnce(results: GateResult[], suites: Legs[]): GateResult[] {
  const less = new Map<GateResult, Record<'passed' | 'skipped', number>[]>();
  for (const suite of suites) {
    for (const { result } of suite.shards) if (result.tests) less.set(result, [result.tests]);
  }
  for (const suite of suites) {
    distinct(suite.shards).forEach(({ result, leg: { share } }, at) => {
      less.set(result, share ? [share.borrowed, ...(at > 0 ? [share.shared] : [])] : []);
    });
  }
  return results.map((result) => {
    const { tests } = result;
    const left = (key: 'passed' | 'skipped') =>
      (less.get(result) ?? []).reduce((count, some) => count - some[key], tests?.[key] ?? 0);
    return {
      ...result,
      tests: tests && { ...tests, passed: left('passed'), skipped: left('skipped') },
    };
  });
}

/** An entry matches no test, or is idle, only if that is so in every shard. */
export function reviewQuarantine({ shards }: Legs): QuarantineReview | undefined {
  const reviews = shards.flatMap(({ leg }) => leg.quarantine ?? []);
  const [first] = reviews;
  if (!first || reviews.length < shards.length) return undefined;
  const unmatched = first.unmatched.filter((entry) =>
    reviews.every((review) => review.unmatched.includes(entry)),
  );
  const idle = [...new Set(reviews.flatMap((review) => review.idle))].filter((entry) =>
    reviews.every((review) => [...review.idle, ...review.unmatched].includes(entry)),
  );
  return { expired: first.expired, idle, unmatched };
}
