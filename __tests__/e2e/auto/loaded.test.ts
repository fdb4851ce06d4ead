import { realpathSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { ROOT } from '../../support/files.js';
import { machine, project, TOOLS } from '../machine.js';
import { attached } from './yardstick.js';

const OWN = path.join(ROOT, 'node_modules');
const tool = (name) => path.join(TOOLS, name, 'node_modules');
const ADD_ON = realpathSync(
  globSync('@rolldown/binding-*/*.node', { cwd: OWN, absolute: true })[0],
);

/** The files of the project that the run has listed. */
function inside(cwd, { loaded }) {
  const prefix = realpathSync(cwd) + path.sep;
  const own = loaded.filter((file) => file.startsWith(prefix));
  return own.map((file) => file.slice(prefix.length)).sort();
}

const BUILT = {
  'package.json': '{}',
  'src/price.js': 'exports.price = 1;',
  'dist/price.js': `exports.price = require('shop');`,
  'dist/node_modules/shop/index.js': 'module.exports = 1;',
  'dist/throws.js': `throw new Error('stale');`,
  'dist/tax.mjs': 'export const tax = 1;',
};
const BODY = `it('prices', async () => {
  require('./dist/price.js');
  require(${JSON.stringify(ADD_ON)});
  try { require('./dist/throws.js'); } catch {}
  await import('./dist/tax.mjs');
});`;
const NODE_BODY = `const { it } = require('node:test'); ${BODY}`;
const JEST = 'node --experimental-vm-modules node_modules/jest/bin/jest.js --resetModules';
const VITEST = 'node_modules/.bin/vitest run --globals --no-cache';
const MOCHA = 'node_modules/.bin/mocha *.test.js';

test.concurrent.each([
  ['jest 29', `${JEST} -i`, tool('jest-29'), BODY],
  ['jest 30', `${JEST} -i`, OWN, BODY],
  ["jest's workers", `${JEST} --maxWorkers=2 --no-cache`, OWN, BODY],
  ['vitest 4', VITEST, tool('vitest-4'), BODY],
  ['vitest 5', VITEST, tool('vitest-5'), BODY],
  ["vitest's threads", `${VITEST} --pool=threads`, tool('vitest-5'), BODY],
  ['mocha', `${MOCHA} --exit`, OWN, BODY],
  ["mocha's workers", `${MOCHA} --parallel --jobs 2`, OWN, BODY],
  ['node 20', `${TOOLS}/node-20/bin/node --test`, OWN, NODE_BODY],
  ['node 24', 'node --test', OWN, NODE_BODY],
  ['plain scripts', 'node a.test.js; node b.test.js', OWN, NODE_BODY],
])(
  '%s: the list has what the tests loaded, and not its source',
  async (_, command, modules, body) => {
    const stops = `${body.replace(BODY, '')} it('stops', () => { debugger; });`;
    const cwd = project({ ...BUILT, 'a.test.js': body, 'b.test.js': stops }, modules);
    const run = await attached(cwd, command, { listLoaded: true });
    expect([run.code, run.run.complete]).toEqual([0, true]);
    expect(inside(cwd, run)).toEqual([
      'a.test.js',
      'b.test.js',
      'dist/node_modules/shop/index.js',
      'dist/price.js',
      'dist/tax.mjs',
      'dist/throws.js',
    ]);
    expect(run.loaded).toContain(ADD_ON);
  },
);

test.concurrent.each([
  [8, 'pytest'],
  [9, 'pytest'],
  [9, 'pytest -n 2'],
])('pytest %i: `%s` lists installed modules, and no standard ones', async (major, command) => {
  const cwd = project({
    'pytest.ini': '[pytest]\npythonpath = site-packages\n',
    'src/shop/price.py': '',
    'site-packages/shop/price.py': '',
    'site-packages/shop/throws.py': 'raise OSError()\n',
    'test_a.py': `import coverage.tracer, decimal, pytest, shop.price
def test_price():
    with pytest.raises(OSError): import shop.throws
`,
  });
  const env = { PATH: `${TOOLS}/pytest-${major}/bin:${machine.PATH}` };
  const run = await attached(cwd, command, { env, listLoaded: true });
  expect([run.code, run.run.complete]).toEqual([0, true]);
  expect(inside(cwd, run)).toEqual([
    'site-packages/shop/price.py',
    'site-packages/shop/throws.py',
    'test_a.py',
  ]);
  expect(run.loaded).toContainEqual(
    expect.stringMatching(/site-packages\/coverage\/tracer.*\.so$/),
  );
  expect(run.loaded.filter((file) => /\/_?decimal\./.test(file))).toEqual([]);
});

test.concurrent('nothing is listed unless the gate asks', async () => {
  const run = await attached(project({ ...BUILT, 'a.test.js': BODY }), MOCHA);
  expect([run.code, run.loaded]).toEqual([0, []]);
});
