import { expect, test } from '@jest/globals';
import { decideAggregate, resultCandidate } from '../../src/aggregate/members.js';
import { judgeSuites } from '../../src/aggregate/suites.js';
import { fullAttempt } from '../../src/gate/plan.js';
import { describeShare } from '../../src/run/describe-share.js';
import { readShard } from '../../src/run/shard.js';
import { planFor } from '../../src/shards/balance.js';
import { shardOf, writePlan } from '../../src/shards/split.js';
import { suitesIn } from '../../src/shards/suites.js';
import { seeded } from '../support/suite.js';

const STRICT = { allowedFailures: [], allowedSkips: [] };

/** A leg with a runner that finds `files`, each one test, and runs those that are its own. */
function runLeg({ index, count, plan, commit, files, os }, passes, startedAt) {
  const shard = readShard({ shard: { index, count }, shardPlan: plan }, 'npm test');
  const own = files.filter((file) => shardOf(file, shard) === index);
  const left = files.filter((file) => !own.includes(file));
  const good = own.filter(passes);
  const passed = good.length === own.length;
  const share = {
    own: new Map(own.map((file) => [file, 1])),
    left: new Map(left.map((file) => [file, []])),
    unsplit: [],
    idle: [],
  };
  const attempt = {
    plan: fullAttempt('first'),
    share,
    run: { empty: own.length === 0 },
  };
  const run = {
    decision: { passed, proof: attempt },
    evidence: { attempts: [attempt], rules: {} },
  };
  const leg = {
    suite: 'unit',
    shards: [{ index, count, runner: null }],
    place: { 'matrix.shard': `${index}/${count}`, 'matrix.os': os },
    commit,
    tree: '',
    plan: shard.checksum,
    share: describeShare(run, { tests: () => [] }, { shard }),
  };
  const gate = { name: 'unit', label: `unit (${index}/${count}, ${os})` };
  return {
    gate,
    status: passed ? 'GREEN' : 'RED',
    passed,
    startedAt,
    attempts: [],
    leg,
    files,
    good,
    os,
  };
}

function verdictOf(results) {
  const { candidates } = judgeSuites(suitesIn(results), [], STRICT);
  return decideAggregate([...candidates, ...results.map(resultCandidate)], STRICT, null);
}

/** The results that reach the aggregate, and whether anything went wrong on the way. */
function scenario(seed) {
  const random = seeded(seed);
  const upTo = (limit) => Math.floor(random() * limit);
  const first = Array.from({ length: 1 + upTo(12) }, (_, n) => `t${n}.js`);
  // Added, renamed and deleted.
  const edited = (files) => [
    ...files.flatMap((file) => [[], `r-${file}`][upTo(8)] ?? file),
    ...Array.from({ length: upTo(3) }, () => `new${upTo(1e6)}.js`),
  ];
  const planned = (count) =>
    writePlan(
      planFor(new Map(first.map((file) => [file, 1 + upTo(100)])), count, {
        overheadMs: 0,
        workers: 1,
      }),
    );
  const count = 1 + upTo(5);
  const usual = {
    count,
    plan: upTo(4) ? planned(count) : undefined,
    commit: 'c1',
    files: [...edited(first), 'kept.js'],
  };
  const broken = upTo(3) === 0 ? usual.files[upTo(usual.files.length)] : undefined;
  const flaky = upTo(3) === 0 ? usual.files[upTo(usual.files.length)] : undefined;
  const mishaps = [
    () => ({ plan: planned(count) }),
    () => ({ plan: undefined }),
    () => ({ count: count + 1, plan: undefined }),
    () => ({ commit: 'c2', files: edited(usual.files) }),
    // Files that a step generates, or a command that differs.
    () => ({ files: edited(usual.files) }),
  ];

  let [isClean, clock] = [broken === undefined, 0];
  const results = [];
  for (const os of upTo(3) ? ['linux'] : ['linux', 'mac']) {
    for (let index = 1; index <= count; index++) {
      const once = (isFirst) => {
        const mishap = upTo(8) === 0 ? mishaps[upTo(mishaps.length)]() : undefined;
        isClean &&= !mishap;
        const passes = (file) => file !== broken && !(isFirst && file === flaky);
        return runLeg({ ...usual, index, os, ...mishap }, passes, String(1000 + clock++));
      };
      let kept = [once(true)];
      // A re-run may replace the old result, or lie beside it.
      if (!kept[0].passed || upTo(8) === 0) kept = [...(upTo(3) ? [] : kept), once(false)];
      if (upTo(10) === 0) kept.push(kept[0]);
      if (upTo(12) === 0) kept = [];
      isClean &&= kept.length > 0 && kept.every(({ passed }) => passed);
      results.push(...kept);
    }
  }
  return { results, isClean };
}

test('the aggregate passes only if every test passed in some leg, and passes every clean run', () => {
  const reasons = new Map();
  for (let seed = 0; seed < 5000; seed++) {
    const { results, isClean } = scenario(seed);
    const { passed, reason } = verdictOf(results);
    const key = passed ? 'passed' : reason;
    reasons.set(key, (reasons.get(key) ?? 0) + 1);
    const good = new Set(results.flatMap((leg) => leg.good));
    const unproven = results.flatMap(({ files }) => files).filter((file) => !good.has(file));
    const commits = new Set(results.map(({ leg, os }) => `${os} ${leg.commit}`));
    const isMixed = commits.size > new Set(results.map(({ os }) => os)).size;
    if (passed && (unproven.length > 0 || isMixed))
      throw new Error(`Seed ${seed} is a false green.`);
    if (isClean && !passed) throw new Error(`Seed ${seed} is blocked as ${reason}.`);
  }
  for (const key of ['passed', null, 'MISSING_MEMBER', 'SHARDS_DIFFER'])
    expect(reasons.get(key)).toBeGreaterThan(200);
});
