import { describe, expect, test } from '@jest/globals';
import { action, exits, pullRequest, SHA } from '../support/entries.js';
import { repository } from '../support/files.js';
import { check, ownCheck, reply, withGitHub } from '../support/github.js';
import { nodeTests } from '../support/shards.js';
import { suite } from '../support/suite.js';

const HEAD = 'b'.repeat(40);
const failing = { command: exits(1, 0), reruns: 1 };
const gate = (state, inputs, options) =>
  withGitHub(state, async (api, seen) => ({
    ...(await action(inputs, { api, ...options })),
    seen,
  }));
const noise = Array.from({ length: 150 }, (_, index) =>
  check(1000 + index, 'review', 'failure', { suite: index + 2 }),
);

describe('the earlier pass', () => {
  const queue = {
    env: { GITHUB_EVENT_NAME: 'merge_group' },
    payload: {
      merge_group: {
        head_ref: `refs/heads/gh-readonly-queue/main/pr-5-${SHA}`,
        base_ref: 'refs/heads/main',
      },
    },
  };
  test.concurrent.each([
    [
      'an earlier attempt, past the first page',
      [check(7, 'review', 'success'), ...noise],
      {},
      {},
      true,
    ],
    ['not another job', [check(7, 'lint', 'success')], {}, {}, false],
    ['not a skip', [check(7, 'review', 'skipped')], {}, {}, false],
    ['not another commit', [check(7, 'review', 'success', { sha: HEAD })], {}, {}, false],
    [
      'a glob of `earlier-check`',
      [check(7, 'ci / test (a, 1)', 'success')],
      { 'earlier-check': '*test (*)', 'check-run-id': '' },
      {},
      true,
    ],
    [
      "a pull request's head",
      [check(7, 'review', 'success', { sha: HEAD })],
      {},
      pullRequest(),
      true,
    ],
    [
      'the head of a queued pull request',
      [check(7, 'review', 'success', { sha: HEAD })],
      {},
      queue,
      true,
    ],
  ])('is %s', async (_, checks, inputs, options, found) => {
    const run = await gate(
      { checks: [ownCheck(), ...checks], pulls: { 5: HEAD } },
      { ...failing, ...inputs },
      options,
    );
    expect(run.outputs.status).toBe(found ? 'FAILED_FLAKY_TEST' : 'RED');
    expect(run.summary.includes('](https://github.example/acme/shop/runs/7)')).toBe(found);
    expect(run.warnings).not.toContain('Could not');
  });

  test.concurrent('is found on GitHub Enterprise Server', async () => {
    const run = await gate(
      { prefix: '/api/v3', checks: [ownCheck(), check(7, 'review', 'success')] },
      failing,
    );
    expect(run.outputs.status).toBe('FAILED_FLAKY_TEST');
  });

  test.concurrent.each([
    { command: 'true' },
    { ...failing, 'earlier-result': 'failure' },
    { ...failing, 'rerun-when': 'always' },
  ])('is not looked for with %j', async (inputs) => {
    expect((await gate({}, inputs, pullRequest())).seen.requests).toEqual([]);
  });
});

describe('a fault of the API', () => {
  const answer =
    (...args) =>
    (_, response) =>
      reply(response, ...args);
  const reset = `${Math.floor(Date.now() / 1000) + 7200}`;
  test.concurrent.each([
    [
      '403',
      answer(403, { message: 'Resource not accessible by integration' }),
      {},
      '`checks: read`',
    ],
    ['404', answer(404, { message: 'Not Found' }), {}, '`checks: read`'],
    ['502', answer(502, { message: 'Bad Gateway' }), {}, 'answered 502'],
    [
      'a long 429',
      answer(429, { message: 'Slow down' }, { 'retry-after': '7200' }),
      {},
      'rate limit',
    ],
    [
      'a spent quota',
      answer(
        403,
        { message: 'Limit' },
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
      ),
      {},
      'rate limit',
    ],
    ['a dropped connection', (_, response) => response.destroy(), {}, "reach GitHub's API"],
    [
      'a body that breaks off',
      (_, response) =>
        response
          .writeHead(200, { 'content-type': 'application/json' })
          .write('{"total', () => response.destroy()),
      {},
      "reach GitHub's API",
    ],
    ['a page of HTML', (_, response) => response.end('<html>'), {}, 'not JSON'],
    ['a hung connection', () => true, {}, 'gave up after'],
    ['a bad token', undefined, { 'github-token': 'other' }, 'valid `github-token`'],
    ['no token', undefined, { 'github-token': '' }, '`github-token` is empty'],
    ['no check run id', undefined, { 'check-run-id': '' }, '`check-run-id` is empty'],
  ])('%s warns in run mode, and blocks in aggregate mode', async (_, intercept, inputs, cause) => {
    const state = () => ({
      intercept,
      checks: [ownCheck(), check(7, 'review', 'success'), check(8, 'a', 'success')],
    });
    const [run, aggregate] = await Promise.all([
      gate(state(), { ...failing, ...inputs }),
      gate(state(), { mode: 'aggregate', checks: 'a', timeout: '15s', ...inputs }),
    ]);
    expect(run).toMatchObject({
      verdict: 'RED blocked RETRY',
      warnings: expect.stringContaining(cause),
    });
    expect(aggregate).toMatchObject({
      code: 1,
      verdict: 'RED blocked ESCALATE API_ERROR',
      errors: expect.stringContaining(cause),
    });
  });

  test.concurrent.each([
    [429, 'Slow down', 2000],
    [403, 'You have exceeded a secondary rate limit', 2000],
    [500, 'Oops', 0],
  ])('a passing %i is retried, no sooner than asked', async (status, message, waitMs) => {
    const headers = waitMs ? { 'retry-after': `${waitMs / 1000}` } : {};
    const intercept = (_, response, { requests }) =>
      requests.length === 1 && reply(response, status, { message }, headers);
    const { outputs, seen } = await gate(
      { intercept, checks: [ownCheck(), check(7, 'review', 'success')] },
      failing,
    );
    expect(outputs.status).toBe('FAILED_FLAKY_TEST');
    expect(seen.requests[1].at - seen.requests[0].at).toBeGreaterThanOrEqual(waitMs - 10);
  });
});

