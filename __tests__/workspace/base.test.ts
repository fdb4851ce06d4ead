import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readAtBase } from '../../src/workspace/git/base.js';
import { commitFiles, pullRequestClone, remoteRepository, shallowClone } from '../support/clone.js';
import { folder, git, read, repository, write } from '../support/files.js';
import { baseOf, headAndIndex, sh } from './scene.js';

const listed = ({ changes }) => changes.map(({ kind, path }) => `${kind} ${path}`);
const head = (cwd) => git(cwd, 'rev-parse', 'HEAD');
const on = (event, cwd, payload) => ({ cwd, env: { GITHUB_EVENT_NAME: event }, payload });

describe('on a pull request', () => {
  test('it is the commit that was merged onto, and nothing but that commit is fetched', async () => {
    const run = pullRequestClone({ a: '1' }, { a: '2' }, { later: { other: 'new on main' } });
    const stale = git(run.remote, 'rev-parse', 'main~1');
    run.payload.pull_request.base.sha = stale;
    const state = () => [
      headAndIndex(run.cwd),
      git(run.cwd, 'for-each-ref'),
      read(run.cwd, '.git/FETCH_HEAD'),
      read(run.cwd, '.git/config'),
    ];
    const before = state();
    const base = await baseOf(run);
    expect(base).toMatchObject({ commit: run.base, name: 'main', root: run.cwd });
    expect(listed(base)).toEqual(['modified a']);
    expect(state()).toEqual(before);
    expect(() => git(run.cwd, 'cat-file', '-e', stale)).toThrow();
  });

  test.each([undefined, 'head'])(
    'a sparse checkout of %s gets no history by the way',
    async (checkout) => {
      const run = pullRequestClone(
        { 'in/a': '1' },
        { 'in/a': '2' },
        { sparse: ['in'], checkout, later: { b: '' } },
      );
      expect(listed(await baseOf(run))).toEqual(['modified in/a']);
      const objects = git(run.cwd, 'cat-file', '--batch-all-objects', '--batch-check');
      expect(objects).not.toContain(
        checkout ? run.env.GITHUB_SHA : git(run.remote, 'rev-parse', 'main~1'),
      );
    },
  );

  test('with its head checked out, it is the commit that it branched from', async () => {
    const run = pullRequestClone({ a: '1' }, { a: '2' }, { later: { b: '' }, checkout: 'head' });
    const base = await baseOf(run);
    expect([base.commit, listed(base)]).toEqual([run.base, ['modified a']]);
  });

  test('a head that is itself a merge is not taken for the merge commit, however far back', async () => {
    const remote = remoteRepository({ a: '1' });
    git(remote, 'branch', 'topic');
    const merged = commitFiles(remote, { b: 'main' });
    sh(
      remote,
      `t=$(git rev-parse HEAD^{tree}); c=$(git rev-parse HEAD)
      for i in $(seq 60); do c=$(git -c user.name=t -c user.email=t@example.com commit-tree -p $c -m $i $t); done
      git reset -q $c`,
    );
    const tip = head(remote);
    git(remote, 'checkout', 'topic');
    commitFiles(remote, { a: '2' });
    git(remote, 'merge', '--message', 'catch up', merged);
    const pull_request = { head: { sha: head(remote) }, base: { sha: tip, ref: 'main' } };
    const base = await baseOf(
      on('pull_request', shallowClone(remote, head(remote)), { pull_request }),
    );
    expect([base.commit, listed(base)]).toEqual([merged, ['modified a']]);
  });

  test('a commit that an earlier step made on top is part of the change', async () => {
    const run = pullRequestClone({ a: '1' }, { a: '2' }, { later: { b: '' } });
    run.payload.pull_request.base.sha = git(run.remote, 'rev-parse', 'main~1');
    commitFiles(run.cwd, { c: '' });
    const base = await baseOf(run);
    expect([base.commit, listed(base)]).toEqual([run.base, ['modified a', 'added c']]);
  });

  test.each(['pull_request', 'pull_request_target'])(
    'a checkout of main on %s holds no change to compare',
    async (event) => {
      const run = pullRequestClone({ a: '1' }, { a: '2' });
      const cwd = shallowClone(run.remote, run.base);
      expect(await baseOf({ ...run, cwd, env: { ...run.env, GITHUB_EVENT_NAME: event } })).toEqual({
        why: expect.stringContaining("neither the pull request's head nor its merge commit"),
        byNature: false,
      });
    },
  );

  test('an unreachable base is named, with the fix', async () => {
    const run = pullRequestClone({ a: '1' }, { a: '2' });
    git(run.cwd, 'remote', 'set-url', 'origin', path.join(run.remote, 'gone'));
    const { why, byNature } = await baseOf(run);
    expect(why).toMatch(
      new RegExp(`${run.base.slice(0, 7)}, cannot be fetched .*gone.*fetch-depth`),
    );
    expect(byNature).toBe(false);
  });
});

