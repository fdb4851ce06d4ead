import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Swap } from '../../src/workspace/checkpoint/swap.js';
import { pullRequestClone, shallowClone } from '../support/clone.js';
import { WINDOWS } from '../support/entries.js';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import {
  baseOf,
  headAndIndex,
  ignoringCase,
  intercepting,
  NEVER,
  picture,
  sh,
  startIn,
  swapFor,
} from './scene.js';

async function opened(run) {
  const [base, store] = [await baseOf(run), folder()];
  const all = base.changes.map((change) => change.path);
  return { ...run, store, all, swap: await swapFor(base, store) };
}

/** The work tree must be as git's own checkout of the base, and then as it was. */
async function roundTrip(before, after, options = {}, prepare = () => {}) {
  const run = pullRequestClone(before, after, options);
  const expected = picture(shallowClone(run.remote, run.base, options));
  const { swap, all } = await opened(run);
  prepare(run);
  const start = [picture(run.cwd), headAndIndex(run.cwd)];
  for (let round = 0; round < 2; round++) {
    await swap.put(all, NEVER);
    expect([picture(run.cwd), headAndIndex(run.cwd)]).toEqual([expected, start[1]]);
    await swap.putBack();
    expect([picture(run.cwd), headAndIndex(run.cwd)]).toEqual(start);
  }
  await swap.close();
  expect(readdirSync(path.join(run.cwd, '.git')).join()).not.toContain('binary-gate');
  return expected;
}

const script = (text) => (cwd) => sh(cwd, text);

describe('the base goes in and out', () => {
  test('with added, deleted and renamed files, and files that became folders', () =>
    roundTrip(
      {
        same: '',
        edit: '1',
        'old/deep/f': 'moved',
        toFolder: 'f',
        'toFile/a/b': 'b',
        '-[x] é': '1',
      },
      script(`mv old new; rm -r toFolder toFile; mkdir -p toFolder/x
        echo 2 | tee -- edit '-[x] é' toFolder/x/y toFile`),
    ));

  (WINDOWS ? test.skip : test)('with modes and links, which are never followed', async () => {
    const outside = folder({ f: 'outside' });
    const before = picture(outside);
    await roundTrip(
      script(
        `mkdir dir; echo 1 | tee mode toLink dir/f; ln -s mode link; ln -s ${outside} toDir; ln -s ${outside}/f toFile`,
      ),
      script(`rm -r toLink dir link toDir toFile; chmod +x mode; ln -s nowhere link; ln -s ${outside}/f toLink
        ln -s ${outside} dir; mkdir toDir; echo 2 | tee toDir/f toFile`),
    );
    expect(picture(outside)).toEqual(before);
  });

  (process.platform === 'linux' ? test : test.skip)('with names that are not UTF-8', () =>
    roundTrip(
      script(`mkdir é; echo 1 | tee $'é/\\xff' $'gone\\xe9' $'new\\nline'`),
      script(`mkdir $'\\xe9'; echo 2 | tee $'é/\\xff' $'\\xe9/é' $'new\\nline'; rm gone*`),
    ),
  );

  test("with each side's own line ends", async () => {
    const files = await roundTrip(
      { '.gitattributes': '*.txt text eol=crlf\n', 'a.txt': '1\n', b: '1\n' },
      { '.gitattributes': 'b text eol=crlf\n', 'a.txt': '2\n', b: '2\n' },
    );
    expect([files['a.txt'].slice(4), files.b.slice(4)]).toEqual(['1\r\n', '1\n']);
    const auto = await roundTrip(
      { a: '1\n' },
      { a: '2\n' },
      { config: { 'core.autocrlf': 'true' } },
    );
    expect(auto.a.slice(4)).toBe('1\r\n');
  });

  test('through a filter that is a script in the repository', async () => {
    const config = { 'filter.up.smudge': 'sh ./a-filter', 'filter.up.clean': 'tr A-Z a-z' };
    const base = { '.gitattributes': 'x filter=up', 'a-filter': 'tr a-z A-Z', x: 'old' };
    expect((await roundTrip(base, { x: 'new' }, { config })).x.slice(4)).toBe('OLD');
  });

  test('in a sparse, partial clone, with no further fetch', async () => {
    const files = await roundTrip(
      { 'in/a': '1', 'in/gone': 'g', 'out/a': '3', 'out/gone': 'h', 'far/gone': 'i' },
      { 'in/a': '2', 'in/gone': null, 'out/a': '4', 'out/gone': null, far: null, 'out/new': 'n' },
      { sparse: ['in'] },
      ({ remote }) => rmSync(remote, { recursive: true }),
    );
    expect(Object.keys(files)).toEqual(['in/', 'in/a', 'in/gone']);
  });
});

