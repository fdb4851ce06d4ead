import { realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { PortablePaths } from '../../src/reports/portable-paths.js';
import { action } from '../support/entries.js';
import { folder, read, ROOT } from '../support/files.js';

test.concurrent("junit.xml and ctrf.json give paths from the workspace's root", async () => {
  const cwd = folder({
    'shop app/a.test.cjs': "it('adds', () => {});",
    'shop app/b.test.mjs': "it('breaks', () => {\n  throw new Error('no');\n});",
  });
  const { outputs } = await action(
    {
      command: `node "${path.join(ROOT, 'node_modules/mocha/bin/mocha.js')}" *.test.*`,
      'working-directory': 'shop app',
      'test-runner': 'auto',
      'rerun-when': 'never',
    },
    { cwd },
  );
  const [xml, json] = ['junit.xml', 'ctrf.json'].map((file) =>
    read(outputs['attempts-directory'], file),
  );
  expect(JSON.parse(json).results).toMatchObject({
    summary: { tests: 2, passed: 1, failed: 1 },
    tests: [
      {
        filePath: 'shop app/b.test.mjs',
        trace: expect.stringContaining('(shop app/b.test.mjs:2:'),
      },
      { filePath: 'shop app/a.test.cjs' },
    ],
  });
  expect(xml).toContain('file="shop app/a.test.cjs"');
  expect(xml + json).not.toContain(path.basename(cwd));
});

test('a file is found from the working directory, and through a link to the workspace', () => {
  const real = realpathSync(folder({ 'app/a.js': '' }));
  const link = path.join(folder(), 'link');
  symlinkSync(real, link, 'junction');
  const paths = new PortablePaths(link, path.join(link, 'app'));
  const inside = ['a.js', './a.js', path.join(real, 'app/a.js'), path.join(link, 'app/a.js')];
  expect(inside.map((file) => paths.file(file))).toEqual(inside.map(() => 'app/a.js'));
  const unknown = ['elsewhere/a.js', path.join(`${real}2`, 'a.js')];
  expect(unknown.map((file) => paths.file(file))).toEqual(unknown);
});

test.each([
  ['at add (ROOT/a.js:1:2)', 'at add (a.js:1:2)'],
  ['at URL/my%20app/a.js:1:2', 'at my app/a.js:1:2'],
  ['File "ROOT/a.py", line 3, in add', 'File "a.py", line 3, in add'],
  ['at Add() in ROOT/A.cs:line 4', 'at Add() in A.cs:line 4'],
  ['expected "ROOT/a.js" to be "a.js"', 'expected "ROOT/a.js" to be "a.js"'],
  ['at /copyROOT/a.js:1:2', 'at /copyROOT/a.js:1:2'],
])('in a trace, %s becomes %s', (given, portable) => {
  const root = folder();
  const filled = (text) =>
    text.replace(/ROOT|URL/, (word) =>
      word === 'URL' ? pathToFileURL(root).href : root.replaceAll(path.sep, '/'),
    );
  expect(new PortablePaths(root, root).inFrames(filled(given))).toBe(filled(portable));
});
