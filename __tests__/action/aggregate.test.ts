import path from 'node:path';
import { expect, test } from '@jest/globals';
import { action, until, WINDOWS } from '../support/entries.js';
import { folder, read } from '../support/files.js';
import { check, ownCheck, reply, withGitHub, workflowRun } from '../support/github.js';
import { suite } from '../support/suite.js';

const needs = (results) =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(results).map(([id, result]) => [id, { result, outputs: {} }]),
    ),
    null,
    2,
  );
const aggregate = (inputs, options) => action({ mode: 'aggregate', ...inputs }, options);
const withChecks = (state, inputs, meanwhile) =>
  withGitHub(state, async (api, seen) => ({
    ...(await aggregate(inputs, { api, meanwhile: (child) => meanwhile?.(seen, child) })),
    seen,
  }));

test.concurrent.each([
  [{ a: 'success' }, { 'check-run-id': '' }, 'GREEN passed ADVANCE'],
  [{ a: 'success', b: 'skipped' }, {}, 'RED blocked RETRY'],
  [
    { a: 'failure', b: 'skipped' },
    { 'allowed-failures': 'a', 'allowed-skips': 'b' },
    'GREEN passed ADVANCE',
  ],
  [{}, {}, 'RED blocked ESCALATE NO_MEMBERS'],
])('the jobs %j with %j are %s', async (jobs, inputs, verdict) => {
  expect(await aggregate({ jobs: needs(jobs), ...inputs })).toMatchObject({
    verdict,
    code: verdict.includes('GREEN') ? 0 : 1,
    warnings: '',
  });
});

test.concurrent('a listed name that matches no member is warned of', async () => {
  const run = await aggregate({ jobs: needs({ a: 'success' }), 'allowed-failures': 'a, typo' });
  expect(run).toMatchObject({ code: 0, warnings: '`allowed-failures` names no member: `typo`.' });
});

test.concurrent('all pages of checks count, each at its latest attempt', async () => {
  const many = Array.from({ length: 250 }, (_, index) =>
    check(1000 + index, `t${index}`, 'success'),
  );
  const checks = [check(1, 'lint', 'failure'), check(2, 'lint', 'success'), ownCheck(), ...many];
  expect((await withChecks({ checks }, { checks: '*' })).verdict).toBe('GREEN passed ADVANCE');

  const run = await withChecks(
    { checks: [check(3, 'lint', 'failure', { suite: 2 }), ...checks] },
    { checks: '*' },
  );
  expect(run.verdict).toBe('RED blocked RETRY');
  expect(run.result.members).toHaveLength(252);
  expect(run.summary).toMatch(/--- \|\n\| \[`lint`\].*Blocks/);
});

test.concurrent(
  'it waits for checks, and for the jobs that their run has yet to start',
  async () => {
    const state = {
      checks: [ownCheck(), check(1, 'test 1', null, { suite: 2 })],
      runs: [workflowRun(2, 2, 'in_progress')],
    };
    const run = await withChecks(state, { checks: 'test *' }, async ({ checks, requests }) => {
      await until(() => requests.length === 2);
      checks[1] = check(1, 'test 1', 'success', { suite: 2 });
      await until(() => requests.length === 4);
      checks.push(check(2, 'test 2', 'failure', { suite: 2 }));
    });
    expect(run.verdict).toBe('RED blocked RETRY');
    expect(run.stdout).toMatch(/Waiting for `test 1`.*\r?\nWaiting for `workflow w2`/);
  },
);

test.concurrent('without `actions: read` a glob still works, with a warning', async () => {
  const intercept = ({ line }, response) =>
    line.endsWith('/actions/runs') && reply(response, 403, { message: 'No' });
  const run = await withChecks(
    { intercept, checks: [ownCheck(), check(1, 'a', 'success')] },
    { checks: '*' },
  );
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('`actions: read`') });
});

test.concurrent('a name that matches nothing blocks when the time is up', async () => {
  const run = await withChecks(
    { checks: [ownCheck(), check(1, 'a', 'success')] },
    { checks: 'a, typo', timeout: '1s' },
  );
  expect(run).toMatchObject({
    code: 1,
    verdict: 'RED blocked ESCALATE WAIT_TIMEOUT',
    outputs: { 'timed-out': 'true' },
  });
  expect(run.outputs.instructions).toContain('typo: not found');
});

(WINDOWS ? test.skip : test.concurrent)('a cancelled wait fails the step', async () => {
  const run = await withChecks(
    { checks: [ownCheck()] },
    { checks: 'a', enforce: 'false' },
    async ({ requests }, child) => {
      await until(() => requests.length > 0);
      child.kill('SIGINT');
    },
  );
  expect(run).toMatchObject({ code: 1, verdict: 'RED blocked ESCALATE CANCELLED' });
});

test.concurrent("every leg's result file is merged, blocking legs first", async () => {
  const legs = [
    { a: 'P', b: 'P' },
    { a: 'F', b: 'P' },
    { a: 'F', b: 'F' },
  ];
  const runs = await Promise.all(
    legs.map((tests, shard) =>
      action({ ...suite(tests), 'rerun-when': 'never', matrix: JSON.stringify({ shard }) }),
    ),
  );
  const files = runs.map(({ outputs }) => [
    `legs/${path.basename(outputs['result-file'])}`,
    read(outputs['result-file']),
  ]);
  const cwd = folder({
    ...Object.fromEntries(files),
    'torn.json': files[0][1].slice(0, 99),
    'newer.json': files[0][1].replace('"version": 1', '"version": 2'),
  });

  const merged = await aggregate({ 'result-files': 'legs/*.json' }, { cwd });
  expect(merged).toMatchObject({ verdict: 'RED blocked RETRY', outputs: { 'tests-failed': '2' } });
  expect(merged.result.members.map(({ effect }) => effect)).toEqual(['blocks', 'blocks', 'passes']);
  expect(merged.result.tests.findings.find(({ name }) => name === 's › a').legs.sort()).toEqual([
    'review (1)',
    'review (2)',
  ]);
  expect(merged.summary).toMatch(/`s › b`.*on `review \(2\)` \|/);

  const forgiving = (globs) =>
    aggregate({ 'result-files': globs, 'allowed-failures': 'review (?)' }, { cwd });
  expect((await forgiving('legs')).verdict).toBe('GREEN passed ADVANCE');
  for (const extra of ['torn.json', 'newer.json', 'none/*.json']) {
    expect((await forgiving(`legs/*.json, ${extra}`)).verdict).toBe(
      'RED blocked ESCALATE MISSING_MEMBER',
    );
  }
});
