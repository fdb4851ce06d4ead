import { describe, expect, test } from '@jest/globals';
import { readWorkflow } from '../../src/settings/workflow.js';
import { action, exits, SHA } from '../support/entries.js';
import { commit, folder, git, repository, write } from '../support/files.js';
import { check, ownCheck, withGitHub } from '../support/github.js';

const HEAD = 'b'.repeat(40);
const OURS = { id: 1, default_branch: 'main' };
const listed = (number, into = OURS.id, sha = HEAD) => ({
  number,
  head: { sha },
  base: { repo: { id: into } },
});
const runOn = (head_branch, ...pull_requests) => ({
  id: 3,
  head_sha: HEAD,
  head_branch,
  pull_requests,
});
const pull = { pull_request: { number: 5, head: { sha: HEAD }, base: { ref: 'main' } } };
const comment = { issue: { number: 5, pull_request: {} } };
const on = (event, payload) => ({
  env: { GITHUB_EVENT_NAME: event },
  payload: { repository: OURS, ...payload },
});

const PLAIN = `branch_protection_rule create delete deployment deployment_status discussion
  discussion_comment fork gollum image_version issues label milestone page_build public push
  registry_package release repository_dispatch schedule watch workflow_dispatch`.split(/\s+/);
const PULL = ['', '_target', '_review', '_review_comment'].map((kind) => `pull_request${kind}`);

test.each([
  ...PLAIN.map((event) => [event, {}, SHA, 'none']),
  ...PULL.map((event) => [event, pull, HEAD, 5]),
  ['merge_group', { merge_group: { head_ref: 'queue/main/pr-5-abc' } }, SHA, 5],
  ['issue_comment', comment, '', 5],
  ['issue_comment', { issue: { number: 5 } }, SHA, 'none'],
  ['deployment_status', { workflow_run: runOn('topic', listed(5)) }, SHA, 'none'],
  ['status', { sha: HEAD, branches: [{ name: 'main' }] }, HEAD, 'none'],
  ['status', { sha: HEAD, branches: [{ name: 'topic' }] }, HEAD, 'unknown'],
  ['check_suite', { check_suite: runOn('topic', listed(5)) }, HEAD, 5],
  ['check_suite', { check_suite: runOn(null) }, HEAD, 'unknown'],
  [
    'check_run',
    { check_run: { ...runOn(undefined, listed(5)), check_suite: { head_branch: 'topic' } } },
    HEAD,
    5,
  ],
  ['check_run', { check_run: { ...runOn(), check_suite: { head_branch: 'main' } } }, HEAD, 'none'],
  ['workflow_run', { workflow_run: runOn('main', listed(8, 2)) }, HEAD, 'none'],
  ['workflow_run', { workflow_run: runOn('topic', listed(8, 2), listed(5)) }, HEAD, 5],
  ['workflow_run', { workflow_run: runOn('topic', listed(5, 1, SHA)) }, HEAD, 'unknown'],
  ['workflow_run', { workflow_run: runOn('topic', listed(5), listed(6)) }, HEAD, 'unknown'],
  ...[
    'pull_request_target',
    'issue_comment',
    'workflow_run',
    'check_run',
    'check_suite',
    'status',
  ].map((event) => [event, {}, '', 'unknown']),
])(
  '%s is judged on the right commit, and reported on the right pull request: %#',
  (event, payload, judged, reported) => {
    const { checkedCommit, origin } = readWorkflow({
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: `${folder({ event: JSON.stringify({ repository: OURS, ...payload }) })}/event`,
      GITHUB_REF: 'refs/heads/main',
      GITHUB_SHA: SHA,
    });
    const number = origin.pullRequest ? (origin.pullRequest.number ?? 'unknown') : 'none';
    expect([checkedCommit, number]).toEqual([judged, reported]);
  },
);

describe('with a green default branch and a red pull request', () => {
  const gate = (inputs, options, pulls = { 5: HEAD }) => {
    const checks = [
      ownCheck(),
      check(1, 'review', 'success'),
      check(2, 'a', 'success'),
      check(3, 'a', 'failure', { sha: HEAD }),
    ];
    return withGitHub({ checks, pulls }, async (api, seen) => ({
      ...(await action({ comment: 'true', ...inputs }, { api, ...options })),
      posted: seen.requests.filter(({ line }) => line.startsWith('POST')).map(({ line }) => line),
      comments: seen.comments,
    }));
  };
  const aggregate = { mode: 'aggregate', checks: 'a' };

  test.concurrent.each([
    ['issue_comment', comment],
    ['check_suite', { check_suite: runOn('topic', listed(5)) }],
    ['workflow_run', { workflow_run: runOn('topic', listed(8, 2), listed(5)) }],
  ])('`checks` on %s blocks, and says so on that pull request', async (event, payload) => {
    const run = await gate(aggregate, on(event, payload));
    expect(run).toMatchObject({
      verdict: 'RED blocked RETRY',
      posted: ['POST /repos/acme/shop/issues/5/comments'],
    });
    expect(JSON.parse(run.outputs.event)).toMatchObject({
      build_id: HEAD,
      payload: { pr_number: 5 },
    });
  });

  test.concurrent.each([
    ['issue_comment', comment, '`pull-requests: read`'],
    ['pull_request_target', {}, 'names no commit'],
  ])('`checks` on %s blocks if the head cannot be found', async (event, payload, cause) => {
    expect(await gate(aggregate, on(event, payload), {})).toMatchObject({
      verdict: 'RED blocked ESCALATE API_ERROR',
      errors: expect.stringContaining(cause),
    });
  });

  test.concurrent("the default branch's pass is no earlier pass for `issue_comment`", async () => {
    const run = await gate({ command: exits(1, 0) }, on('issue_comment', comment));
    expect(run.outputs).toMatchObject({ status: 'RED', attempts: '1' });
  });

  test.concurrent("a fork's own pull request gets no comment, and is in no event", async () => {
    const check_run = { ...runOn('topic', listed(8, 2)), name: 'a', conclusion: 'failure' };
    const event = await gate({ mode: 'event', comment: '' }, on('check_run', { check_run }));
    expect(JSON.parse(event.outputs.event).payload.pr_number).toBeNull();
    const run = await gate(aggregate, on('check_run', { check_run }));
    expect(run).toMatchObject({
      posted: [],
      stdout: expect.stringContaining('There is no comment'),
    });
  });

  test.concurrent('the comment says if the command ran on the default branch', async () => {
    const cwd = repository({ a: '1' });
    const { env, payload } = on('issue_comment', comment);
    const options = {
      cwd,
      payload,
      env: { ...env, GITHUB_SHA: git(cwd, 'rev-parse', 'HEAD').trim() },
    };
    const text = async () =>
      (await gate({ command: 'exit 1', 'rerun-when': 'never' }, options)).comments[0].body;
    expect(await text()).toContain("not on this pull request's code");
    write(cwd, { a: '2' });
    commit(cwd);
    expect(await text()).not.toContain("not on this pull request's code");
  });
});
