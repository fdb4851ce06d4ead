import path from 'node:path';
import { expect, test } from '@jest/globals';
import { builtCopies } from '../../src/workspace/built-copies.js';
import { folder, repository, write } from '../support/files.js';
import { startIn } from './scene.js';

const empty = (files) => Object.fromEntries(files.map((file) => [file, '']));
const SITE = 'lib/python3.12/site-packages';

/** `tracked` is committed, and `built` is not. A path that starts with `~/` is outside the checkout. */
async function copies({
  tracked,
  built = [],
  changed,
  loaded = [],
  rewritten = [],
  manifest,
  env: more,
  since = Infinity,
}) {
  const outside = write(
    folder(),
    empty(built.filter((file) => file[0] === '~').map((file) => file.slice(2))),
  );
  const inside = built.filter((file) => file[0] !== '~');
  const cwd = repository({ ...empty(tracked), '.gitignore': inside.join('\n'), ...manifest });
  const start = await startIn(write(cwd, empty(inside)));
  const absolute = (file) => (file[0] === '~' ? outside + file.slice(1) : path.join(cwd, file));
  const env = { PATH: path.join(outside, 'bin'), ...more };
  const found = builtCopies(start, changed, {
    loaded: loaded.map(absolute),
    rewritten,
    runners: [],
    since,
    env,
  });
  return found?.map((file) => file.replace(outside, '~'));
}

const JS = {
  tracked: ['package.json', 'src/price.ts', 'src/cart.ts', 'test/a.js'],
  changed: ['src/price.ts'],
};
const PY = {
  tracked: ['pyproject.toml', 'src/shop/__init__.py', 'src/shop/price.py'],
  changed: ['src/shop/price.py'],
};
const using = (...files) => ({ built: files, loaded: files });
const saying = (text, file = 'test/a.js') => ({
  manifest: { [file]: text },
  loaded: [file, 'src/cart.ts'],
});
const json = (fields, start = '') => ({
  manifest: { 'package.json': start + JSON.stringify(fields) },
});

test.concurrent.each([
  ['a compiled file', { ...JS, ...using('dist/price.js') }],
  ['a bundle', { ...JS, ...using('dist/index.js') }],
  ['a file compiled in place', { ...JS, ...using('src/price.js') }],
  [
    'a copy, though other tests load the source',
    { ...JS, built: ['dist/price.js'], loaded: ['dist/price.js', 'src/price.ts'] },
  ],
  ['compiled tests', { ...JS, ...using('out/test/a.js'), changed: ['test/a.js'] }],
  [
    'a bundle that holds a data file',
    { ...JS, ...using('dist/index.js'), changed: ['src/rates.json'] },
  ],
  [
    'a build, whose folder only gained a report',
    { ...JS, ...using('build/price.js'), rewritten: ['build/junit.xml'] },
  ],
  [
    'another workspace',
    {
      tracked: ['a/package.json', 'a/src/x.js', 'b/package.json', 'b/src/y.js'],
      changed: ['b/src/y.js'],
      built: ['b/dist/index.js'],
      loaded: ['a/src/x.js', 'b/dist/index.js'],
    },
  ],
  [
    'a packed install',
    { ...JS, ...using('node_modules/shop/index.js'), ...json({ name: 'shop' }) },
  ],
  ['`pip install .`', { ...PY, ...using(`~/${SITE}/shop/price.py`) }],
  [
    'an installed package with native code',
    { ...PY, ...using(`~/${SITE}/shop/__init__.py`), changed: ['rust/lib.rs'] },
  ],
  [
    'a native module beside the source',
    {
      ...PY,
      built: ['src/shop/_fast.so'],
      loaded: ['src/shop/_fast.so', 'src/shop/price.py'],
      changed: ['src/shop/fast.c'],
    },
  ],
  [
    'a program that they start',
    {
      ...JS,
      built: ['dist/cli.js'],
      loaded: ['src/cart.ts'],
      ...json({ bin: { shop: './dist/cli.js' } }),
    },
  ],
  [
    'the entry point, with no plug-in',
    { ...JS, built: ['lib/index.js'], ...json({ main: 'lib/index' }) },
  ],
  [
    'the same, from a manifest with a BOM',
    { ...JS, built: ['lib/index.js'], ...json({ exports: { '.': './lib/index.js' } }, '\ufeff') },
  ],
  ['an installed package, with no plug-in', { ...PY, built: [`~/${SITE}/shop/price.py`] }],
  [
    'a script that they start',
    { ...JS, built: ['dist/cli.js'], ...saying("execSync('node dist/cli.js')") },
  ],
  [
    'the same, by a joined path',
    { ...JS, built: ['dist/cli.js'], ...saying("join(root, 'dist', 'cli.js')") },
  ],
  [
    'the same, by a variable',
    { ...JS, built: ['dist/cli.js'], ...saying(''), env: { APP: 'dist/cli.js' } },
  ],
  [
    'a bundle, beside a helper from the source',
    { ...JS, built: ['dist/all.js'], ...saying("require('../dist/all')") },
  ],
  [
    'a bundle that holds data from the root',
    { ...JS, ...using('dist/index.js'), changed: ['api.yaml'] },
  ],
  [
    'what a script makes of a text',
    {
      ...JS,
      ...using('dist/made.js'),
      changed: ['words.txt'],
      ...json({ scripts: { build: 'make-it words.txt' } }),
    },
  ],
  [
    'a copied data file',
    {
      ...JS,
      changed: ['src/rates.json'],
      built: ['dist/rates.json'],
      ...saying("read('../dist/rates.json')"),
    },
  ],
  [
    'a database made from a schema',
    { ...JS, changed: ['schema.sql'], built: ['dev.db'], ...saying("open('sqlite:///dev.db')") },
  ],
  [
    'a program, with no plug-in',
    {
      tracked: ['go.mod', 'main.go'],
      changed: ['main.go'],
      built: ['bin/app.exe'],
      manifest: { 'e2e/app_test.go': 'exec.Command("../bin/app.exe")' },
    },
  ],
  ['a build outside the checkout', { ...JS, ...using('~/out/price.js') }],
  ['`pip install --target`', { ...PY, ...using('~/deps/shop/price.py') }],
  ['a program built from C', { tracked: ['a.c'], changed: ['a.c'], built: ['a.o'] }],
])('tests that use %s have not seen the swap', async (_, scene) => {
  expect(await copies(scene)).toEqual(scene.built);
});