test('the bytes and modes that come back are those on disk, not those that git would write', async () => {
  const run = pullRequestClone({ a: '1\n' }, { a: '2\n', 'new/b': 'b\n' });
  git(run.cwd, 'config', 'core.autocrlf', 'true');
  sh(run.cwd, 'chmod 600 a new/b; chmod 700 new');
  const before = picture(run.cwd);
  const { swap, all } = await opened(run);
  await swap.put(all, NEVER);
  await swap.putBack();
  expect(picture(run.cwd)).toEqual(before);
});

test('a mix has exactly the chosen files from the base, or is refused untouched', async () => {
  const { swap, cwd } = await opened(
    pullRequestClone({ a: '1', b: '1', f: 'file' }, { a: '2', b: '2', f: null, 'f/x': 'x' }),
  );
  const state = () => ['a', 'b', 'f/x'].map((file) => read(cwd, file));
  await swap.put(['a'], NEVER);
  expect(state()).toEqual(['1', '2', 'x']);
  await swap.putBack();
  await expect(swap.put(['b', 'f'], NEVER)).rejects.toThrow(
    '`f` would be both a file and a folder',
  );
  expect(state()).toEqual(['2', '2', 'x']);
  await swap.put(['b', 'f/x'], NEVER);
  expect(state()).toEqual(['2', '1', undefined]);
});

test.each([
  ['echo mine > a', 'uncommitted edits to `a`'],
  ['echo mine > same; git add same', 'uncommitted edits to `same`'],
  [
    'git update-index --assume-unchanged a; echo mine > a',
    'cannot tell whether there are edits to `a`',
  ],
  [
    'git update-index --skip-worktree a; echo mine > a',
    'cannot tell whether there are edits to `a`',
  ],
  ['echo mine > gone', 'does not track: `gone`'],
  ['echo gone > .git/info/exclude; echo mine > gone', 'does not track: `gone`'],
  ['echo mine > dir', 'does not track: `dir`'],
  ['mkdir f/cache; echo mine > f/cache/x', 'does not track: `f/cache/x`'],
])('after `%s` there is no swap', async (edit, message) => {
  const run = pullRequestClone(
    { a: '1', same: '', gone: '', 'dir/gone': '', f: '' },
    { a: '2', gone: null, dir: null, f: null, 'f/x': '' },
  );
  sh(run.cwd, edit);
  const before = picture(run.cwd);
  const { swap, all } = await opened(run);
  await expect(swap.put(all, NEVER)).rejects.toThrow(message);
  expect(picture(run.cwd)).toEqual(before);
});

test('a tree may hold some hunks of a file, or be an older commit', async () => {
  const cwd = repository({ a: 'first', old: '' });
  const first = git(cwd, 'rev-parse', 'HEAD');
  sh(cwd, 'rm old');
  commit(write(cwd, { a: '1\r\n2\r\n3\r\n4', b: 'base' }));
  git(cwd, 'checkout', '-b', 'topic');
  commit(write(cwd, { a: '0\r\n1\r\ntwo\r\n3\r\n', b: 'change' }));
  const [{ swap }, change] = [await opened({ cwd }), picture(cwd)];
  const added = { path: 'a', start: 0, length: 1, baseStart: 0, baseLength: 0 };
  const deleted = { path: 'a', start: 4, length: 0, baseStart: 3, baseLength: 1 };
  for (const [tree, expected] of [
    [
      { kind: 'mix', files: [], hunks: [added, deleted] },
      ['1\r\ntwo\r\n3\r\n4', 'change', undefined],
    ],
    [{ kind: 'commit', commit: first }, ['first', undefined, '']],
    [{ kind: 'mix', files: ['b'], hunks: [added] }, ['1\r\ntwo\r\n3\r\n', 'base', undefined]],
  ]) {
    await swap.put(tree, NEVER);
    expect(['a', 'b', 'old'].map((file) => read(cwd, file))).toEqual(expected);
    await swap.putBack();
    expect(picture(cwd)).toEqual(change);
  }
});

