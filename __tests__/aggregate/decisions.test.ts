import { describe, expect, test } from '@jest/globals';
import { meaningOf } from '../../src/events/conclusions.js';
import {
  awaited,
  decideAggregate,
  jobCandidate,
  judgeMembers,
  missingResult,
  resultCandidate,
  unusedPatterns,
} from '../../src/aggregate/members.js';
import { mergeTests } from '../../src/aggregate/merge.js';
import { MatchedChecks } from '../../src/aggregate/checks.js';
import { decideEvent, jobsHideFailure } from '../../src/events/judge.js';
import { namePattern } from '../../src/settings/values.js';

const allowing = ({ failures = [], skips = [] } = {}) => ({
  allowedFailures: failures.map(namePattern),
  allowedSkips: skips.map(namePattern),
});
const verdictOf = (candidates, allowed, fault = null) => {
  const { status, passed, reason } = decideAggregate(candidates, allowing(allowed), fault);
  expect(passed).toBe(status === 'GREEN');
  return reason ?? status;
};

test.each([
  [{ a: 'success', b: 'success' }, {}, 'GREEN'],
  [{}, {}, 'NO_MEMBERS'],
  ...['failure', 'cancelled', 'skipped', 'abandoned', 'SUCCESS', ''].map((b) => [
    { a: 'success', b },
    {},
    'RED',
  ]),
  [{ a: 'failure', b: 'skipped' }, { failures: ['a', 'b'] }, 'GREEN'],
  [{ a: 'failure', b: 'failure' }, { failures: ['a'] }, 'RED'],
  [{ a: 'skipped' }, { skips: ['a'] }, 'GREEN'],
  [{ a: 'failure' }, { skips: ['a'] }, 'RED'],
])('the jobs %j, allowing %j, are %s', (jobs, allowed, expected) => {
  expect(
    verdictOf(
      Object.entries(jobs).map((job) => jobCandidate(...job)),
      allowed,
    ),
  ).toBe(expected);
});

test('a fault blocks green members, and a missing result cannot be forgiven', () => {
  const [green, gone] = [jobCandidate('a', 'success'), missingResult('*.json', 'not found', '')];
  expect(verdictOf([green], {}, 'API_ERROR')).toBe('API_ERROR');
  expect(verdictOf([green, gone], { failures: ['*'], skips: ['*'] })).toBe('MISSING_MEMBER');
  expect(verdictOf([jobCandidate('b', 'failure'), gone])).toBe('RED');
});

test("a result counts by `passed`, and is known by its leg's name and its gate's", () => {
  const leg = (passed) =>
    resultCandidate({
      gate: { name: 'test', label: 'test (1)' },
      status: 'RED',
      passed,
      reason: null,
    });
  expect(verdictOf([leg(true)])).toBe('GREEN');
  expect(verdictOf([leg(false)])).toBe('RED');
  expect(verdictOf([leg(false)], { failures: ['test'] })).toBe('GREEN');
  expect(unusedPatterns(['test (1)', 'test', 'lint'].map(namePattern), [leg(true)])).toEqual([
    'lint',
  ]);
});

test('tests merge by name, and one that failed on any leg is failed', () => {
  const leg = (label, outcomes) => {
    const findings = Object.entries(outcomes).map(([name, outcome]) => ({
      name,
      outcome,
      quarantined: false,
      newFailure: false,
    }));
    return {
      gate: { label },
      passed: true,
      tests: {
        passed: 2,
        skipped: 1,
        findings,
        slowest: [{ name: label, durationMs: label.length }],
      },
    };
  };
  const merged = mergeTests([
    leg('x', { a: 'flaky', b: 'flaky' }),
    leg('yy', { a: 'failed' }),
    { tests: null, passed: true },
  ]);
  expect(merged).toMatchObject({
    passed: 4,
    skipped: 2,
    failed: 1,
    flaky: 1,
    slowest: [{ name: 'yy' }, { name: 'x' }],
  });
  expect(merged.findings).toMatchObject([
    { name: 'a', outcome: 'failed', legs: ['yy', 'x'] },
    { name: 'b', legs: ['x'] },
  ]);
  expect(mergeTests([{ tests: null }])).toBeNull();
});

