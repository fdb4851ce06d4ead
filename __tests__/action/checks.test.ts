import { describe, expect, test } from '@jest/globals';
import { action, until } from '../support/entries.js';
import { check, job, ownCheck, reply, withGitHub, workflowRun } from '../support/github.js';

const GREEN = 'GREEN passed ADVANCE';
const RED = 'RED blocked RETRY';
const API_ERROR = 'RED blocked ESCALATE API_ERROR';

const judge = (state, checks, meanwhile) =>
  withGitHub(state, async (api, seen) => ({
    ...(await action({ mode: 'aggregate', checks }, { api, meanwhile: () => meanwhile?.(seen) })),
    seen,
  }));
const passing = (count) =>
  Array.from({ length: count }, (_, index) => check(1000 + index, `t${index}`, 'success'));
const polls = ({ requests }) => requests.filter(({ line }) => line.endsWith('/check-runs'));

describe('a list that is not all there', () => {
  const short =
    (ending, body) =>
    ({ line }, response) =>
      line.endsWith(ending) && reply(response, 200, body);
  const conflictOnPage2 = ({ query }, response) =>
    query.get('page') === '2' && reply(response, 409, { message: 'Conflict' });

  test.concurrent.each([
    [
      'fewer checks than their count',
      short('/check-runs', { total_count: 3, check_runs: passing(2) }),
      'only 2 of 3',
    ],
    [
      'a check twice in place of another',
      short('/check-runs', { total_count: 2, check_runs: [...passing(1), ...passing(1)] }),
      'only 1 of 2',
    ],
    [
      'fewer runs than their count',
      short('/runs', { total_count: 1, workflow_runs: [] }),
      'only 0 of 1',
    ],
    ['a 409 for page 2', conflictOnPage2, 'answered 409'],
  ])('blocks `checks`: %s', async (_, intercept, cause) => {
    const checks = [check(1, 'last', 'failure'), ownCheck(), ...passing(100)];
    const run = await judge({ intercept, checks }, 't*');
    expect(run).toMatchObject({ verdict: API_ERROR, errors: expect.stringContaining(cause) });
  });

  test.concurrent.each([
    [short('/jobs', { total_count: 2, jobs: [job(1, 'a', 'success')] })],
    [conflictOnPage2],
  ])('is an error in event mode: %#', async (intercept) => {
    const jobs = Array.from({ length: 101 }, (_, id) => job(id + 1, `t${id}`, 'success'));
    const payload = { workflow_run: { id: 3, conclusion: 'success' } };
    const run = await withGitHub({ intercept, jobs }, (api) =>
      action({ mode: 'event' }, { api, payload }),
    );
    expect(run).toMatchObject({ code: 1, verdict: API_ERROR });
  });

  test.concurrent('is read again if a check was added between its pages', async () => {
    const intercept = (_, __, { requests, checks }) => {
      if (requests.length === 2) checks.push(check(5000, 'new', 'failure'));
    };
    expect((await judge({ intercept, checks: [ownCheck(), ...passing(150)] }, '*')).verdict).toBe(
      RED,
    );
  });
});

describe('two checks of one name, app and suite', () => {
  const during = (from, to) => ({
    started_at: `2026-01-01T00:0${from}:00Z`,
    completed_at: `2026-01-01T00:0${to}:00Z`,
  });

  test.concurrent('are both waited for, and the older one can fail', async () => {
    const checks = [check(1, 'a', null), check(2, 'a', 'success', during(1, 2)), ownCheck()];
    const run = await judge({ checks }, 'a', async (seen) => {
      await until(() => polls(seen).length > 0);
      checks[0] = check(1, 'a', 'failure', during(0, 3));
    });
    expect(run).toMatchObject({ verdict: RED, stdout: expect.stringContaining('Waiting for `a`') });
  });

  test.concurrent('are a job and its re-run if one began after the other ended', async () => {
    const checks = [check(1, 'a', 'failure', during(0, 1)), check(2, 'a', 'success', during(2, 3))];
    expect((await judge({ checks }, 'a')).verdict).toBe(GREEN);
  });
});

describe('a cancelled run', () => {
  const old = check(1, 'a', 'cancelled', { suite: 2 });
  const cancelled = workflowRun(2, 2, 'completed', 'cancelled');

  test.concurrent.each([
    ['is replaced by a newer run', 'success', {}, GREEN],
    ['is not replaced by one that skips the job', 'skipped', {}, RED],
    ['nor by a run for another event', 'success', { event: 'pull_request' }, RED],
    ['nor by a run for another branch', 'success', { head_branch: 'topic' }, RED],
    ["nor by another workflow's run", 'success', { workflow_id: 9 }, RED],
  ])('%s', async (_, conclusion, fields, verdict) => {
    const state = {
      checks: [ownCheck(), old, check(2, 'a', conclusion, { suite: 3 })],
      runs: [cancelled, workflowRun(3, 2, 'completed', conclusion, fields)],
    };
    expect((await judge(state, 'a')).verdict).toBe(verdict);
  });

  test.concurrent('waits for a newer run that has no check yet', async () => {
    const state = { checks: [ownCheck(), old], runs: [workflowRun(3, 2, 'queued'), cancelled] };
    const run = await judge(state, 'a', async ({ requests, checks }) => {
      await until(() => requests.length >= 2);
      checks.push(check(2, 'a', 'success', { suite: 3 }));
    });
    expect(run.verdict).toBe(GREEN);
  });

  test.concurrent(
    'blocks without `actions: read`, which is named only if it could help',
    async () => {
      const intercept = ({ line }, response) =>
        line.endsWith('/actions/runs') && reply(response, 403, { message: 'No' });
      const [alone, beside] = await Promise.all([
        judge({ intercept, checks: [old] }, 'a'),
        judge({ intercept, checks: [old, check(2, 'a', 'success', { suite: 3 })] }, 'a'),
      ]);
      expect(alone).toMatchObject({ verdict: RED, warnings: '' });
      expect(beside).toMatchObject({
        verdict: RED,
        warnings: expect.stringContaining('`actions: read`'),
      });
    },
  );
});

test.concurrent('only the pages that changed count against the rate limit', async () => {
  const checks = [check(1, 'slow', null), ownCheck(), ...passing(150)];
  const { verdict, seen } = await judge({ checks }, '*', async ({ requests }) => {
    await until(() => requests.length >= 6);
    checks[0] = check(1, 'slow', 'failure');
  });
  expect(verdict).toBe(RED);
  const counted = seen.requests.filter(({ unchanged }) => !unchanged);
  // Two pages of checks and one of runs, and then the page with `slow`.
  expect(counted.map(({ query }) => query.get('page'))).toEqual([null, '2', null, '2']);
});