test('a rename of letter case goes in and out, where a disk does not tell the names apart', async () => {
  const run = pullRequestClone(
    { 'Price.js': 'base', 'Lib/a': 'a' },
    script('mv Price.js price.js; mv Lib lib'),
  );
  write(run.cwd, { 'lib/cache': 'mine' });
  const [{ swap, all }, change] = [await opened(run), picture(run.cwd)];
  const half = intercepting(ignoringCase(run.cwd), () => swap.put(['Price.js'], NEVER));
  await expect(half).rejects.toThrow('under two spellings');
  await intercepting(ignoringCase(run.cwd), () => swap.put(all, NEVER));
  expect(Object.keys(picture(run.cwd))).toEqual(['Lib/', 'Lib/a', 'Lib/cache', 'Price.js']);
  await intercepting(ignoringCase(run.cwd), () => swap.putBack());
  expect(picture(run.cwd)).toEqual(change);
});

test('a filter that fails stops the swap before any file is touched', async () => {
  const run = pullRequestClone(
    { '.gitattributes': 'x filter=f', a: '1', x: '1' },
    { a: '2', x: '2' },
  );
  git(run.cwd, 'config', 'filter.f.smudge', 'false');
  const { swap, all } = await opened(run);
  await expect(swap.put(all, NEVER)).rejects.toThrow('external filter');
  expect([read(run.cwd, 'a'), read(run.cwd, 'x')]).toEqual(['2', '2']);
});

test('the files come back after a test has emptied the temporary directory', async () => {
  const { swap, all, cwd, store } = await opened(
    pullRequestClone({ a: '1', b: '1' }, { a: '2', b: '2' }),
  );
  await swap.put(all, NEVER);
  rmSync(store, { recursive: true });
  write(cwd, { b: 'test' });
  await swap.putBack();
  expect([read(cwd, 'a'), read(cwd, 'b')]).toEqual(['2', '2']);
  await swap.put(all, NEVER);
  expect([read(cwd, 'a'), read(cwd, 'b')]).toEqual(['1', '1']);
});

test('two versions never share a size and a second, and each is newer than the last build', async () => {
  const { swap, cwd } = await opened(pullRequestClone({ a: '1' }, { a: '2' }));
  const [file, product] = [path.join(cwd, 'a'), path.join(folder(), 'product')];
  const bytecode = new Map([[Math.floor(statSync(file).mtimeMs / 1000), '2']]);
  for (let round = 0; round < 40; round++) {
    writeFileSync(product, '');
    await (round % 2 ? swap.putBack() : swap.put(['a'], NEVER));
    const { mtimeMs } = statSync(file);
    const second = Math.floor(mtimeMs / 1000);
    if (!bytecode.has(second)) bytecode.set(second, read(file));
    expect(bytecode.get(second)).toBe(round % 2 ? '2' : '1');
    expect(mtimeMs).toBeGreaterThan(statSync(product).mtimeMs);
    expect(mtimeMs).toBeLessThan(Date.now() + 2010);
  }
});

test('a file that came after the checkpoint is not displaced', async () => {
  const run = pullRequestClone({ a: '1' }, { a: '2', b: '2' });
  const base = await baseOf(run);
  const start = await startIn(base.root);
  const now = await start.checkpoints.look();
  now.delete('b');
  await expect(new Swap(start, base).put(now, ['a', 'b'], folder(), NEVER)).rejects.toThrow(
    '`b` is being edited',
  );
  expect([read(run.cwd, 'a'), read(run.cwd, 'b')]).toEqual(['2', '2']);
});
