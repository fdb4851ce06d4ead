import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { AS_A_RERUN, comparing, REBUILD } from '../../src/gate/plan.js';
import { pullRequestClone } from '../support/clone.js';
import { folder, git, read, repository, write } from '../support/files.js';
import {
  baseOf,
  checkoutIn,
  fault,
  fillDisk,
  FULL,
  headAndIndex,
  intercepting,
  NARROWED,
  ON_BASE,
  picture,
  sh,
} from './scene.js';

const IGNORE = {
  '.gitignore': 'coverage/\n*.xml\n*.db*\ndata/\ntarget/\nnode_modules/\ndist/\n.env\n',
};
const BURN_IN = { ...comparing('burn-in', NARROWED.tests), ...AS_A_RERUN };
const WHOLE = comparing('alone', 'all');
const kinds = (unrestored) => unrestored.map(({ kind }) => kind);
const contents = (cwd, ...files) => files.map((file) => read(cwd, file)?.trim());

/** A pull request that changes `src`, with `before` done to it by an earlier step. */
async function pull(options, before = 'true', [onBase, change] = [{}, {}]) {
  const run = pullRequestClone(
    { ...IGNORE, src: 'base', golden: 'whole', ...onBase },
    { src: 'change', ...change },
  );
  sh(run.cwd, before);
  const base = await baseOf(run);
  const gate = await checkoutIn(
    run.cwd,
    options?.build ? { ...options, build: async () => sh(run.cwd, options.build) } : options,
  );
  gate.checkout.compareWith(base);
  return { ...gate, cwd: run.cwd, BASE: ON_BASE };
}

describe('a side run', () => {
  test('a run on the base finds nothing of the attempt, and the checkout ends as that left it', async () => {
    const { cwd, run, checkout, kept, BASE } = await pull({}, 'mkdir app; echo mine > app/notes');
    await run(
      FULL,
      `rm .gitignore; git checkout -q .gitignore; mkdir -p coverage/html shots empty target/reports
      echo full | tee golden lock junit.xml coverage/{lcov,html/a} shots/a target/reports/a`,
    );
    const before = [picture(cwd), headAndIndex(cwd)];
    await run(BASE, () => {
      expect(contents(cwd, 'src', 'golden', 'lock', 'junit.xml', 'target/reports/a')).toEqual([
        'base',
        'whole',
        undefined,
        undefined,
        'full',
      ]);
      sh(
        cwd,
        `mkdir -p coverage/tmp shots dist; echo '*' > .gitignore
        echo base | tee golden junit.xml more.xml coverage/{lcov,tmp/b} shots/b dist/a target/reports/{a,b}`,
      );
    });
    expect(await checkout.restore()).toEqual([]);
    expect([picture(cwd), headAndIndex(cwd)]).toEqual(before);
    const files = ['golden', 'more.xml', 'coverage/tmp/b', 'shots/b', 'target/reports/a'];
    expect(contents(path.join(kept, '2/left-behind'), ...files)).toEqual(files.map(() => 'base'));
  });

  test.each([NARROWED, BURN_IN])(
    'what was there before the gate is never replaced or moved by a $purpose',
    async (plan) => {
      const cwd = write(repository(IGNORE), { '.env': 'old', notes: 'old', 'data/a': 'old' });
      const { run, checkout } = await checkoutIn(cwd);
      await run(FULL, 'echo full > data/a');
      await run(plan, 'echo new | tee .env notes data/a');
      expect(await checkout.restore()).toEqual([]);
      expect(contents(cwd, '.env', 'notes', 'data/a')).toEqual(['new', 'new', 'new']);
    },
  );

  test('a narrowed rerun leaves no half of a file that the full attempt wrote as it was', async () => {
    const cwd = repository({ ...IGNORE, golden: 'a\nb\n' });
    const { run, checkout } = await checkoutIn(cwd);
    await run(FULL, `printf 'a\\nb\\n' > golden; mkdir coverage; touch coverage/a shot-1.png`);
    const before = picture(cwd);
    const { seen } = await run(NARROWED, 'echo a > golden; touch coverage/b shot-2.png');
    expect([seen.unrestored, await checkout.restore(), picture(cwd)]).toEqual([[], [], before]);
  });

  test.each(['workspace', 'process'])(
    'a report outside it, and one that replaced a file, end as the full attempt wrote them, under `%s`',
    async (isolation) => {
      const [cwd, outside] = [write(repository(IGNORE), { 'old.xml': 'old' }), folder()];
      const [a, b, old] = [
        path.join(outside, 'a.xml'),
        path.join(outside, 'b.xml'),
        path.join(cwd, 'old.xml'),
      ];
      const { run, checkout } = await checkoutIn(cwd, { isolation });
      const writes =
        (text, ...files) =>
        () => {
          sh(cwd, `echo ${text} | tee ${files.join(' ')}`);
          return { reports: new Map(files.map((file) => [file, file === old])) };
        };
      await run(FULL, writes('full', a, old));
      await run(NARROWED, () => {
        expect([existsSync(a), read(old)]).toEqual([false, 'full\n']);
        return writes('few', a, b, old)();
      });
      await checkout.restore();
      expect([read(a), read(b), read(old)]).toEqual(['full\n', undefined, 'full\n']);
    },
  );

  (process.platform === 'linux' ? test : test.skip)(
    'a file that another process holds open stays, with what lies beside it',
    async () => {
      const cwd = repository({ ...IGNORE, 'fixture.sql': 'old' });
      const { run, checkout, notes } = await checkoutIn(cwd);
      const script = 'mkdir data; exec 3>>dev.db 4>>data/log 5>>fixture.sql; echo ready; read -r';
      let server;
      await run(FULL, async () => {
        server = spawn('bash', ['-c', script], { cwd });
        await once(server.stdout, 'data');
      });
      try {
        const files = ['dev.db', 'dev.db-journal', 'data/log', 'data/new', 'fixture.sql'];
        const { ino } = statSync(path.join(cwd, 'dev.db'));
        const { seen } = await run(NARROWED, `echo row | tee ${files.join(' ')}`);
        expect([seen.unrestored, await checkout.restore()]).toEqual([[], []]);
        expect([statSync(path.join(cwd, 'dev.db')).ino, ...contents(cwd, ...files)]).toEqual([
          ino,
          ...files.map(() => 'row'),
        ]);
        expect(notes.join()).toContain('`dev.db`');
      } finally {
        server.kill();
      }
    },
  );
});

