import { realpathSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { folder, read, write } from '../../support/files.js';
import { project } from '../machine.js';
import { SUITES } from '../suites.js';
import { namesIn, selected } from './recipe.js';
import { attached, expectUnchanged, gated } from './yardstick.js';

const ODD = `it's "odd" (a+b)* [x]. $(x) a|b <b> é日本`;
const SHOP = {
  '.rspec': '--require spec_helper\n--format documentation\n',
  Gemfile: "gem 'rspec'\ngem 'rake'\ngem 'simplecov'\ngem 'rspec-retry'\n",
  Rakefile: "require 'rspec/core/rake_task'\nRSpec::Core::RakeTask.new(:default)\n",
  'lib/cart.rb': 'def total\n  3\nend\ndef tax\n  1\nend\n',
  'spec/spec_helper.rb': `
if ENV['COVERAGE']
  require 'simplecov'
  SimpleCov.start { add_filter 'spec'; minimum_coverage 100 }
end
require 'cart'
RSpec.shared_examples('a list') { it('is empty') {} }
RSpec.configure do |config|
  config.filter_run_when_matching :focus
  config.fail_if_no_examples = true
end`,
  'spec/a_spec.rb': `RSpec.describe 'cart' do
  it('adds') { expect(total).to eq(ENV['BREAK'] ? 4 : 3) }
  it('adds tax') { tax }
  it('Adds') {}
  it(${JSON.stringify(ODD)}) {}
  it('waits') { pending; raise 'not yet' }
  it { expect(1).to eq 1 }
  it { expect(2).to eq 2 }
  it_behaves_like 'a list'
end`,
  'spec/b_spec.rb': "warn 'loaded b'\nRSpec.describe('cart') { it('adds') {} }",
};
const A = 'spec/a_spec.rb › cart';
const B = 'spec/b_spec.rb › cart';
const SHARED = 'spec/spec_helper.rb › cart behaves like a list is empty';
const spec = (body) => ({ 'spec/a_spec.rb': `RSpec.describe 'a' do\n${body}\nend` });

describe('a full run', () => {
  test.each([
    ['rspec --order rand:7 --backtrace', { BREAK: '1' }, 1],
    ['rspec', { SPEC_OPTS: '--format progress', COVERAGE: '1' }, 0],
    ['bundle exec rake', {}, 0],
  ])('of `%s` is unchanged', async (command, env, code) => {
    const run = await expectUnchanged(project(SHOP), command, { env });
    expect([run.code, run.run.complete, Object.keys(run.outcomes).length]).toEqual([code, true, 9]);
  });

  test("names tests as the recipe does, and leaves the project's report", async () => {
    const cwd = project(SHOP);
    const command = 'rspec --format json --out report.json';
    const { outcomes, run } = await attached(cwd, command, { env: { BREAK: '1' } });
    expect(outcomes).toEqual(await namesIn(cwd, ['report.json']));
    expect(outcomes).toMatchObject({ [`${A} waits`]: 'skipped', [SHARED]: 'passed' });
    expect(run.failures.get(`${A} adds`)).toMatchObject({
      line: 2,
      message: expect.stringContaining('expected: 4'),
    });
  });

  test('reruns a flaky test beside a broken one', async () => {
    const { files, flaky, broken } = SUITES.rspec;
    const env = { SCENARIO: 'broken', STATE: folder() };
    const run = await gated(project(files), 'rspec', { reruns: 2 }, env);
    expect(run.result.tests.findings.map(({ name, attempts }) => [name, attempts.join()])).toEqual([
      [broken, 'failed,failed,failed'],
      [flaky, 'failed,passed,passed'],
    ]);
    expect([run.scopes, read(env.STATE, 'bystander')]).toEqual(['full selected selected', 'x']);
  });

  test('shows a pass that took a retry as flaky', async () => {
    const cwd = project(spec("it('b', retry: 2) { raise 'first' if ($n = $n.to_i + 1) == 1 }"));
    const { outcomes, run } = await attached(cwd, 'rspec -r rspec/core -r rspec/retry');
    expect(outcomes).toEqual({ 'spec/a_spec.rb › a b': 'flaky' });
    expect(run.failures.get('spec/a_spec.rb › a b').message).toBe('first');
  });

  test('tells of a focus', async () => {
    const cwd = project({ ...SHOP, ...spec("fit('b') {}") });
    const heard = 'rspec; cat "$BINARY_GATE_AUTO"/runs/*';
    expect((await attached(cwd, heard)).log).toContain('"focused":true');
    expect((await attached(project(SHOP), heard)).log).toContain('"focused":false');
  });
});

describe('a narrowed run', () => {
  const narrowed = async (cwd, names, { command = 'rspec', env, ...rest } = {}) => {
    const tests = await selected(cwd, 'rspec', names);
    return attached(cwd, command, { env, selection: { tests, ...rest } });
  };

  test('runs exactly the selected tests, and misses no coverage threshold', async () => {
    const names = [`${A} adds`, `${A} ${ODD}`, `${A} is expected to eq 2`, SHARED];
    const run = await narrowed(project(SHOP), names, { env: { COVERAGE: '1' } });
    expect([run.code, run.run.complete, Object.keys(run.outcomes)]).toEqual([0, true, names]);
    expect(run.log).not.toContain('loaded b');
  });

  test('keeps the given order against a random one, and does not stop at a failure', async () => {
    const names = [`${B} adds`, `${A} Adds`, `${A} adds`, `${A} adds tax`];
    const options = { command: 'rspec --order rand --fail-fast', env: { BREAK: '1' } };
    const run = await narrowed(project(SHOP), names, { ...options, ordered: true });
    expect(Object.keys(run.outcomes)).toEqual(names);
  });

  test('runs whole files, but only those of its shard', async () => {
    const cwd = project(SHOP);
    const files = ['a', 'b', 'gone'].map((name) => path.join(cwd, `spec/${name}_spec.rb`));
    const run = await attached(cwd, 'rspec spec/b_spec.rb', { selection: { files } });
    expect([run.code, run.outcomes]).toEqual([0, { [`${B} adds`]: 'passed' }]);
  });

  test('with nothing selected, passes and runs nothing', async () => {
    const run = await attached(project(SHOP), 'rspec', { selection: {} });
    expect([run.code, run.outcomes, run.run.complete]).toEqual([0, {}, true]);
  });

  test("finds its tests in another commit's files, beside one that does not load", async () => {
    const cwd = project(SHOP);
    const names = [`${A} Adds`, `${A} is expected to eq 2`, `${B} adds`];
    const tests = await selected(cwd, 'rspec', names);
    write(cwd, {
      'spec/a_spec.rb': "RSpec.describe('cart') { it { expect(2).to eq 2 }; it('Adds') {} }",
      'spec/b_spec.rb': 'def (',
    });
    const { outcomes, run } = await attached(cwd, 'rspec', { selection: { tests } });
    const error = 'error 1 outside the examples';
    expect(outcomes).toEqual({ [error]: 'failed', [names[0]]: 'passed', [names[1]]: 'passed' });
    expect(run.failures.get(error).file).toMatch(/b_spec\.rb$/);
  });
});

describe("the gate's say", () => {
  const excuses = () => true;
  const BREAK = { BREAK: '1' };

  test('a side run stops at its last RSpec, even if that runs no example', async () => {
    const cwd = project({ ...SHOP, 'sub/spec/c_spec.rb': "RSpec.describe('c') { it('d') {} }" });
    const command = 'bundle exec rake && echo between && (cd sub && rspec) && echo deployed';
    const { starts } = await attached(cwd, command);
    expect(starts).toEqual(['rspec ', 'rspec sub']);
    const side = await attached(cwd, command, { stopAfter: starts, selection: {} });
    expect([side.code, side.stopped, side.run.complete]).toEqual([1, true, true]);
    expect(side.log.match(/between|deployed/g)).toEqual(['between']);
  });

  test('a quarantined failure lets the command go on, and no other does', async () => {
    const cwd = project(SHOP);
    const command = 'rspec --failure-exit-code 7 && echo next';
    const excused = await attached(cwd, command, { env: BREAK, excuses });
    expect([excused.code, excused.excusedCode]).toEqual([0, 7]);
    expect(excused.log).not.toContain('hooks.rb');
    expect((await attached(cwd, command, { env: BREAK, excuses: () => false })).code).toBe(7);
  });

  test('a quarantined failure hides neither low coverage nor an error outside it', async () => {
    const cwd = project(SHOP);
    const env = { ...BREAK, COVERAGE: '1' };
    const low = await attached(cwd, 'rspec spec/a_spec.rb:2', { env, excuses });
    expect([low.code, low.log]).toEqual([2, expect.stringContaining('minimum coverage')]);
    write(cwd, spec("after(:context) { raise 'boom' }\nit('b') { raise }"));
    expect((await attached(cwd, 'rspec', { excuses })).code).toBe(1);
  });

  test('an RSpec whose helper does not load still counts as a start', async () => {
    const cwd = project(spec("it('b') {}"));
    const command = 'rspec -r missing || rspec && echo deployed';
    const side = await attached(cwd, command, { stopAfter: (await attached(cwd, command)).starts });
    expect([side.code, side.stopped]).toEqual([1, true]);
  });

  test('lists the loaded files when asked to', async () => {
    const cwd = realpathSync(project(SHOP));
    const { loaded } = await attached(cwd, 'rspec spec/a_spec.rb', { listLoaded: true });
    expect(loaded.filter((file) => file.startsWith(cwd)).sort()).toEqual(
      ['lib/cart.rb', 'spec/a_spec.rb', 'spec/spec_helper.rb'].map((file) => path.join(cwd, file)),
    );
    expect(loaded.filter((file) => !path.isAbsolute(file))).toEqual([]);
  });
});

describe('bad input', () => {
  test.each([
    ['a closing hook', spec("after(:context) { raise 'boom' }\nit('b') {}"), true],
    ['a spec file', spec("raise 'boom'"), false],
    ['the helper', { ...SHOP, 'spec/spec_helper.rb': "raise 'boom'" }, false],
  ])('an error in %s is outside the tests', async (_, files, complete) => {
    const { run } = await expectUnchanged(project(files), 'rspec');
    expect([...run.failures.values()].map(({ kind }) => kind)).toEqual(['outside']);
    expect(run.complete).toBe(complete);
  });

  test.each([
    ["it('b') { exit 0 }", ''],
    ["it('b') {}; after(:context) { exit 0 }", ''],
    ["it('b') { Process.kill(:KILL, $$) }", '|| true'],
    ["it('b') { raise }; it('c') {}", '--fail-fast'],
  ])('%s %s leaves the run incomplete', async (body, rest) => {
    expect((await attached(project(spec(body)), `rspec ${rest}`)).run.complete).toBe(false);
  });

  test('an RSpec that a test starts is neither reported nor filtered', async () => {
    const cwd = project({
      ...SHOP,
      ...spec(`it('b') do
        expect(ENV['SPEC_OPTS']).to eq '--no-color'
        expect(Bundler.with_original_env { \`rspec inner.rb\` }).to include '1 failure'
        inner = RSpec.describe('inner') { it('d') { raise } }
        RSpec.world.example_groups.delete(inner).run(RSpec::Core::Reporter.new(RSpec.configuration))
      end`),
      'inner.rb': "RSpec.describe('inner') { it('c') { raise } }",
    });
    const selection = { files: [path.join(cwd, 'spec/a_spec.rb')] };
    const env = { SPEC_OPTS: '--no-color' };
    const { outcomes } = await attached(cwd, 'bundle exec rspec', { env, selection });
    expect(outcomes).toEqual({ 'spec/a_spec.rb › a b': 'passed' });
  });

  test('a plug-in that throws leaves the run alone', async () => {
    const cwd = project(spec("it('b') { |e| def e.id; raise 'no id'; end }"));
    const run = await expectUnchanged(cwd, 'rspec');
    expect([run.code, run.run]).toEqual([0, undefined]);
    expect(run.notices.join()).toContain('no id');
  });

  test('listing, and a wrapper that overwrites the environment, report nothing', async () => {
    const command = 'rspec --dry-run; rspec -v; SPEC_OPTS= rspec; BINARY_GATE_AUTO= rspec';
    const run = await attached(project(SHOP), command);
    expect([run.code, run.runners]).toEqual([0, []]);
  });
});
