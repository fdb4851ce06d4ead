import { expect, test } from '@jest/globals';
import { rolesOf } from '../../src/run/file-roles.js';
import { git, repository, write } from '../support/files.js';

const SHOP = { 'shop/__init__.py': '', 'shop/price.py': 'x = 1\n', 'src/price.js': '' };
const GO = { 'go.mod': 'module shop\n' };
const BOTH = 'from shop import price\nfrom app import (\n  ab_test,\n)\n';
const BOTH_JS = "import '../src/price.js';\nimport x from './stripe';\n";

async function roleOf(file, before, change = {}) {
  const root = repository({ ...SHOP, ...before });
  const all = { [file]: 'changed = 1\n', ...change };
  const changes = Object.keys(all).map((path) => ({
    path,
    kind: path in SHOP || path in before ? 'modified' : 'added',
  }));
  const commit = git(root, 'rev-parse', 'HEAD');
  const { code, doubtful } = await rolesOf({ root: write(root, all), commit, changes });
  return code.includes(file) ? 'code' : doubtful.includes(file) ? 'doubtful' : 'as named';
}

test.each([
  ['the product imports it', { 'app/main.py': 'from . import ab_test\n' }, 'code'],
  ['a test is named for it', { 'tests/test_ab.py': BOTH }, 'code'],
  ['its tests import nothing else', { 'tests/test_x.py': 'import app.ab_test as a\n' }, 'code'],
  ['its tests import other code', { 'tests/test_x.py': BOTH }, 'doubtful'],
  [
    'it wraps other code',
    { 'app/ab_test.py': 'import shop.price\n', 'tests/test_x.py': 'import app.ab_test\n' },
    'doubtful',
  ],
  ['the product imports a namesake', { 'shop/main.py': 'from . import ab_test\n' }, 'doubtful'],
  ['it uses a test framework', { 'app/ab_test.py': 'import pytest\n' }, 'as named'],
])('app/ab_test.py, where %s', async (_, files, role) => {
  expect(await roleOf('app/ab_test.py', { 'app/ab_test.py': 'x = 1\n', ...files })).toBe(role);
});

test.each([
  ['integration/stripe.js', { 'src/a.js': "require('../integration/stripe.js');" }, 'code'],
  ['integration/stripe/index.js', { 'src/a.js': "import('@/integration/stripe');" }, 'code'],
  ['integration/stripe.js', { 'integration/pay.test.js': BOTH_JS }, 'doubtful'],
  ['integration/stripe.go', GO, 'code'],
  ['integration/stripe.go', { ...GO, 'integration/a_test.go': 'import "shop/cart"' }, 'doubtful'],
  [
    'integration/stripe.go',
    { ...GO, 'integration/a.go': 'import "shop"', 'b.go': 'import "shop/integration"' },
    'code',
  ],
  ['skips.test.js', { 'a.test.js': "require('./skips.test.js');" }, 'as named'],
  ['tests/stripe.js', { 'tests/stripe.test.js': "import './stripe.js';" }, 'as named'],
  ['tests/stripe.js', { 'jest.config.js': "require('./tests/stripe');" }, 'as named'],
  ['tests/stripe.js', { 'bench.js': "require('./tests/stripe');" }, 'doubtful'],
])('%s, with %j', async (file, files, role) => {
  expect(await roleOf(file, { [file]: 'x = 1;\n', ...files })).toBe(role);
});

test('a change cannot dress an old file up as a helper, or as code', async () => {
  const file = 'app/ab_test.py';
  const shipped = { [file]: 'x = 1\n', 'app/main.py': 'import app.ab_test\n' };
  expect(await roleOf(file, shipped, { [file]: 'import pytest\n' })).toBe('code');
  const importing = { 'shop/price.py': 'import app.ab_test\n' };
  expect(await roleOf(file, { [file]: 'x = 1\n' }, importing)).toBe('doubtful');
});

test('a new file is code only if code imports it', async () => {
  const importing = (user) => roleOf('app/ab_test.py', {}, { [user]: 'import app.ab_test\n' });
  expect(await importing('shop/price.py')).toBe('code');
  expect(await importing('tests/test_ab.py')).toBe('doubtful');
});