test('under `process`, nothing that is written during a rerun is undone but the reports', async () => {
  const { cwd, run, checkout } = await pull({ isolation: 'process' });
  await run(FULL, 'mkdir coverage; echo full | tee lock junit.xml coverage/lcov dev.db');
  const { seen } = await run(
    NARROWED,
    'echo mine | tee golden new.js lock junit.xml coverage/lcov dev.db',
  );
  expect([seen.afterLeftovers, seen.unrestored]).toEqual([true, ['golden', 'new.js']]);
  expect(await checkout.restore()).toEqual([]);
  expect(contents(cwd, 'golden', 'new.js', 'lock', 'dev.db')).toEqual(Array(4).fill('mine'));
  expect(contents(cwd, 'junit.xml', 'coverage/lcov')).toEqual(['full', 'full']);
});

test("under `process`, an ignored file of another program's is no report", async () => {
  const cwd = repository({ '.gitignore': '.idea\nresults\n' });
  const { run, checkout } = await checkoutIn(cwd, { isolation: 'process' });
  await run(FULL, 'mkdir .idea results; echo old | tee .idea/workspace.xml results/a.csv');
  await run(NARROWED, 'echo new | tee .idea/workspace.xml results/a.csv');
  await checkout.restore();
  expect(contents(cwd, '.idea/workspace.xml', 'results/a.csv')).toEqual(['new', 'new']);
});

test('only a rerun that went past its tests can leave something that decides a later attempt', async () => {
  const cwd = write(repository(IGNORE), { 'data/baseline': '80' });
  const { run } = await checkoutIn(cwd);
  const writes = (endedAtTests) => () => (
    sh(cwd, 'echo 90 >> data/baseline; touch stamp.xml'),
    { endedAtTests }
  );
  await run(FULL);
  expect((await run(NARROWED, writes(true))).seen.unrestored).toEqual([]);
  expect((await run(NARROWED, writes(false))).seen.unrestored).toEqual(['data/baseline']);
  expect(read(cwd, 'stamp.xml')).toBeUndefined();
});

test('a stamp that a side run only touched gets its old time back', async () => {
  const cwd = repository(IGNORE);
  const { run } = await checkoutIn(cwd);
  const time = () => statSync(path.join(cwd, 'stamp.xml')).mtimeMs;
  await run(FULL, 'touch -t 202001020304 stamp.xml');
  const before = time();
  await run(NARROWED, 'touch stamp.xml');
  expect(time()).toBe(before);
});

