// The recipes of docs/before-the-push.md, as they stand there.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { commit, folder, git, read, ROOT, write } from '../support/files.js';
import { price, shop } from '../support/working-tree.js';
import { jobEnvironment } from './machine.js';

const PAGE = read(ROOT, 'docs/before-the-push.md');

function project() {
  const cwd = shop({
    '.gitignore': 'node_modules\n',
    'package.json': '{"scripts":{"test":"node --test"}}',
  });
  mkdirSync(path.join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(
    path.join(ROOT, 'dist/cli/index.js'),
    path.join(cwd, 'node_modules/.bin/binary-gate'),
  );
  const env = jobEnvironment({ TMPDIR: folder(), CLAUDE_PROJECT_DIR: cwd });
  const run = (script, options) =>
    spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8', ...options });
  return { cwd, run };
}

test('the pre-push hook stops a break, and says when the fix is not committed', () => {
  const { cwd, run } = project();
  const remote = folder();
  git(remote, 'init', '--bare');
  git(cwd, 'remote', 'add', 'origin', remote);
  git(cwd, 'push', 'origin', 'main');
  write(cwd, { '.git/hooks/pre-push': /#!\/bin\/sh[^`]*/.exec(PAGE)[0] });
  chmodSync(path.join(cwd, '.git/hooks/pre-push'), 0o755);
  commit(write(cwd, price(99)));
  expect(run('git push origin main')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Your change broke'),
  });
  write(cwd, price(90));
  expect(run('git push origin main')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('rests on work that is not committed'),
  });
});

test('the Stop hook sends a break back, and lets its fix through', () => {
  const { cwd, run } = project();
  const { command } = JSON.parse(/```json([^`]*)/.exec(PAGE)[1]).hooks.Stop[0].hooks[0];
  const stop = () =>
    JSON.parse(run(command, { cwd: folder(), input: '{"stop_hook_active":false}' }).stdout);
  write(cwd, price(99));
  expect(stop()).toEqual({
    decision: 'block',
    reason: expect.stringContaining('Your change broke'),
  });
  write(cwd, price('9 * 10'));
  expect(stop()).toEqual({});
});
