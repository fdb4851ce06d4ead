import { expect, test } from '@jest/globals';
import { action, pullRequest } from '../support/entries.js';
import { read, repository, ROOT } from '../support/files.js';
import { withGitHub } from '../support/github.js';
import { aggregate, legs, nodeTests } from '../support/shards.js';

const [TIP, HEAD, MERGE, OTHER] = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(40));
const push = (GITHUB_SHA, more) => ({ env: { GITHUB_SHA, ...more } });

function pull(GITHUB_SHA = MERGE, head = HEAD) {
  const { env, payload } = pullRequest(5, head);
  return { env: { ...env, GITHUB_SHA }, payload };
}

const target = (head) => ({
  env: { GITHUB_EVENT_NAME: 'pull_request_target', GITHUB_SHA: TIP },
  payload: pullRequest(5, head).payload,
});

/** A run that the end of run 77 has started. */
const after = (head_sha, event = 'pull_request') => ({
  env: { GITHUB_EVENT_NAME: 'workflow_run', GITHUB_SHA: TIP, GITHUB_RUN_ID: '78' },
  payload: { workflow_run: { id: 77, head_sha, event, head_branch: 'topic' } },
});

const comment = (GITHUB_RUN_ID) => ({
  env: { GITHUB_EVENT_NAME: 'issue_comment', GITHUB_SHA: TIP, GITHUB_RUN_ID },
  payload: { issue: { number: 5, pull_request: {} } },
});

const GREEN = 'GREEN passed ADVANCE';
const MISSING = 'RED blocked ESCALATE MISSING_MEMBER';

test.concurrent.each([
  ['a job that is run again', push(TIP), push(TIP, { GITHUB_RUN_ATTEMPT: '2' }), GREEN],
  ['another run for the commit', push(TIP), push(TIP, { GITHUB_RUN_ID: '90' }), GREEN],
  ['another push', push(OTHER), push(TIP), MISSING],
  ['the same pull request', pull(), pull(), GREEN],
  ["the push of a pull request's head", push(HEAD), pull(), GREEN],
  ['an earlier head', pull(OTHER, OTHER), pull(), MISSING],
  ['a merge with an earlier base', pull(OTHER), pull(), MISSING],
  ['another pull request under `pull_request_target`', target(OTHER), target(HEAD), MISSING],
  ['the pull request that `workflow_run` is about', pull(), after(HEAD), GREEN],
  ['the push that `workflow_run` is about', push(HEAD), after(HEAD, 'push'), GREEN],
  ['the same `workflow_run`', after(HEAD), after(HEAD), GREEN],
  ['another head than `workflow_run` is about', pull(), after(OTHER), MISSING],
  ['the default branch under `workflow_run`', push(TIP), after(HEAD), MISSING],
  ['the same comment', comment('77'), comment('77'), GREEN],
  ['the comment that `workflow_run` follows', comment('77'), after(TIP, 'issue_comment'), GREEN],
  ['a head that cannot be looked up', pull(), comment('90'), 'RED blocked ESCALATE API_ERROR'],
])('the result of %s', async (_, ofGate, ofAggregate, verdict) => {
  const gate = await action({ command: 'true' }, ofGate);
  const run = await aggregate([gate], { 'allowed-failures': 'review' }, ofAggregate);
  expect(run.verdict).toBe(verdict);
  if (verdict === GREEN) expect(run.warnings).toBe('');
  if (verdict === MISSING) expect(run.summary).toContain('different commits');
});

test.concurrent(
  'shards are held to the commit, also as an earlier release wrote them',
  async () => {
    const cwd = repository(nodeTests({ a: { a: '' }, b: { b: '' } }));
    const runs = await legs(2, { command: 'node --test' }, { cwd, ...pull() });
    const outcomes = async (...events) => {
      const all = await Promise.all(events.map((event) => aggregate(runs, {}, event)));
      return all.map(({ outputs, warnings }) => [
        outputs.reason,
        warnings.includes('which commit'),
      ]);
    };
    const [passes, differs] = [
      ['', false],
      ['SHARDS_DIFFER', false],
    ];
    expect(await outcomes(pull(), after(HEAD), pull(OTHER, OTHER))).toEqual([
      passes,
      passes,
      differs,
    ]);

    for (const { result } of runs) delete result.workflowRun;
    expect(await outcomes(pull(), after(HEAD), pull(OTHER, OTHER), after(HEAD, 'push'))).toEqual([
      passes,
      ['', true],
      differs,
      differs,
    ]);
  },
);

test.concurrent('a stored result that names no commit counts, with a warning', async () => {
  const stored = JSON.parse(read(ROOT, '__tests__/stored/result-1.json'));
  const { outputs, warnings } = await aggregate([{ result: { ...stored, passed: true } }]);
  expect([outputs.passed, warnings]).toEqual(['true', expect.stringContaining('which commit')]);
});

test.concurrent("a comment's aggregate looks up the head for another run's result", async () => {
  const gate = await action({ command: 'true' }, pull());
  const verdictAt = (head) =>
    withGitHub({ pulls: { 5: head } }, async (api) => {
      const { env, payload } = comment('90');
      const run = await aggregate([gate], {}, { env: { ...env, GITHUB_API_URL: api }, payload });
      return run.verdict;
    });
  expect([await verdictAt(HEAD), await verdictAt(OTHER)]).toEqual([GREEN, MISSING]);
});