describe('the comment', () => {
  const commenting = { comment: 'true', 'rerun-when': 'never' };
  let runId = 76;
  const nextRun = () => {
    const { env, payload } = pullRequest();
    return { payload, env: { ...env, GITHUB_RUN_ID: String(++runId) } };
  };

  test.concurrent(
    'is made when the gate blocks, updated in place, and holds the error but no log',
    async () => {
      const chatter = Array.from({ length: 120 }, (_, id) => ({
        id: id + 1,
        body: 'hi',
        user: { id: 2, type: 'User' },
      }));
      await withGitHub({ comments: chatter }, async (api, { comments }) => {
        const run = (inputs) => action({ ...commenting, ...inputs }, { api, ...nextRun() });
        await run({ command: 'true' });
        expect(comments).toHaveLength(120);

        const { command, ...reports } = suite({ '@octocat': 'F' });
        await run({ command: `echo hunter2; ${command}`, ...reports });
        const { body } = comments[120];
        expect(body).toMatch(
          /Blocked: 1 test failed[^]*`s › @octocat`.*`boom`[^]*actions\/runs\/\d+/,
        );
        expect(body).not.toMatch(/hunter2/);

        comments.unshift({ id: 999, body, user: { id: 2, type: 'User' } });
        await run({ command: 'true' });
        await run({ command: 'exit 1', name: 'another gate' });
        expect(
          comments
            .filter((comment) => comment.body !== 'hi')
            .map((comment) => /## \S+ (\w+)/.exec(comment.body)[1]),
        ).toEqual(['Blocked', 'Passed', 'Blocked']);
      });
    },
  );

  test.concurrent.each([
    ['is plain', 'wrong price', {}, true],
    [
      'holds the value of any variable',
      'bad login tulip-garden',
      { STRIPE: 'tulip-garden' },
      false,
    ],
    ['holds a word of the command', 'bad login hunter2', {}, false],
    ['holds what looks like a key', 'bad key aB3xK9mQ2rT7vZ1p', {}, false],
    ['holds a URL with a user', 'cannot reach db://sam:abc@db', {}, false],
  ])(
    'has `file:line`, and leaves out an error only if need be: one that %s',
    async (_, error, more, isShown) => {
      await withGitHub({}, async (api, { comments }) => {
        const cwd = repository({
          'a.test.js': `\nrequire('node:test')('a', () => { throw new Error('${error}'); });`,
        });
        const { env, payload } = nextRun();
        const inputs = {
          ...commenting,
          command: 'LOGIN=hunter2 node --test',
          'test-runner': 'auto',
        };
        await action(inputs, { api, cwd, payload, env: { ...env, ...more } });
        expect(comments[0].body).toContain('`a.test.js:2`');
        expect(comments[0].body.includes(error)).toBe(isShown);
        expect(comments[0].body).not.toContain('hunter2');
      });
    },
  );

  test.concurrent("of an aggregate leaves out an error that holds a leg's variable", async () => {
    await withGitHub({}, async (api, { comments }) => {
      const errors = { a: 'bad login tulip-garden', b: 'wrong price' };
      const tests = Object.entries(errors).map(([name, error]) => [
        name,
        `throw new Error('${error}');`,
      ]);
      const cwd = repository(nodeTests({ a: Object.fromEntries(tests) }));
      const { payload, env } = nextRun();
      const leg = await action(
        { command: 'node --test', 'test-runner': 'auto', 'rerun-when': 'never' },
        { cwd, payload, env: { ...env, STRIPE: 'tulip-garden' } },
      );
      await action(
        { mode: 'aggregate', comment: true, 'result-files': leg.outputs['result-file'] },
        { api, payload, env },
      );
      expect(Object.values(errors).filter((error) => comments[0].body.includes(error))).toEqual([
        'wrong price',
      ]);
    });
  });

  test.concurrent("is found again when the token is a person's", async () => {
    await withGitHub(
      { user: { id: 3, login: 'maintainer', type: 'User' } },
      async (api, { comments }) => {
        for (const command of ['exit 1', 'true'])
          await action({ ...commenting, command }, { api, ...nextRun() });
        expect(comments).toMatchObject([{ body: expect.stringContaining('Passed') }]);
      },
    );
  });

  test.concurrent("is a warning on a fork's pull request, and nothing on a push", async () => {
    const intercept = ({ line }, response) =>
      line.startsWith('POST') &&
      reply(response, 403, { message: 'Resource not accessible by integration' });
    const inputs = { ...commenting, ...failing, 'rerun-when': 'always', 'on-flaky': 'warn' };
    const fork = await gate({ intercept }, inputs, pullRequest());
    expect(fork).toMatchObject({
      code: 0,
      warnings: expect.stringContaining('`pull-requests: write`'),
    });
    expect((await gate({}, inputs)).seen.requests).toEqual([]);
  });
});
