import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { withCacheV2 } from '../support/cache-server.js';
import { action, exits } from '../support/entries.js';
import { reply } from '../support/github.js';

const LOOK_UP = 'GetCacheEntryDownloadURL';
const CREATE = 'CreateCacheEntry';
const FLAKY = { command: exits(1, 0), reruns: 1, 'rerun-when': 'always', 'on-flaky': 'warn' };

/** `gate` runs a flaky command that is let pass, whatever the cache does. */
const withGate = (use) =>
  withCacheV2((service, state) => {
    const gate = async (env, payload) => {
      const run = await action(
        { ...FLAKY, history: 'cache' },
        { env: { ...service, ...env }, payload },
      );
      expect(run).toMatchObject({ code: 0, verdict: 'FAILED_FLAKY_TEST passed ADVANCE' });
      expect(readdirSync(run.cwd)).toEqual([]);
      expect(run.warnings).not.toContain('delete');
      return { ...run, runsKnown: run.result.flakeReport[0]?.runs };
    };
    return use(gate, state);
  });

test.concurrent('a miss starts a history, which the next run restores', () =>
  withGate(async (gate, state) => {
    expect(await gate()).toMatchObject({
      runsKnown: 1,
      warnings: expect.stringContaining('no history'),
    });
    expect(state.calls).toEqual([LOOK_UP, LOOK_UP, CREATE, 'upload', 'FinalizeCacheEntryUpload']);
    const second = await gate();
    expect(second.runsKnown).toBe(2);
    expect(second.warnings).not.toContain('history');
  }),
);

test.concurrent('a key that is taken gives way to another', () =>
  withGate(async (gate, state) => {
    state.intercept = (call, _, request) => {
      if (call === CREATE && state.entries.length === 0) state.entries.push(request);
    };
    expect((await gate()).warnings).not.toContain('could not');
    expect(state.entries.map(({ finalized }) => finalized)).toEqual([undefined, true]);
  }),
);

test.concurrent('a token that turns out to be read-only is a warning that names the cause', () =>
  withGate(async (gate, state) => {
    state.readOnly = true;
    expect((await gate()).warnings).toMatch(/cache write denied[^]*could not be saved/);
  }),
);

test.concurrent.each([
  [
    { GITHUB_EVENT_NAME: 'workflow_run' },
    { workflow_run: { id: 1, event: 'push', head_branch: 'main' } },
  ],
  [{ GITHUB_EVENT_NAME: 'issues' }, { issue: { number: 1 } }],
  [{ ACTIONS_CACHE_MODE: 'read' }, {}],
])('a run with %j reads, and does not try to write', (env, payload) =>
  withGate(async (gate, state) => {
    await gate();
    state.calls.length = 0;
    const run = await gate(env, payload);
    expect(state.calls).toEqual([LOOK_UP, 'download']);
    expect(run.stdout).toContain('may only read');
    expect(run.warnings).not.toContain('history');
  }),
);

test.concurrent.each([
  [{ GITHUB_EVENT_NAME: 'issues', ACTIONS_CACHE_MODE: 'write' }, 1],
  [{ GITHUB_EVENT_NAME: 'schedule' }, 1],
  [{ GITHUB_EVENT_NAME: 'create', GITHUB_REF: 'refs/heads/topic' }, 1],
  [{ GITHUB_EVENT_NAME: 'deployment', GITHUB_REF: '' }, 0],
])('a run with %j saves %i entries', (env, count) =>
  withGate(async (gate, state) => {
    await gate(env);
    expect(state.entries).toHaveLength(count);
  }),
);

test.concurrent.each(['none', 'write-only'])(
  '`cache-mode: %s` is named, and hides no history',
  (mode) =>
    withGate(async (gate, state) => {
      expect((await gate({ ACTIONS_CACHE_MODE: mode })).warnings).toContain(
        `\`cache-mode\` is \`${mode}\``,
      );
      expect(state.calls).toEqual([]);
    }),
);

test.concurrent.each([
  [LOOK_UP, 429, /could not be read: .*rate limit/],
  ['download', 403, /could not be read: .*answered 403/],
  [CREATE, 429, /could not be saved: .*rate limit/],
  ['upload', 403, /could not be saved: .*answered 403/],
])('if %s answers %i, it is a warning and the history is kept', (failing, status, warning) =>
  withGate(async (gate, state) => {
    await gate();
    await gate();
    state.intercept = (call, response) =>
      call === failing && reply(response, status, { msg: 'no' }, { 'retry-after': '30' });
    expect((await gate()).warnings).toMatch(warning);
    state.intercept = undefined;
    expect((await gate()).runsKnown).toBe(3);
  }),
);
