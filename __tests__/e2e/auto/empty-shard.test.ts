import { expect, test } from '@jest/globals';
import { folder, read } from '../../support/files.js';
import { aggregate, legs, planOf } from '../../support/shards.js';
import { jobEnvironment, project, TOOLS } from '../machine.js';

// Each project has one test file, and a set-up and tear-down that note which shard ran them.
const js = (word) =>
  `require('fs').appendFileSync(process.env.STATE + '/' + process.env.LEG, '${word} ')`;
const py = (word) => `open(os.environ['STATE'] + '/' + os.environ['LEG'], 'a').write('${word} ')`;
const rb = (word) => `File.write("#{ENV['STATE']}/#{ENV['LEG']}", '${word} ', mode: 'a')`;

const HOOKS = {
  'up.cjs': `module.exports = async () => { ${js('up')} };`,
  'down.cjs': `module.exports = async () => { ${js('down')} };`,
};
const GLOBAL = { globalSetup: './up.cjs', globalTeardown: './down.cjs' };
const JEST = {
  'a.test.js': "it('a', () => {});",
  'package.json': JSON.stringify({ jest: GLOBAL }),
  ...HOOKS,
};
const VITEST = {
  'a.test.js': "it('a', () => {});",
  'vitest.config.mjs': "export default { test: { globals: true, globalSetup: './up.mjs' } };",
  'up.mjs': `import { createRequire } from 'node:module';
    const require = createRequire(import.meta.url);
    export const setup = () => { ${js('up')} }, teardown = () => { ${js('down')} };`,
};
const MOCHA = {
  'test/a.js': "it('a', () => {});",
  'test/hooks.js': `before(() => { ${js('root')} });`,
  'up.cjs': `exports.mochaGlobalSetup = () => { ${js('up')} };
    exports.mochaGlobalTeardown = () => { ${js('down')} };
    exports.mochaHooks = { beforeAll() { ${js('hook')} } };`,
};
const NODE = {
  'a.test.js': "require('node:test')('a', () => {});",
  'up.cjs': `exports.globalSetup = () => { ${js('up')} };
    exports.globalTeardown = () => { ${js('down')} };`,
};
const PLAYWRIGHT = {
  'a.spec.js': "require('@playwright/test').test('a', () => {});",
  'server.cjs': `${js('server')}; setInterval(() => console.log('ready'), 100);`,
  'playwright.config.js': `module.exports = { ...${JSON.stringify(GLOBAL)},
    webServer: { command: 'node server.cjs', wait: { stdout: /ready/ } } };`,
  ...HOOKS,
};
const DJANGO = {
  'test_a.py':
    'from django.test import TestCase\nclass Case(TestCase):\n    def test_a(self): pass',
  'settings.py': `SECRET_KEY = 'x'
TEST_RUNNER = 'runner.Runner'
DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}`,
  'runner.py': `import os
from django.test.runner import DiscoverRunner
class Runner(DiscoverRunner):
    def setup_databases(self, **options):
        ${py('up')}
        return super().setup_databases(**options)
    def teardown_databases(self, *args, **options):
        ${py('down')}
        super().teardown_databases(*args, **options)`,
};
const GO = {
  'a/a_test.go': `package a
import ("os"; "testing")
func TestMain(m *testing.M) { os.WriteFile(os.Getenv("STATE")+"/"+os.Getenv("LEG"), []byte("up"), 0o600); os.Exit(m.Run()) }
func TestA(t *testing.T) {}`,
  'go.mod': 'module shop\n\ngo 1.21\n',
};
const RSPEC = {
  'spec/a_spec.rb': "RSpec.describe('a') { it('a') {} }",
  'spec/helper.rb': `RSpec.configure { |c| c.before(:suite) { ${rb('up')} }; c.after(:suite) { ${rb('down')} } }`,
  '.rspec': '-r helper',
};

test.concurrent.each(
  [
    ['jest', JEST],
    ['vitest run --no-cache', VITEST],
    ['mocha -r ./up.cjs', MOCHA],
    ['node --test --test-global-setup=./up.cjs', NODE],
    ['playwright test', PLAYWRIGHT],
    [`${TOOLS}/django-5/bin/python -m django test --settings settings`, DJANGO],
    ['go test -coverprofile=c.out ./... && go tool cover -func c.out', GO],
    ['rspec', RSPEC],
  ].map(([command, files]) => ({ command, files })),
)('a shard of `$command` with no files passes without the set-up', async ({ command, files }) => {
  const STATE = folder();
  const units = [...Object.keys(files), 'a'].map((unit) => [unit, 1]);
  const inputs = {
    command: `export LEG=$(ls "$STATE" | wc -l); ${command}`,
    'shard-plan': planOf(2, Object.fromEntries(units)),
  };
  const runs = await legs(2, inputs, {
    cwd: project(files),
    env: jobEnvironment({ STATE }),
  });
  expect(runs.map(({ verdict }) => verdict)).toEqual(Array(2).fill('GREEN passed ADVANCE'));
  expect([read(STATE, '0'), read(STATE, '1') ?? '']).toEqual([expect.stringContaining('up'), '']);
  expect((await aggregate(runs)).outputs).toMatchObject({ passed: 'true', 'tests-passed': '1' });
});
