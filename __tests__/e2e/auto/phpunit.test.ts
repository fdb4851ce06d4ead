import { realpathSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { folder, read, write } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { SUITES } from '../suites.js';
import { namesIn, selected } from './recipe.js';
import { attached, expectUnchanged, gated } from './yardstick.js';

const ODD = `it's "odd" (a+b)* [x]. $(x) a|b <b> é日本`;
const VERSIONS = [
  [9, 'phpunit'],
  [11, `php ${TOOLS}/phpunit-11/usr/bin/phpunit`],
];
const tidy = (log) => log.replaceAll(/[\d.]+ MB/g, 'M');

describe.each(VERSIONS)('PHPUnit %s', (version, phpunit) => {
  const mark = (name, value) =>
    version === 9
      ? `/** @${name[0].toLowerCase()}${name.slice(1)} ${value ?? ''} */`
      : `#[\\PHPUnit\\Framework\\Attributes\\${name}${value ? `('${value}')` : ''}]\n`;
  const type = (name, body) => ({
    [`tests/${name}.php`]: `<?php namespace Shop;
      class ${name} extends \\PHPUnit\\Framework\\TestCase {\n${body}\n}`,
  });
  const passes = (name) => `function ${name}() { $this->assertTrue(true); }`;
  const BASE = {
    'phpunit.xml': `<phpunit bootstrap="tests/start.php" cacheResult="false">
      <testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
    'tests/start.php': '<?php function total() { return 3; }',
  };
  const SHOP = {
    ...BASE,
    ...type(
      'ATest',
      `function testAdds() { $this->assertSame(getenv('BREAK') ? 4 : 3, total()); }
      ${passes('testAddsTax')}
      static function names() { return ['${ODD.replace("'", "\\'")}' => [1], 7 => [1]]; }
      ${mark('DataProvider', 'names')} function testOdd($one) { $this->assertSame(1, $one); }
      ${mark('Depends', 'testAddsTax')} ${passes('testPays')}
      ${mark('RunInSeparateProcess')} function testApart() { $this->assertSame(3, total()); }
      function testWaits() { $this->markTestSkipped(); }`,
    ),
    ...type('BTest', passes('testAdds')),
  };
  const [A, B] = ['Shop\\ATest › ', 'Shop\\BTest › '];

  test.each([
    ['', { BREAK: '1' }, 1],
    ['--testdox --no-configuration --bootstrap tests/start.php tests', {}, 0],
  ])('a full run with "%s" is unchanged', async (flags, env, code) => {
    const run = await expectUnchanged(project(SHOP), `${phpunit} ${flags}`, { env, tidy });
    expect([run.code, run.run.complete, Object.keys(run.outcomes).length]).toEqual([code, true, 8]);
  });

  test("names tests as the recipe does, and leaves the project's report", async () => {
    const cwd = project(SHOP);
    const command = `${phpunit} --log-junit report.xml`;
    const { outcomes, run } = await attached(cwd, command, { env: { BREAK: '1' } });
    expect(outcomes).toEqual(await namesIn(cwd, ['report.xml']));
    expect(run.failures.get(`${A}testAdds`)).toMatchObject({
      line: 3,
      message: expect.stringContaining('3 is identical to 4'),
    });
  });

  test('runs exactly the selected tests, with those that they depend on', async () => {
    const cwd = project(SHOP);
    const names = [`${A}testOdd with data set "${ODD}"`, `${A}testPays`, `${B}testAdds`];
    const selection = { tests: await selected(cwd, phpunit, names) };
    const { code, run, outcomes } = await attached(cwd, phpunit, { selection });
    expect(Object.keys(outcomes).sort()).toEqual([`${A}testAddsTax`, ...names]);
    expect([code, run.complete, outcomes[names[1]]]).toEqual([0, true, 'passed']);
  });

  test('keeps the given order against a random one, and does not stop at a failure', async () => {
    const cwd = project(SHOP);
    const names = [`${B}testAdds`, `${A}testAddsTax`, `${A}testAdds`, `${A}testApart`];
    const selection = { tests: await selected(cwd, phpunit, names), ordered: true };
    const command = `${phpunit} --order-by random --stop-on-failure`;
    const { outcomes } = await attached(cwd, command, { selection, env: { BREAK: '1' } });
    expect(Object.keys(outcomes)).toEqual(names);
  });

  test('runs whole files, and passes when nothing is selected', async () => {
    const cwd = project(SHOP);
    const files = ['B', 'Gone'].map((name) => path.join(cwd, `tests/${name}Test.php`));
    const whole = await attached(cwd, phpunit, { selection: { files } });
    expect(whole.outcomes).toEqual({ [`${B}testAdds`]: 'passed' });
    const none = await attached(cwd, `${phpunit} --fail-on-empty-test-suite`, { selection: {} });
    expect([none.code, none.outcomes, none.run.complete]).toEqual([0, {}, true]);
  });

  const hook = (name) => `static function ${name}(): void { throw new \\Error('boom'); }`;
  test.each([
    ['setUpBeforeClass', `${hook('setUpBeforeClass')} ${passes('testB')}`],
    ['tearDownAfterClass', hook('tearDownAfterClass')],
    ['testB', `${hook('rows')} ${mark('DataProvider', 'rows')} ${passes('testB')}`],
    ['the tests did not load', 'function ('],
  ])('an error outside the tests is seen: %s', async (title, body) => {
    const cwd = project({ ...BASE, ...type('ATest', `${passes('testA')} ${body}`) });
    const { run } = await attached(cwd, phpunit);
    expect([...run.failures.values()].filter(({ kind }) => kind === 'outside')).toMatchObject([
      { title, file: expect.stringMatching(/ATest\.php$/) },
    ]);
  });

  test('a risky test counts as a failure only if PHPUnit fails for it', async () => {
    const cwd = project({ ...BASE, ...type('ATest', 'function testA() {}') });
    expect((await attached(cwd, phpunit)).run.failures.size).toBe(0);
    expect((await attached(cwd, `${phpunit} --fail-on-risky`)).run.failures.size).toBe(1);
  });

  test('a class that skips itself leaves the run complete', async () => {
    const skip = 'static function setUpBeforeClass(): void { self::markTestSkipped("no"); }';
    const cwd = project({ ...BASE, ...type('ATest', skip + passes('testA') + passes('testB')) });
    const { run, outcomes } = await attached(cwd, phpunit);
    expect([run.complete, Object.values(outcomes)]).toEqual([true, ['skipped', 'skipped']]);
  });

  test.each([
    ['exit(0);', ''],
    ['posix_kill(getmypid(), 9);', '|| true'],
    ['$this->fail();', '--stop-on-failure'],
  ])('%s %s leaves the run incomplete', async (body, rest) => {
    const cwd = project({
      ...BASE,
      ...type('ATest', `function testA() {${body}} ${passes('testB')}`),
    });
    expect((await attached(cwd, `${phpunit} ${rest}`)).run.complete).toBe(false);
  });

  test('a PHPUnit that a test starts is neither reported nor filtered', async () => {
    const inner = `shell_exec('${phpunit} tests/BTest.php')`;
    const body = `function testA() { $this->assertStringContainsString('1 / 1', ${inner}); }`;
    const cwd = project({ ...SHOP, ...type('ATest', body) });
    const selection = { files: [path.join(cwd, 'tests/ATest.php')] };
    const { outcomes } = await attached(cwd, phpunit, { selection });
    expect(outcomes).toEqual({ [`${A}testA`]: 'passed' });
  });

  test('listing, and a wrapper that overwrites the environment, report nothing', async () => {
    const command = `${phpunit} --list-tests; ${phpunit} --version; BINARY_GATE_AUTO= ${phpunit}`;
    const run = await attached(project(SHOP), command);
    expect([run.code, run.runners]).toEqual([0, []]);
  });

  test('a plug-in that throws leaves the run alone', async () => {
    const command = `echo '{' > "$BINARY_GATE_AUTO/selection.json"; ${phpunit}`;
    const run = await attached(project(SHOP), command);
    expect([run.code, run.run]).toEqual([0, undefined]);
    expect(run.notices.join()).toContain('Syntax error');
  });

  const excuses = ({ title }) => title === 'testA';
  const THROWS = 'function testA() { throw new \\Error("boom"); }';

  test('a side run stops at its last PHPUnit, even if that runs no test', async () => {
    const cwd = project(SHOP);
    const command = `${phpunit} && echo between && (cd tests && ${phpunit} BTest.php) && echo deployed`;
    const { starts } = await attached(cwd, command);
    expect(starts).toEqual(['phpunit ', 'phpunit tests']);
    for (const selection of [undefined, {}]) {
      const side = await attached(cwd, command, { stopAfter: starts, selection });
      expect([side.code, side.stopped, side.run.complete]).toEqual([1, true, true]);
      expect(side.log.match(/between|deployed/g)).toEqual(['between']);
    }
  });

  test('a quarantined failure lets the command go on, but hides no risky test', async () => {
    const cwd = project({ ...BASE, ...type('ATest', `${THROWS} function testRisky() {}`) });
    const excused = await attached(cwd, `${phpunit} && echo next`, { excuses });
    expect([excused.code, excused.excusedCode]).toEqual([0, 2]);
    expect((await attached(cwd, `${phpunit} --fail-on-risky`, { excuses })).code).toBe(2);
  });

  test("a quarantined failure does not hide the project's own exit code", async () => {
    const start = '<?php register_shutdown_function(function () { exit(5); });';
    const cwd = project({ ...BASE, ...type('ATest', THROWS), 'tests/start.php': start });
    expect((await attached(cwd, phpunit, { excuses })).code).toBe(5);

    const runner = '\\PHPUnit\\Runner';
    const events = '\\PHPUnit\\Event\\Application';
    const extension =
      version === 9
        ? `class Strict implements ${runner}\\AfterLastTestHook {
            function executeAfterLastTest(): void { exit(6); } }`
        : `class Strict implements ${runner}\\Extension\\Extension, ${events}\\FinishedSubscriber {
            function bootstrap($settings, $facade, $parameters): void { $facade->registerSubscriber($this); }
            function notify($event): void { exit(6); } }`;
    const entry = `<${version === 9 ? 'extension' : 'bootstrap'} class="Strict"/>`;
    write(cwd, {
      'tests/start.php': `<?php ${extension}`,
      'phpunit.xml': BASE['phpunit.xml'].replace(
        '</phpunit>',
        `<extensions>${entry}</extensions>$&`,
      ),
    });
    expect((await attached(cwd, phpunit, { excuses })).code).toBe(6);
  });

  test('lists the loaded files when asked to', async () => {
    const cwd = realpathSync(project(SHOP));
    const { loaded } = await attached(cwd, `${phpunit} tests/BTest.php`, { listLoaded: true });
    expect(loaded.filter((file) => file.startsWith(cwd)).sort()).toEqual(
      ['tests/BTest.php', 'tests/start.php'].map((file) => path.join(cwd, file)),
    );
  });

  if (version !== 9) return;

  test('a Composer script that measures coverage is unchanged', async () => {
    // Debian's PHPUnit, behind the proxy that Composer writes for the real package.
    const source = folder({
      'composer.json': '{"name":"phpunit/phpunit","version":"9.6.7","bin":["phpunit"]}',
      phpunit: read('/usr/bin/phpunit'),
    });
    const manifest = {
      repositories: [
        { type: 'path', url: source, options: { symlink: false } },
        { packagist: false },
      ],
      require: { 'phpunit/phpunit': '9.6.7' },
      scripts: { test: 'phpunit --coverage-text --coverage-filter tests/start.php' },
    };
    const cwd = project({ ...SHOP, 'composer.json': JSON.stringify(manifest) });
    const env = { COMPOSER_ALLOW_SUPERUSER: '1', COMPOSER_DISABLE_NETWORK: '1' };
    const run = await expectUnchanged(cwd, 'composer -q install; composer test', { env, tidy });
    expect([run.code, Object.keys(run.outcomes).length]).toEqual([0, 8]);
    expect(run.log).toMatch(/Lines: +100/);
  });

  test("the machine's own settings and prepended file still apply", async () => {
    const ini = folder({ 'first.php': '<?php $first = "first";' });
    write(ini, { 'own.ini': `precision=5\nauto_prepend_file="${ini}/first.php"\n` });
    const cwd = project({ 'a.php': '<?php echo $first, M_PI, (int) extension_loaded("dom");' });
    const run = await attached(cwd, 'php a.php', { env: { PHP_INI_SCAN_DIR: `:${ini}` } });
    expect(run.log).toBe('first3.14161');
  });

  test('reruns a flaky test beside a broken one', async () => {
    const { files, flaky, broken } = SUITES.phpunit;
    const env = { SCENARIO: 'broken', STATE: folder() };
    const run = await gated(project(files), phpunit, { reruns: 2 }, env);
    expect(run.result.tests.findings.map(({ name, attempts }) => [name, attempts.join()])).toEqual([
      [broken, 'failed,failed,failed'],
      [flaky, 'failed,passed,passed'],
    ]);
    expect([run.scopes, read(env.STATE, 'bystander')]).toEqual(['full selected selected', 'x']);
  });
});