describe('checks', () => {
  /** Each check is `name outcome suite app`; a later one has a higher id. */
  const pollOf = (lines, extra) => {
    const checks = ['gate queued 1', ...lines].map((line, id) => {
      const [name, outcome, suite = 2, app = 1] = line.split(' ');
      return {
        id,
        name,
        outcome,
        suite: Number(suite),
        app: Number(app),
        completed: outcome !== 'queued',
        meaning: meaningOf(outcome),
        url: '',
      };
    });
    return { checks: checks.reverse(), workflowRuns: [], ownId: 0, waitedMs: 0, ...extra };
  };
  /** Each run is `[suite, workflow, outcome]`, newest first. The gate's own is suite 1. */
  const runs = (...list) => ({
    workflowRuns: list.map(([suite, workflow, outcome = 'queued']) => ({
      suite,
      workflow,
      outcome,
      name: 'w',
      own: suite === 1,
      completed: outcome !== 'queued',
      meaning: meaningOf(outcome),
    })),
  });
  const checkCandidates = (patterns, poll) => new MatchedChecks(patterns, poll).candidates();

  test.each([
    [
      'ignored conclusions pass',
      '*',
      ['a success', 'b neutral', 'c skipped', 'd stale'],
      {},
      'GREEN',
    ],
    ['a failure blocks', '*', ['a success', 'b timed_out'], {}, 'RED'],
    ['an unknown conclusion blocks', 'a', ['a startup_failure'], {}, 'RED'],
    ['an unfinished check is waited for', '*', ['a success', 'b queued'], {}, 'WAIT_TIMEOUT'],
    ['unless it may fail', '*', ['a success', 'b queued'], { failures: ['b'] }, 'GREEN'],
    ['an unnamed check does not count', 'a', ['a success', 'b failure'], {}, 'GREEN'],
    ['a re-run replaces a failure', 'a', ['a failure', 'a success'], {}, 'GREEN'],
    ['and a pass', 'a', ['a success', 'a queued'], {}, 'WAIT_TIMEOUT'],
    ["another suite's namesake does not", 'a', ['a failure', 'a success 3'], {}, 'RED'],
    ["nor does another app's", 'a', ['a failure', 'a success 2 9'], {}, 'RED'],
    ['a skip beside a failure blocks', 'a', ['build failure', 'a skipped'], {}, 'RED'],
    ['unless allowed', 'a', ['build failure', 'a skipped'], { skips: ['a'] }, 'GREEN'],
    [
      'or the failure is in another run',
      'a',
      ['build failure 3', 'b queued', 'a skipped'],
      {},
      'GREEN',
    ],
    ['the gate alone is no member', '*', [], {}, 'WAIT_TIMEOUT'],
    [
      "another workflow's `gate` is one",
      '*',
      ['a success', 'gate failure 3'],
      runs([1, 1], [3, 2, 'failure']),
      'RED',
    ],
    [
      "its own workflow's is not",
      '*',
      ['a success', 'gate failure 3'],
      runs([1, 1], [3, 1]),
      'GREEN',
    ],
    ['a glob waits for jobs yet to start', 't*', ['t1 success'], runs([3, 2]), 'WAIT_TIMEOUT'],
    ['but not in its own run', 't*', ['t1 success 1'], runs([1, 1], [2, 2, 'success']), 'GREEN'],
    ['and a name does not', 't1', ['t1 success'], runs([2, 2]), 'GREEN'],
    ['an older namesake is waited for', 'a', ['a queued', 'a success'], {}, 'WAIT_TIMEOUT'],
    ...[
      ['a newer run replaces a failure', 'a', ['a failure', 'a success 3'], 'success', 'GREEN'],
      ['and a skip beside it', 'a', ['b failure', 'a skipped', 'a skipped 3'], 'success', 'GREEN'],
      [
        'but not before it has the job',
        'a',
        ['b failure', 'a skipped', 'b queued 3'],
        'queued',
        'WAIT_TIMEOUT',
      ],
      ['nor by skipping it', 'a', ['a failure', 'a skipped 3'], 'success', 'RED'],
      ['nor by not having it', '*', ['a failure', 'b success 3'], 'success', 'RED'],
      [
        'a job cancelled before it had its name is replaced',
        '*',
        ['t cancelled', 't1 success 3'],
        'success',
        'GREEN',
      ],
      ['unless the newer run never started', 't', ['t cancelled'], 'startup_failure', 'RED'],
      ["the newer run's failure blocks", 'a', ['a success', 'a failure 3'], 'failure', 'RED'],
      [
        'a skipped run does not hide one that failed to start',
        '*',
        ['a skipped 3'],
        'skipped',
        'RED',
      ],
    ].map(([name, patterns, lines, newer, expected]) => [
      name,
      patterns,
      lines,
      runs([3, 2, newer], [2, 2, 'failure']),
      expected,
    ]),
    [
      "the gate's own run replaces a cancelled one",
      '*',
      ['deploy cancelled', 'a cancelled', 'a success 1'],
      runs([1, 1], [2, 1, 'cancelled']),
      'GREEN',
    ],
    ['an absent check blocks', 'a,b', ['a success'], { waitedMs: 60_000 }, 'WAIT_TIMEOUT'],
    ['unless it may fail', 'a,b', ['a success'], { waitedMs: 60_000, failures: ['b'] }, 'GREEN'],
    [
      'a run that never started blocks a glob',
      '*',
      ['a success'],
      runs([3, 2, 'startup_failure']),
      'RED',
    ],
    [
      'unless a newer one replaced it',
      '*',
      ['a success'],
      runs([2, 2, 'success'], [3, 2, 'cancelled']),
      'GREEN',
    ],
    [
      'or an unnamed check accounts for it',
      'a*',
      ['a success', 'b failure'],
      runs([2, 2, 'failure']),
      'GREEN',
    ],
    [
      'a glob beside a name waits too',
      'a,t*',
      ['a success', 't1 success'],
      runs([3, 2]),
      'WAIT_TIMEOUT',
    ],
    [
      "another workflow's newer run replaces nothing",
      '*',
      ['a success'],
      runs([2, 2, 'success'], [3, 3, 'startup_failure']),
      'RED',
    ],
    [
      'a failed run gives away a namesake job',
      'a',
      ['a failure', 'a success'],
      runs([2, 2, 'failure']),
      'RED',
    ],
    [
      'an old skip waits for the re-run of its cause',
      'a',
      ['build failure', 'a skipped', 'build queued'],
      {},
      'WAIT_TIMEOUT',
    ],
    [
      'and then for the run',
      'a',
      ['build failure', 'a skipped', 'build success'],
      runs([2, 2]),
      'WAIT_TIMEOUT',
    ],
    [
      'and no longer',
      'a',
      ['build failure', 'a skipped', 'build success'],
      runs([2, 2, 'success']),
      'GREEN',
    ],
    [
      'an allowed one is waited for',
      'a,b',
      ['a success'],
      { waitedMs: 59_999, skips: ['b'] },
      'WAIT_TIMEOUT',
    ],
    ['for 60 s', 'a,b', ['a success'], { waitedMs: 60_000, skips: ['b'] }, 'GREEN'],
    ['and is no member', 'b', [], { waitedMs: 60_000, skips: ['b'] }, 'NO_MEMBERS'],
  ])('%s', (_, patterns, lines, extra, expected) => {
    expect(
      verdictOf(checkCandidates(patterns.split(',').map(namePattern), pollOf(lines, extra)), extra),
    ).toBe(expected);
  });

  test('blocking members come first, and end the wait', () => {
    const membersOf = (lines) =>
      judgeMembers(checkCandidates([namePattern('*')], pollOf(lines)), allowing());
    const members = membersOf(['a success', 'b neutral', 'c queued', 'd failure']);
    expect(members.map(({ effect }) => effect)).toEqual(['blocks', 'waiting', 'ignored', 'passes']);
    expect(awaited(members)).toEqual([]);
    expect(awaited(membersOf(['a success', 'c queued']))).toMatchObject([{ name: 'c' }]);
  });

  test.each([
    ['a', ['a success', 'gate queued 3'], {}, false],
    ['a*', [], {}, true],
    ['a,b*', [], {}, true],
    ['a,gate', ['a success', 'gate queued 3'], {}, true],
    ['a', ['a success', 'a success', 'b failure'], {}, false],
    ['a', ['a failure', 'a success'], {}, true],
    ['a', ['a success', 'b failure 3', 'b success 3'], {}, false],
    ['gate', ['gate queued 3'], {}, true],
    ['gate', ['a success'], { ownId: 99 }, false],
  ])('%s among %j, with %j, needs the workflow runs: %s', (pattern, lines, extra, expected) => {
    expect(
      new MatchedChecks(pattern.split(',').map(namePattern), pollOf(lines, extra))
        .needsWorkflowRuns,
    ).toBe(expected);
  });
});

test.each([
  [['GatePassed', 'ignored'], 'GREEN', null],
  [['GatePassed', 'GateFailed'], 'RED', null],
  [['GatePassed', 'GateFailed', 'unknown'], 'RED', 'UNKNOWN_CONCLUSION'],
  [['ignored'], null, null],
  [[], null, null],
])('the events %j are %s', (meanings, status, reason) => {
  expect(decideEvent(meanings)).toEqual({ status, reason, passed: status === 'GREEN' });
});

test.each([
  ['GateFailed', ['GatePassed'], true],
  ['unknown', [], true],
  ['GateFailed', ['GatePassed', 'GateFailed'], false],
  ['GatePassed', ['GatePassed'], false],
])('a %s run with the jobs %j counts by itself: %s', (run, jobs, expected) => {
  expect(jobsHideFailure(run, jobs)).toBe(expected);
});
