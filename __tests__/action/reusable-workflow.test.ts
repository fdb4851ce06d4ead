import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { withCacheV2 } from '../support/cache-server.js';
import { action, exits, pullRequest } from '../support/entries.js';
import { folder } from '../support/files.js';
import { withGitHub } from '../support/github.js';

const job = (jobs) => ({ ACTIONS_ORCHESTRATION_ID: `${randomUUID()}.${jobs}.__default` });
const verdicts = (comments) => comments.map(({ body }) => /## \S+ (\w+)/.exec(body)[1]);

const onPullRequest = (use) =>
  withGitHub({}, (api, { comments }) => {
    const { env, payload } = pullRequest();
    const gate = (command, extra) =>
      action(
        { command, comment: 'true', 'rerun-when': 'never' },
        { api, payload, env: { ...env, ...extra } },
      );
    return use(gate, comments);
  });

test.concurrent('each call has its own comment, which its re-run turns green', () =>
  onPullRequest(async (gate, comments) => {
    await gate('exit 1', job('web.review'));
    await gate('exit 1', job('api.review'));
    await gate('true', { ...job('api.review'), GITHUB_RUN_ATTEMPT: '2' });
    expect(verdicts(comments)).toEqual(['Blocked', 'Passed']);
    expect(comments[0].body).toContain('Called by `web`');
  }),
);

test.concurrent('if the runner names no caller, only a later run turns a comment green', () =>
  onPullRequest(async (gate, comments) => {
    await gate('exit 1');
    const blocked = comments[0].body;
    await gate('true');
    await gate('true', { GITHUB_RUN_ID: '76' });
    expect(comments).toMatchObject([{ body: blocked }]);

    await gate('true', { GITHUB_RUN_ATTEMPT: '2' });
    await gate('true', { GITHUB_RUN_ATTEMPT: '3' });
    expect(comments[0].body.startsWith(blocked)).toBe(true);
    expect(comments[0].body.match(/passed in attempt \d/g)).toEqual(['passed in attempt 3']);

    await gate('true', { GITHUB_RUN_ID: '78' });
    expect(verdicts(comments)).toEqual(['Passed']);
  }),
);

test.concurrent.each([
  ['named', job('web.review'), job('api.review')],
  ['not named', {}, {}],
])(
  'a green result file does not overwrite a blocked one if the callers are %s',
  async (_, ...envs) => {
    const cwd = folder();
    for (const [index, command] of ['exit 1', 'true'].entries()) {
      const inputs = { command, 'rerun-when': 'never', 'check-run-id': 900 + index };
      const { outputs } = await action(inputs, { env: envs[index] });
      copyFileSync(outputs['result-file'], path.join(cwd, path.basename(outputs['result-file'])));
    }
    const { result } = await action({ mode: 'aggregate', 'result-files': '*.json' }, { cwd });
    expect(result.members.map(({ effect }) => effect)).toEqual(['blocks', 'passes']);
  },
);

test.concurrent('a job with no caller keeps its id and its file name', async () => {
  const envs = [{}, job('review'), job('a.shape.that.we.do.not.know')];
  const runs = await Promise.all(envs.map((env) => action({ command: 'true' }, { env })));
  expect(runs.map(({ result }) => result.gate.id)).toEqual(Array(3).fill('review-0ef3f2fb9ac5'));
  expect(path.basename(runs[1].outputs['result-file'])).toBe('review-0ef3f2fb9ac5.json');
});

test.concurrent.each(['a file', 'the cache'])(
  'each call starts from the shared history in %s, and then keeps its own',
  (place) =>
    withCacheV2(async (service) => {
      const history = place === 'a file' ? path.join(folder(), 'history.json') : 'cache';
      const runsKnown = async (env) => {
        const inputs = { command: exits(1, 0), history, reruns: 1, 'rerun-when': 'always' };
        return (await action(inputs, { env: { ...service, ...env } })).result.flakeReport[0].runs;
      };
      expect(await runsKnown({})).toBe(1);
      expect(await runsKnown(job('web.review'))).toBe(2);
      expect(await runsKnown(job('web.review'))).toBe(3);
      expect(await runsKnown(job('api.review'))).toBe(2);
    }),
);