test("a runner's note of its failures is there for a narrowed rerun, and gone for a full one", async () => {
  const [cwd, note] = [repository(), '.pytest_cache/lastfailed'];
  const { run } = await checkoutIn(cwd, { isolation: 'process', start: { memory: [note] } });
  await run(FULL, `mkdir .pytest_cache; echo a > ${note}`);
  for (let count = 0; count < 2; count++) await run(NARROWED, `grep a ${note}; : > ${note}`);
  await run(FULL, () => expect(read(cwd, note)).toBeUndefined());
});

describe('what a run on the base has built', () => {
  const BUILT = 'mkdir dist; cp src dist/app.js';

  test('is named if it replaced a file from before the gate, until the change has been built again', async () => {
    const { cwd, run, checkout, BASE } = await pull({}, BUILT);
    await run(FULL);
    await run(BASE, 'cp src dist/app.js; touch dist/old.js');
    await run(BASE, 'test -e dist/old.js');
    expect(await checkout.restore()).toEqual([
      { kind: 'output', problem: expect.stringContaining('`dist/app.js`') },
    ]);
    await run(REBUILD);
    expect(kinds(await checkout.restore())).toEqual(['output']);
    await run(REBUILD, 'cp src dist/app.js; touch dist/chunk.js');
    expect(await checkout.restore()).toEqual([]);
    expect(contents(cwd, 'dist/app.js', 'dist/old.js', 'dist/chunk.js')).toEqual([
      'change',
      undefined,
      '',
    ]);
  });

  test.each([
    ['installed', 'mkdir node_modules', 'mkdir node_modules/old'],
    ['too large to copy', 'mkdir target; touch target/app', 'cp src target/app'],
  ])('is named if it is %s', async (_, attempt, onBase) => {
    const { cwd, run, checkout, BASE } = await pull();
    await run(FULL, attempt);
    if (existsSync(path.join(cwd, 'target')))
      truncateSync(path.join(write(cwd, { 'target/huge': '' }), 'target/huge'), 2 ** 31);
    await run(BASE, onBase);
    expect(kinds(await checkout.restore())).toEqual(['output']);
  });

  (process.platform === 'linux' ? test : test.skip)(
    'is named if a server has its folder open',
    async () => {
      const { cwd, run, checkout, BASE } = await pull({}, BUILT);
      const server = spawn('sleep', ['600'], { cwd: path.join(cwd, 'dist') });
      try {
        await run(FULL);
        await run(BASE, 'cp src dist/app.js');
        expect(kinds(await checkout.restore())).toEqual(['output']);
      } finally {
        server.kill();
      }
    },
  );

  test("is not a runner's note from an earlier day", async () => {
    const { run, checkout, BASE } = await pull(
      { start: { memory: ['failed.db'] } },
      'touch failed.db',
    );
    await run(FULL);
    await run(BASE, 'echo a > failed.db');
    expect(await checkout.restore()).toEqual([]);
  });

  test('is built once for each set of files, and again once they are back', async () => {
    const log = path.join(folder(), 'log');
    const build = `cp src dist/app.js; cat src >> ${log}; [ "$(cat src)" = change ] || touch dist/old.js`;
    const { cwd, run, checkout, BASE } = await pull({ build }, BUILT);
    await run(FULL);
    for (let count = 0; count < 3; count++)
      await run(BASE, 'grep base dist/app.js; test -e dist/old.js');
    expect(await checkout.restore()).toEqual([]);
    expect([read(log), ...contents(cwd, 'dist/app.js', 'dist/old.js')]).toEqual([
      'basechange',
      'change',
      undefined,
    ]);
  });
});

test('what a test does to the swapped files is undone, and what it wrote is kept', async () => {
  const { cwd, run, checkout, kept, BASE } = await pull({}, 'true', [
    { a: '1', b: '1', 'old/m.py': 'm' },
    { a: '2', b: '2', old: null, added: '2' },
  ]);
  await run(FULL);
  const change = picture(cwd);
  await run(BASE, 'printf 9 > a; rm b; echo test > added');
  expect(picture(cwd)).toEqual(change);
  await run(
    BASE,
    'echo mine > b; rm a; mkdir a old/__pycache__; echo test | tee a/x old/__pycache__/m.pyc',
  );
  expect([await checkout.restore(), picture(cwd)]).toEqual([[], change]);
  const texts = Object.values(picture(kept)).map((file) => file.slice(4));
  expect(texts.filter((text) => ['9', 'mine\n', 'test\n'].includes(text))).toHaveLength(5);
});