describe('on other events', () => {
  test("it is a merge group's base, and a push's previous commit", async () => {
    const remote = remoteRepository({ a: '1' });
    const before = head(remote);
    commitFiles(remote, { b: '' });
    const after = commitFiles(remote, { a: null });
    for (const [event, payload] of [
      ['merge_group', { merge_group: { base_sha: before, base_ref: 'refs/heads/main' } }],
      ['push', { before, ref: 'refs/heads/main' }],
    ]) {
      const base = await baseOf(on(event, shallowClone(remote, after), payload));
      expect([base.commit, base.name]).toEqual([before, 'main']);
      expect(listed(base)).toEqual(['deleted a', 'added b']);
    }
  });

  test('after a force push it is the commit that was dropped, and a full clone stays full', async () => {
    const remote = remoteRepository({ a: '1' });
    const before = commitFiles(remote, { a: '2' });
    git(remote, 'reset', '--hard', 'HEAD~');
    commitFiles(remote, { a: '3' });
    const cwd = folder();
    git(cwd, 'clone', '--no-local', remote, '.');
    const base = await baseOf(on('push', cwd, { before, forced: true }));
    expect(String(await readAtBase(base, 'a'))).toBe('2');
    expect(existsSync(path.join(cwd, '.git/shallow'))).toBe(false);
  });

  test.each([
    ['push', { before: '0'.repeat(40) }, true, 'first push'],
    ['schedule', {}, true, '`schedule` run has no base'],
    ['push', { before: '--all' }, false, 'names no base commit'],
    ['pull_request', {}, false, 'names no base commit'],
  ])('%s with %j has none', async (event, payload, byNature, why) => {
    expect(await baseOf(on(event, repository(), payload))).toEqual({
      why: expect.stringMatching(new RegExp(`${why}.*set \`base\``)),
      byNature,
    });
  });
});

describe('on the command line', () => {
  test('it is the merge base with the default branch, and uncommitted edits are changes', async () => {
    const remote = remoteRepository({ a: '1', b: '1', c: '1', 'app/d': '1' });
    git(remote, 'branch', '--move', 'trunk');
    const [start, cwd] = [head(remote), folder()];
    commitFiles(remote, { later: '' });
    git(cwd, 'clone', remote, '.');
    git(cwd, 'checkout', '-b', 'topic', start);
    commitFiles(cwd, { a: '2', brief: '' });
    sh(cwd, 'echo 2 > b; rm c brief; touch staged new; git add staged');
    const before = headAndIndex(cwd);
    const base = await baseOf({ cwd: path.join(cwd, 'app') });
    expect(base).toMatchObject({ commit: start, name: 'trunk', root: cwd, untracked: ['new'] });
    expect(listed(base).join(', ')).toBe(
      'modified a, modified b, added brief, deleted c, added staged',
    );
    expect(headAndIndex(cwd)).toEqual(before);
  });

  test('there is none on a clean default branch, without one, or outside a checkout', async () => {
    const cwd = repository({ a: '' });
    expect(await baseOf({ cwd })).toMatchObject({ byNature: true });
    expect(await baseOf({ cwd: write(cwd, { new: '' }) })).toMatchObject({ byNature: false });
    git(cwd, 'branch', '--move', 'other');
    expect((await baseOf({ cwd })).why).toContain('has no `origin/HEAD`');
    expect((await baseOf({ cwd: folder() })).why).toContain('no usable git checkout');
  });
});

test('`base` outranks the event, and may name what a shallow clone lacks', async () => {
  const run = pullRequestClone({ a: '1' }, { a: '2' });
  git(run.remote, 'tag', '--message', 'release', 'v1');
  const merge = run.env.GITHUB_SHA;
  for (const base of ['main', 'origin/main', 'refs/heads/main', 'v1', 'HEAD^', run.base]) {
    const found = await baseOf(on('schedule', shallowClone(run.remote, merge)), { base });
    expect([base, found.commit ?? found.why]).toEqual([base, run.base]);
  }
  for (const base of ['nothing', '--all', 'ma*']) {
    expect((await baseOf(run, { base })).why).toContain(`\`${base}\`, which names no commit`);
  }
});

test('renames, dependencies and submodules are told apart', async () => {
  const text = 'a line\n'.repeat(20);
  const run = pullRequestClone({ 'old name': text, 'web/yarn.lock': '1', 'go.mod': '' }, (cwd) => {
    sh(
      cwd,
      'mv "old name" é; echo more >> é; echo 2 > web/yarn.lock; touch requirements-dev.txt lock.js',
    );
    git(cwd, 'clone', repository(), 'module');
  });
  const base = await baseOf(run);
  expect(base.changes).toEqual([
    { path: 'lock.js', kind: 'added' },
    { path: 'old name', kind: 'deleted' },
    { path: 'requirements-dev.txt', kind: 'added' },
    { path: 'web/yarn.lock', kind: 'modified' },
    { path: 'é', kind: 'added', renamedFrom: 'old name' },
  ]);
  expect(base.dependencies).toEqual(['requirements-dev.txt', 'web/yarn.lock', 'module']);
  const files = ['old name', 'é', 'web', 'web/', 'old*', '../x'];
  const found = await Promise.all(files.map((file) => readAtBase(base, file)));
  expect(found.map((bytes) => bytes?.toString())).toEqual([text, ...Array(5).fill(undefined)]);
});
