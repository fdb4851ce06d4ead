import { createHash } from 'node:crypto';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { withCacheV2 } from '../support/cache-server.js';
import { action, exits, WINDOWS } from '../support/entries.js';
import { folder } from '../support/files.js';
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
    // The first miss is also looked up as earlier releases saved it.
    const lookUps = Array(WINDOWS ? 4 : 3).fill(LOOK_UP);
    expect(state.calls).toEqual([...lookUps, CREATE, 'upload', 'FinalizeCacheEntryUpload']);
    const second = await gate();
    expect(second.runsKnown).toBe(2);
    expect(second.warnings).not.toContain('history');
  }),
);

/** A machine that has only these programs. */
function pathWith(...programs) {
  const bin = folder();
  for (const name of programs) {
    const found = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' });
    symlinkSync(found.trim(), path.join(bin, name));
  }
  return bin;
}

/** The cache client asks `zstd` for its version, and runs the other two. Here they store as it is. */
function withZstd() {
  const bin = folder();
  const scripts = { zstd: 'echo 1.5.7', zstdmt: 'cat', unzstd: 'cat' };
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: `${bin}:${process.env.PATH}` };
}

/** This machine is Windows only to what picks the look-ups and hashes an entry's version. */
function asWindows() {
  const preload = `const { platform } = process;
    Object.defineProperty(process, 'platform', {
      get: () => (/getCacheVersion|earlierForms/.test(new Error().stack) ? 'win32' : platform),
    });`;
  const file = path.join(folder({ 'windows.cjs': preload }), 'windows.cjs');
  return { ...withZstd(), NODE_OPTIONS: `--require ${file}` };
}

const onUnix = WINDOWS ? test.skip : test.concurrent;

onUnix('Windows, and a machine without zstd, share the history of one that has it', () =>
  withGate(async (gate) => {
    const machines = [withZstd(), { PATH: pathWith('bash', 'tar', 'gzip') }, asWindows()];
    const known = [];
    for (const env of [...machines, withZstd()]) known.push((await gate(env)).runsKnown);
    expect(known).toEqual([1, 2, 3, 4]);
  }),
);

onUnix.each([
  ['Linux', 'Linux', [], withZstd],
  ['Linux', 'Windows', [], asWindows],
  ['Windows', 'Windows', ['windows-only'], asWindows],
])('what an earlier release saved on %s opens on %s', (_, __, marks, machine) =>
  withGate(async (gate, state) => {
    const { result } = await gate({ PATH: pathWith('bash', 'tar', 'gzip') });
    const [entry] = state.entries;
    const parts = [`.binary-gate-${result.gate.id}.json`, 'zstd-without-long', ...marks, '1.0'];
    entry.version = createHash('sha256').update(parts.join('|')).digest('hex');
    entry.archive = gunzipSync(entry.archive);

    state.intercept = (_call, response, body) =>
      body?.version === entry.version && reply(response, 429, { msg: 'no' });
    expect((await gate(machine())).warnings).toContain('could not be saved');
    state.intercept = undefined;
    expect((await gate(machine())).runsKnown).toBe(2);
    expect((await gate(machine())).runsKnown).toBe(3);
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