test('a run that throws is undone too', async () => {
  const { cwd, run, BASE } = await pull();
  await run(FULL);
  const before = picture(cwd);
  await expect(run(BASE, 'touch new; echo half > golden; exit 1')).rejects.toThrow();
  expect(picture(cwd)).toEqual(before);
});

describe('a full disk', () => {
  const noWrites = (name, args) =>
    /^(?:copyFile|writeFile|link|mkdir)Sync/.test(name) && fillDisk(name, args);

  test('that keeps a swap from starting leaves nothing to report', async () => {
    const { cwd, run, checkout, BASE } = await pull();
    await run(FULL);
    await run(BASE);
    const before = picture(cwd);
    await intercepting(noWrites, async () => {
      await expect(run(BASE)).rejects.toMatchObject({ kind: 'NO_FILES' });
      expect(await checkout.restore()).toEqual([]);
    });
    expect(picture(cwd)).toEqual(before);
  });

  test('that keeps a file from coming back is named, holds up no other, and is tried again', async () => {
    const { cwd, run, checkout } = await pull();
    await run(FULL, 'echo full > a.xml');
    const hook = (name, args) =>
      name === 'renameSync' && args[1].endsWith('golden') && fillDisk(name, args);
    await intercepting(hook, async () => {
      await run(NARROWED, 'echo half | tee golden a.xml');
      await expect(run(FULL)).rejects.toMatchObject({ kind: 'RESET_FAILED' });
      expect(await checkout.restore()).toEqual([
        { kind: 'source', problem: expect.stringMatching(/`golden`.*ENOSPC/) },
      ]);
    });
    expect(contents(cwd, 'golden', 'a.xml')).toEqual(['half', 'full']);
    expect([await checkout.restore(), read(cwd, 'golden')]).toEqual([[], 'whole']);
  });
});

describe('when HEAD moves', () => {
  const COMMIT = 'git -c user.name=t -c user.email=t@example.com commit -qam more';
  const sides = [{ gone: 'base' }, { gone: null, added: 'change' }];
  const onTopic = (isolation) => pull({ isolation }, 'git branch topic', sides);

  test.each([
    ['workspace', ['BURN_IN', 'BASE', 'FULL']],
    ['process', ['NARROWED', 'FULL']],
  ])('to another branch, its files stay, under `%s`', async (isolation, plans) => {
    for (const plan of plans) {
      const gate = await onTopic(isolation);
      const { cwd, run, checkout } = gate;
      const base = /^parent (\w+)/m.exec(git(cwd, 'cat-file', 'commit', 'HEAD'))[1];
      await run(FULL, 'echo full > golden');
      const { obstacle } = await run(
        { BURN_IN, FULL, NARROWED, ...gate }[plan],
        `git switch -qf --detach ${base}`,
      );
      await expect(run(FULL)).rejects.toMatchObject({ kind: 'WORKSPACE_CHANGED' });
      expect([obstacle.kind, kinds(await checkout.restore())]).toEqual([
        'WORKSPACE_CHANGED',
        ['moved'],
      ]);
      expect(contents(cwd, 'src', 'gone', 'added')).toEqual(['base', 'base', undefined]);
    }
  });

  test("by a commit of the base's files, the change's are put back and the way out is named", async () => {
    const { cwd, run, checkout, BASE } = await onTopic('workspace');
    const head = git(cwd, 'rev-parse', 'HEAD');
    await run(FULL);
    await run(BASE, COMMIT);
    const [{ problem }] = await checkout.restore();
    expect(git(cwd, 'show', 'HEAD:src')).toBe('base');
    sh(cwd, /`(git reset \w+)`/.exec(problem)[1]);
    expect([git(cwd, 'rev-parse', 'HEAD'), git(cwd, 'status', '--porcelain')]).toEqual([head, '']);
  });

  test("by the command's own commit in a full attempt, the gate goes on", async () => {
    const { run, checkout } = await onTopic('workspace');
    const { obstacle } = await run(FULL, `echo new > golden; ${COMMIT}`);
    expect([obstacle, await checkout.restore()]).toEqual([undefined, []]);
  });
});

