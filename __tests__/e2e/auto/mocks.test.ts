// Tests that share a process with a plug-in, and never restore their mocks.
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { attached } from './yardstick.js';

const MODULES = path.join(TOOLS, 'mocks/node_modules');
const MOCHA = `${ROOT}/node_modules/.bin/mocha`;
const HEAD = `const [assert, fs, path] = ['assert', 'fs', 'path'].map(require);
const it = globalThis.it ?? require('node:test');`;

const MOCK_FS = {
  mock: `require('mock-fs')({ '/mocked': '' })`,
  isOn: `fs.existsSync('/mocked')`,
};
const SINON = {
  mock: `const { stub } = require('sinon');
    for (const name of ['existsSync', 'openSync', 'readFileSync', 'appendFileSync']) stub(fs, name);
    stub(path, 'join').returns('/mocked')`,
  isOn: `path.join() === '/mocked' && fs.openSync.notCalled && fs.appendFileSync.notCalled`,
};

describe.each([
  ['mocha with mock-fs', `${MOCHA} a.js`, MOCK_FS],
  [
    'mocha with a preloaded mock-fs',
    `NODE_OPTIONS="-r mock-fs $NODE_OPTIONS" ${MOCHA} a.js`,
    MOCK_FS,
  ],
  ['mocha with sinon', `${MOCHA} a.js`, SINON],
  ['node:test with mock-fs', 'node a.js', MOCK_FS],
  ['node --test with mock-fs', 'node --test a.js', MOCK_FS],
])('%s', (_, command, { mock, isOn }) => {
  const run = (last, more) => {
    const source = `${HEAD}
      it('mocks', () => { ${mock}; });
      it('still has its mock', () => assert(${isOn}));
      it('last', async () => { await new Promise(setImmediate); ${last}; });`;
    return attached(project({ 'a.js': source }, MODULES), command, more);
  };

  test.concurrent('reports a whole run', async () => {
    const heard = await run('');
    expect(Object.values(heard.outcomes)).toEqual(['passed', 'passed', 'passed']);
    expect([heard.code, heard.run.complete, heard.notices]).toEqual([0, true, []]);
  });

  test.concurrent('still cannot hide that a test ended the process', async () => {
    expect((await run('process.exit(0)')).run.complete).toBe(false);
  });

  test.concurrent('is let off a quarantined failure', async () => {
    const heard = await run(`throw new Error('no')`, { excuses: () => true });
    expect([heard.code, heard.excusedCode]).toEqual([0, 1]);
  });
});
