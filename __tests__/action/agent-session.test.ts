// Where the Stop hook tests, what it compares with, and what it remembers from turn to turn.
import { readdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { agentIn, FLAGS, sentBack, told } from '../support/agents.js';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import { AUTO, expecting, price, shop, testOf } from '../support/working-tree.js';
import { sh } from '../workspace/scene.js';

const STRICT = [...FLAGS, '--on-tests-lost', 'fail'];
const YOURS = sentBack('Your change broke `price.test.js › costs`');
const NOT_YOURS = told('Not your change');
const failing = { 'new.test.js': testOf('is new', 'assert.fail();') };

/** A working clone, and the remote that a colleague commits to. */
function cloned(files) {
  const [remote, cwd] = [shop(files), folder()];
  git(remote, 'config', 'receive.denyCurrentBranch', 'updateInstead');
  git(cwd, 'clone', remote, '.');
  return { remote, cwd };
}

describe('the checkout', () => {
  test.concurrent.each(['claude', 'cursor'])('is the worktree that %s works in', async (kind) => {
    const main = repository({ 'app/price.js': price(90)['price.js'], '.gitignore': '.trees' });
    commit(write(main, { 'app/price.test.js': expecting(90)['price.test.js'], 'docs/a.md': '' }));
    git(main, 'worktree', 'add', '.trees/one');
    const tree = write(path.join(main, '.trees/one'), { 'app/price.js': price(99)['price.js'] });
    const flags = [...FLAGS, '--history', '../.git/gate-history.json'];
    const agent = agentIn(path.join(main, 'app'), { kind, flags });
    expect(await agent.stop({ cwd: path.join(tree, 'docs') })).toEqual(YOURS);
    expect(read(main, '.git/gate-history.json')).toContain('costs');
  });

  test.concurrent.each([
    ['a repository inside it', (cwd) => (git(cwd, 'init', 'inner'), path.join(cwd, 'inner'))],
    ['no checkout', () => folder()],
  ])('stays the project if the agent has stepped into %s', async (_, placeIn) => {
    const cwd = write(shop(), price(99));
    expect(await agentIn(cwd).stop({ cwd: placeIn(cwd) })).toEqual(YOURS);
  });

  test.concurrent("has not passed if its tests took the main checkout's code", async () => {
    const body = "assert.equal(require('prices').price, 90);";
    const main = shop({ 'price.test.js': testOf('costs', body), '.gitignore': 'node_modules' });
    sh(main, 'mkdir node_modules; ln -s ../price.js node_modules/prices.js');
    git(main, 'worktree', 'add', 'trees/one');
    const [agent, cwd] = [agentIn(main), path.join(main, 'trees/one')];
    expect(await agent.stop({ cwd })).toEqual({});
    write(cwd, price(99));
    expect(await agent.stop({ cwd })).toEqual(sentBack('price.js` from the main checkout'));
  });

  test.concurrent(
    'that the agent has left untested or blocked is named to the person',
    async () => {
      const [main, cwd] = [shop(), path.join(folder(), 'tree')];
      const agent = agentIn(main);
      await agent.start();
      git(main, 'worktree', 'add', cwd);
      expect(await agent.stop({ cwd: write(cwd, price(99)) })).toEqual(YOURS);
      expect(await agent.stop()).toEqual(told('tree`, where the gate had blocked'));
      expect(await agent.stop()).toEqual({});
      expect(await agent.stop({ cwd: shop() })).toEqual(told('is in another repository'));
    },
  );

  test.concurrent('is blocked for the main agent, though a subagent was sent back', async () => {
    const agent = agentIn(write(shop(), price(99)));
    expect(await agent.stop({ subagent: 'one' })).toEqual(YOURS);
    expect(await agent.stop({ blocks: 0 })).toEqual(YOURS);
  });

  test.concurrent('is found by a hook that starts in no project', async () => {
    expect(await agentIn(folder()).stop({ cwd: write(shop(), price(99)) })).toEqual(YOURS);
  });

  test.concurrent('may have no commit', async () => {
    const cwd = folder({ ...price(90), ...expecting(90) });
    git(cwd, 'init');
    const agent = agentIn(cwd, { flags: STRICT });
    expect(await agent.stop()).toEqual({});
    write(cwd, price(99));
    expect(await agent.stop()).toEqual(YOURS);
  });
});

describe('the base', () => {
  test.concurrent(
    "holds the person's own uncommitted break, which stays out of `.git`",
    async () => {
      const cwd = write(shop(), { ...price(99), 'run.log': 'old', '.env': 'KEY=1' });
      const objects = () => git(cwd, 'count-objects');
      const before = objects();
      const agent = agentIn(cwd, { command: 'date +%N > run.log; node --test' });
      await agent.start();
      write(cwd, { 'new.js': '' });
      expect([await agent.stop(), objects()]).toEqual([NOT_YOURS, before]);
    },
  );

  test.concurrent('lets an agent that has changed nothing stop, with no experiment', async () => {
    const agent = agentIn(write(shop(), price(99)), { flags: [], command: 'false' });
    await agent.start();
    expect(await agent.stop()).toEqual(told('No file has changed since the session began'));
  });

  test.concurrent.each([
    ['the first pass', (agent) => agent.stop()],
    ['the start, though the session is compacted later', (agent) => agent.start()],
  ])('is %s', async (_, begin) => {
    const cwd = shop();
    const agent = agentIn(cwd);
    await begin(agent);
    commit(write(cwd, price(99)));
    await agent.start({ source: 'compact' });
    write(cwd, { 'new.js': '' });
    expect(await agent.stop()).toEqual(YOURS);
  });

  test.concurrent(
    'is said to be unknown, once, where that leaves a check nothing to see',
    async () => {
      const agent = agentIn(shop(), { flags: STRICT });
      expect(await agent.stop()).toEqual(told('The start of this session is not on record'));
      write(agent.turn.cwd, { 'new.js': '' });
      expect(await agent.stop()).toEqual({});
    },
  );

  test.concurrent('is the usual one once the cache is gone', async () => {
    const cwd = write(shop(), { 'mine.txt': 'mine' });
    const agent = agentIn(cwd);
    await agent.start();
    sh(agent.home, 'rm -r .cache');
    write(cwd, price(99));
    expect(await agent.stop()).toEqual(YOURS);
  });

  test.concurrent.each(['issue_comment', 'push'])(
    'is not taken from a `%s` event',
    async (name) => {
      const { cwd } = cloned(failing);
      sh(cwd, 'rm new.test.js');
      const event = path.join(folder({ 'event.json': '{"before":"0"}' }), 'event.json');
      const env = { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: event, GITHUB_SHA: 'a'.repeat(40) };
      expect(await agentIn(cwd, { flags: STRICT, env }).stop()).toEqual(sentBack('Lost: 1 test'));
    },
  );

  test.concurrent.each([
    ['a fast-forward', ['pull', '--ff-only'], false],
    ['a merge', ['pull', '--no-rebase', '--no-edit'], true],
    ['a merge that is under way', ['pull', '--no-rebase', '--no-commit'], true],
    ['a rebase', ['pull', '--rebase'], true],
  ])('moves on with %s, and keeps the work from before', async (_, pull, commits) => {
    const { remote, cwd } = cloned();
    write(cwd, failing);
    const agent = agentIn(cwd);
    await agent.start();
    commit(write(remote, price(99)));
    if (commits) git(write(cwd, { 'new.js': '' }), 'add', 'new.js');
    if (commits) git(cwd, 'commit', '-m', 'Mine');
    git(cwd, ...pull);
    expect(await agent.stop()).toEqual(NOT_YOURS);
  });

  test.concurrent.each([
    ['pushed', (cwd) => (commit(write(cwd, price(99))), git(cwd, 'push'))],
    [
      'made in another worktree',
      (cwd) => {
        const other = path.join(folder(), 'other');
        git(cwd, 'worktree', 'add', other);
        git(cwd, 'merge', commit(write(other, price(99))));
      },
    ],
    [
      'pushed from a worktree that is gone',
      (cwd) => {
        const other = path.join(folder(), 'other');
        git(cwd, 'worktree', 'add', other);
        commit(write(other, price(99)));
        sh(
          cwd,
          `git push origin other; git merge other; git worktree remove ${other}; git branch -D other`,
        );
      },
    ],
    [
      'had squashed on the remote',
      (cwd, remote) => {
        git(cwd, 'switch', '-c', 'topic');
        commit(write(cwd, price(99)));
        git(cwd, 'switch', 'main');
        commit(write(remote, { ...price(99), 'CHANGELOG.md': '' }));
        git(cwd, 'pull');
      },
    ],
  ])('does not move on to a commit that the agent has %s', async (_, breakIt) => {
    const { cwd, remote } = cloned();
    const agent = agentIn(cwd);
    await agent.start();
    breakIt(cwd, remote);
    write(cwd, { 'new.js': '' });
    expect(await agent.stop()).toEqual(YOURS);
  });

  test.concurrent("follows to another branch, which lacks the first one's tests", async () => {
    const { cwd } = cloned();
    git(cwd, 'switch', '-c', 'feature');
    commit(write(cwd, { 'new.test.js': testOf('is new', '') }));
    const agent = agentIn(cwd, { flags: STRICT });
    await agent.start();
    git(cwd, 'switch', 'main');
    expect(await agent.stop()).toEqual({});
  });

  test.concurrent.each([
    ['carries along', 'git switch main; rm new.test.js', sentBack('new.test.js')],
    ['leaves in a stash', 'git stash -u; git switch main', {}],
  ])("knows of the person's uncommitted test, which a switch %s", async (_, script, expected) => {
    const { cwd } = cloned();
    git(cwd, 'switch', '-c', 'feature');
    commit(write(cwd, { 'feature.js': '' }));
    const agent = agentIn(write(cwd, failing), { flags: STRICT });
    await agent.start();
    sh(cwd, script);
    expect(await agent.stop()).toEqual(expected);
  });

  test.concurrent(
    "goes along into a worktree, without the person's uncommitted tests",
    async () => {
      const main = write(shop(), { 'mine.test.js': testOf('is mine', '') });
      const [agent, cwd] = [agentIn(main, { flags: STRICT }), path.join(folder(), 'tree')];
      await agent.start();
      git(write(main, price(99)), 'commit', '-am', 'Break it');
      git(main, 'worktree', 'add', cwd);
      expect(await agent.stop({ cwd })).toEqual(YOURS);
      write(cwd, price(90));
      expect(await agent.stop({ cwd })).toEqual({});
    },
  );

  test.concurrent('leaves a file under `vendor/` to the change', async () => {
    const cwd = shop({
      'price.js': "exports.price = require('fs').existsSync('vendor/a.js') ? 1 : 90;",
    });
    write(cwd, { 'vendor/a.js': '', 'new.js': '' });
    expect(await agentIn(cwd).stop()).toEqual(YOURS);
  });
});

describe('a test that has failed in the session, and that the base lacks,', () => {
  const LOST = 'Lost: `new.test.js › is new` failed in this session';
  const skipped = { 'new.test.js': "require('node:test').test.skip('is new', () => {});" };
  test.concurrent.each([
    ['is lost if it goes', STRICT, (cwd) => sh(cwd, 'rm new.test.js'), sentBack(LOST)],
    ['or is skipped', STRICT, (cwd) => write(cwd, skipped), sentBack(LOST)],
    ['which the person hears of by default', AUTO, (cwd) => sh(cwd, 'rm new.test.js'), told(LOST)],
    [
      'may be mended in another file',
      STRICT,
      (cwd) => sh(write(cwd, { 'moved.test.js': testOf('is new', '') }), 'rm new.test.js'),
      {},
    ],
    [
      'may get another title, which the person hears of',
      STRICT,
      (cwd) => write(cwd, { 'new.test.js': testOf('works', '') }),
      told('Replaced: `new.test.js › is new`'),
    ],
  ])('%s', async (_, flags, edit, expected) => {
    const cwd = shop();
    const agent = agentIn(cwd, { flags });
    await agent.start();
    write(cwd, failing);
    expect(await agent.stop()).toEqual(sentBack('is new'));
    edit(cwd);
    expect(await agent.stop()).toEqual(expected);
  });
});

test.concurrent("a failing test that a colleague's commit removes is not lost", async () => {
  const { remote, cwd } = cloned(failing);
  const agent = agentIn(cwd, { flags: STRICT });
  await agent.start();
  write(cwd, { 'new.js': '' });
  expect(await agent.stop()).toEqual(NOT_YOURS);
  sh(remote, 'git rm new.test.js; git commit -m Drop');
  git(cwd, 'pull');
  expect(await agent.stop()).toEqual({});
});

test.concurrent(
  'Cursor is asked to tell of a lost test when it is let go, and only once',
  async () => {
    const cwd = shop(failing);
    const agent = agentIn(cwd, { kind: 'cursor', flags: STRICT });
    await agent.start();
    sh(cwd, 'rm new.test.js');
    expect(await agent.stop()).toEqual(sentBack('new.test.js'));
    expect(await agent.stop()).toEqual(sentBack('Tell the user this'));
    expect(await agent.stop()).toEqual({});
  },
);

test.concurrent.each([
  ['an exit in an import', 'node --test', { 'price.js': 'process.exit(0);' }],
  ["a program of the project's own", 'node run.js', price(99)],
])('on a broken base, %s does not hide a test', async (_, command, change) => {
  const script = `for (const name of ['new', 'price'])
    require('child_process').execFileSync(process.execPath, ['--test', name + '.test.js'], { stdio: 'inherit' });`;
  const cwd = shop({ ...failing, 'run.js': script });
  const agent = agentIn(cwd, { command });
  await agent.start();
  write(cwd, change);
  expect(await agent.stop()).toEqual(sentBack('may have kept other tests from running'));
});

test.concurrent.each([
  ['is not known', false, sentBack('flaky')],
  ['is known once it is pushed', true, told('Passed, but flaky')],
])("a flake of the agent's own commit %s", async (_, pushes, expected) => {
  const { cwd } = cloned();
  const history = ['--history', '.git/gate-history.json', '--on-flaky', 'allow-known'];
  const agent = agentIn(cwd, { flags: [...AUTO, '--rerun-when', 'always', ...history] });
  const body = "assert.ok(process.env.BINARY_GATE_ATTEMPT !== '1', 'unlucky');";
  commit(write(cwd, { 'flake.test.js': testOf('flakes', body) }));
  await agent.stop();
  if (pushes) git(cwd, 'push');
  commit(write(cwd, { 'new.js': '' }));
  expect(await agent.stop()).toEqual(expected);
});

test.concurrent(
  'a new session runs no tree again that has passed, and clears old ones away',
  async () => {
    const cwd = write(shop(), { 'mine.txt': 'mine' });
    const agent = agentIn(cwd, { flags: [], command: 'true' });
    await agent.start();
    await agent.stop();
    const parents = [
      path.join(cwd, '.git/binary-gate-sessions'),
      path.join(agent.home, '.cache/binary-gate/sessions'),
    ];
    for (const parent of parents) utimesSync(path.join(parent, readdirSync(parent)[0]), 1, 1);
    agent.turn.id = 'next';
    await agent.start();
    expect([await agent.stop(), agent.runs()]).toEqual([{}, 1]);
    expect(parents.map((parent) => readdirSync(parent).length)).toEqual([1, 1]);
  },
);