describe('with a second gate in the checkout', () => {
  test('no file is swapped, and what the other writes stays', async () => {
    const { cwd, run, checkout, BASE } = await pull();
    await run(FULL);
    const other = await checkoutIn(cwd);
    await expect(run(BASE)).rejects.toThrow('another gate is running');
    await run(NARROWED, () =>
      other.run(FULL, 'echo theirs > theirs.xml').then(() => other.checkout.close()),
    );
    expect([await checkout.restore(), read(cwd, 'theirs.xml')]).toEqual([[], 'theirs\n']);
    await run(BASE, 'grep base src');
  });

  test('one that comes after the first swap is told, until that gate has ended', async () => {
    const { cwd, run, checkout, BASE } = await pull();
    await run(FULL);
    await run(BASE);
    const late = await checkoutIn(cwd);
    expect(late.start.otherSwap).toBe('running');
    await checkout.close();
    expect((await checkoutIn(cwd)).start.otherSwap).toBeUndefined();
  });

  test('one that the swapping gate took for dead does not pass', async () => {
    const { cwd, run, checkout } = await pull();
    const { obstacle } = await run(FULL, 'rm .git/binary-gate-[0-9]*');
    expect([obstacle.kind, kinds(await checkout.restore()), read(cwd, 'src')]).toEqual([
      'WORKSPACE_CHANGED',
      ['moved'],
      'change',
    ]);
  });
});

test('outside a checkout, only what the full attempt wrote too is undone', async () => {
  const cwd = folder({ old: 'old' });
  const { run, checkout } = await checkoutIn(cwd);
  await run(FULL, 'mkdir reports; echo full | tee reports/a b');
  const { seen } = await run(NARROWED, 'rm -r reports; echo few | tee b new');
  await checkout.restore();
  expect([seen.unrestored, ...contents(cwd, 'reports/a', 'b', 'new')]).toEqual([
    [],
    'full',
    'full',
    'few',
  ]);
});

test('the copies, which may hold credentials, are gone in the end', async () => {
  const [cwd, store] = [repository(IGNORE), path.join(folder(), 'store')];
  const { run, checkout } = await checkoutIn(cwd, { start: { store } });
  await run(FULL, 'echo secret > .env');
  await run(NARROWED);
  expect(JSON.stringify(picture(store))).toContain('secret');
  await checkout.close();
  expect(existsSync(store)).toBe(false);
});

test('a side run is undone in a folder that is read-only', async () => {
  const cwd = repository(IGNORE);
  const { run, checkout } = await checkoutIn(cwd);
  await run(FULL, 'mkdir data; echo full > data/a; chmod 555 data');
  const before = picture(cwd);
  // As for any user but root.
  const refuse = (name, args) => {
    const target = String(name === 'unlinkSync' ? args[0] : args[1]);
    const parents = [target, String(args[0])]
      .map(path.dirname)
      .filter((one) => one.startsWith(cwd));
    const writes = name === 'renameSync' || name === 'unlinkSync';
    if (writes && parents.some((one) => !(statSync(one).mode & 0o200))) throw fault('EACCES');
  };
  await intercepting(refuse, async () => {
    await run(
      WHOLE,
      'mkdir -p data; chmod 755 data; echo side | tee data/a data/b; chmod 555 data',
    );
    expect(await checkout.restore()).toEqual([]);
  });
  expect(picture(cwd)).toEqual(before);
});

(process.getuid?.() === 0 ? test : test.skip)(
  "another user's database is left to that user",
  async () => {
    const cwd = repository(IGNORE);
    const { run, checkout } = await checkoutIn(cwd);
    await run(FULL, 'echo row > dev.db; chown 65534 dev.db');
    await run(BURN_IN, 'echo row >> dev.db');
    await checkout.restore();
    expect([read(cwd, 'dev.db'), statSync(path.join(cwd, 'dev.db')).uid]).toEqual([
      'row\nrow\n',
      65534,
    ]);
  },
);

test('only a rerun counts as one that found leftovers, so that repeats are alike', async () => {
  const { run } = await checkoutIn(repository(IGNORE), { isolation: 'process' });
  await run(FULL, 'touch lock');
  const [rerun, repeat] = [await run(NARROWED), await run(BURN_IN)];
  expect([repeat.seen.afterLeftovers, rerun.seen.afterLeftovers]).toEqual([undefined, true]);
});
