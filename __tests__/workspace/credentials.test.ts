import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { until } from '../support/entries.js';
import { folder, git, read } from '../support/files.js';
import { baseOf, NEVER, picture, swapFor } from './scene.js';

const token = 'the-workflows-token';
const encoded = (secret) => Buffer.from(`x-access-token:${secret}`).toString('base64');
const header = (secret) => `basic ${encoded(secret)}`;

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** A loopback server that notes every Authorization header. */
async function serve(answer) {
  const seen = new Set();
  const server = createServer((request, response) => {
    const sent = request.headersDistinct.authorization ?? [];
    for (const value of sent) seen.add(value);
    answer(request, response, sent.join());
  });
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

/** Serves a repository over git's HTTP protocol, to whoever has exactly this secret. */
function gitServer(remote, secret) {
  return serve(async (request, response, sent) => {
    if (sent !== header(secret)) return response.writeHead(401).end();
    const listing = request.method === 'GET';
    const args = [
      'upload-pack',
      '--stateless-rpc',
      ...(listing ? ['--advertise-refs'] : []),
      remote,
    ];
    const env = { ...process.env, GIT_PROTOCOL: request.headers['git-protocol'] };
    const { stdout } = spawnSync('git', args, { input: await buffer(request), env });
    const type = `application/x-git-upload-pack-${listing ? 'advertisement' : 'result'}`;
    response.writeHead(200, { 'content-type': type }).end(stdout);
  });
}

function from(run, origin, server = origin) {
  git(run.cwd, 'remote', 'set-url', 'origin', `${origin.url}/acme/shop`);
  const home = folder();
  const machine = { HOME: home, GIT_CONFIG_NOSYSTEM: '1', no_proxy: '127.0.0.1' };
  const env = { ...run.env, ...machine, GITHUB_SERVER_URL: server.url };
  return { ...run, env: { ...env, GIT_TRACE: path.join(home, 'trace') } };
}

const clone = () => pullRequestClone({ a: '1' }, { a: '2' });

test.each(['.git/config', 'a file that it includes'])(
  "the checkout's own credentials in %s are used, and the token is not",
  async (place) => {
    const run = clone();
    const server = await gitServer(run.remote, 'persisted');
    const file = place === '.git/config' ? place : path.join(folder(), 'git-credentials.config');
    const setting = [`http.${server.url}/.extraheader`, `AUTHORIZATION: ${header('persisted')}`];
    git(run.cwd, 'config', '--file', file, ...setting);
    const gitDirectory = path.join(run.cwd, '.git').replaceAll('\\', '/');
    if (file !== place) git(run.cwd, 'config', `includeIf.gitdir:${gitDirectory}.path`, file);
    expect(await baseOf(from(run, server), { token })).toMatchObject({ commit: run.base });
    expect([...server.seen]).toEqual([header('persisted')]);
  },
);

test('without them the token is used, and is on no command line and in no file', async () => {
  const original = clone();
  const server = await gitServer(original.remote, token);
  const run = from(original, server);
  expect((await baseOf(run)).why).toContain('cannot be fetched');
  expect(await baseOf(run, { token })).toMatchObject({ commit: run.base });
  // The trace holds the arguments of git and of every program that it started.
  expect(read(run.env.GIT_TRACE)).toContain('remote-http');
  const written = JSON.stringify([picture(run.env.HOME), picture(path.join(run.cwd, '.git'))]);
  for (const form of [token, encoded(token)]) expect(written).not.toContain(form);
});

test('the token replaces credentials that have expired, and a refused one is named', async () => {
  const original = clone();
  const server = await gitServer(original.remote, token);
  const run = from(original, server);
  git(run.cwd, 'config', `http.${server.url}/.extraheader`, `AUTHORIZATION: ${header('expired')}`);
  const { why } = await baseOf(run, { token: 'wrong-token' });
  expect(why).toMatch(/also with `github-token`.*`contents: read`/);
  expect(why).not.toContain('wrong-token');
  expect(await baseOf(run, { token })).toMatchObject({ commit: run.base });
});

test("the token goes to the workflow's own server alone, also after a redirect", async () => {
  const run = clone();
  const other = await gitServer(run.remote, token);
  const own = await serve((request, response) =>
    response.writeHead(302, { location: other.url + request.url }).end(),
  );
  for (const origin of [other, own]) {
    expect((await baseOf(from(run, origin, own), { token })).why).toContain('cannot be fetched');
  }
  expect([[...own.seen], [...other.seen]]).toEqual([[header(token)], []]);
});

test('a fetch that hangs ends with the signal, and so does its connection', async () => {
  const stopper = new AbortController();
  let closed = false;
  const server = await serve((request) => {
    request.socket.on('close', () => (closed = true));
    stopper.abort();
  });
  expect(await baseOf(from(clone(), server), { token, stop: stopper.signal })).toEqual({
    why: 'the search for the base was stopped',
    byNature: false,
  });
  await until(() => closed);
});

test("a sparse checkout with two commits and no credentials gets the base's files by the token", async () => {
  const original = pullRequestClone({ 'in/a': '1' }, { 'in/a': '2' }, { sparse: ['in'], depth: 2 });
  const run = from(original, await gitServer(original.remote, token));
  expect((await baseOf(run)).why).toContain('cannot be fetched');
  const base = await baseOf(run, { token });
  await (await swapFor(base)).put(['in/a'], NEVER);
  expect(read(run.cwd, 'in/a')).toBe('1');
});