test.concurrent.each([
  [
    'the source',
    {
      ...JS,
      built: ['dist/price.js'],
      loaded: ['src/price.ts'],
      ...json({ main: 'dist/price.js' }),
    },
  ],
  [
    'what the command has built again',
    { ...JS, ...using('dist/price.js'), rewritten: ['dist/other.js'] },
  ],
  ['what it has installed again', { ...PY, ...using(`~/${SITE}/shop/price.py`), since: 0 }],
  [
    'a build, if only prose has changed',
    { ...JS, ...using('dist/index.js'), changed: ['README.md', 'docs/a.html', '.github/x.yml'] },
  ],
  [
    'generated code beside the source',
    {
      ...JS,
      built: ['src/generated/client.js'],
      loaded: ['src/generated/client.js', 'src/cart.ts'],
    },
  ],
  [
    'a new build, beside a release of the same package',
    {
      ...JS,
      ...using('dist/index.js', 'node_modules/shop/index.js'),
      ...json({ name: 'shop' }),
      rewritten: ['dist/index.js'],
    },
  ],
  [
    'the source, and speak of a build in passing',
    {
      ...JS,
      built: ['build/all.js', 'bin/cli.js'],
      ...saying('#!/usr/bin/env node\n// We build it first.'),
    },
  ],
  [
    'a database, if no schema has changed',
    { ...JS, built: ['dev.db'], ...saying("open('dev.db')") },
  ],
  [
    "a file of the same name in Python's own library",
    { ...PY, ...using('~/lib/python3.12/price.py') },
  ],
  ["a dependency's file of the same name", { ...JS, ...using('node_modules/other/price.js') }],
  [
    'a dependency that the project also vendors',
    { ...PY, tracked: [...PY.tracked, 'src/shop/_vendor/six.py'], ...using(`~/${SITE}/six.py`) },
  ],
])('tests that use %s have', async (_, scene) => {
  expect(await copies(scene)).toEqual([]);
});

test("with no plug-in, a compiled language's build folder counts unless the run wrote code there", async () => {
  const rust = {
    tracked: ['Cargo.toml', 'src/lib.rs'],
    changed: ['src/lib.rs'],
    built: ['target/debug/libshop.rlib'],
  };
  expect(await copies(rust)).toEqual(['target']);
  expect(await copies({ ...rust, rewritten: rust.built })).toEqual([]);
});

test('with no plug-in and no manifest, nothing rules a copy out', async () => {
  expect(
    await copies({ tracked: ['a.rb'], changed: ['a.rb'], built: ['pkg/all.gem'] }),
  ).toBeUndefined();
});
