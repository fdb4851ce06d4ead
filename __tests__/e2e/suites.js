// One suite for each runner, each with three tests. `bystander` passes. The oddly named one fails
// in the first attempt or, if SCENARIO is `ordered`, whenever `bystander` ran in the same attempt.
// `broken` fails if SCENARIO is `broken`. Files in STATE count the runs of the first two.

const ODD = `it's "odd" (a+b)* $(x) a|b <b> é`;
const QUOTED = JSON.stringify(ODD);

const javascript = (header) => `${header}
const { SCENARIO, STATE, BINARY_GATE_ATTEMPT: attempt } = process.env;
const note = (name) => fs.appendFileSync(STATE + '/' + name, 'x');
describe('group', () => {
  it('bystander', () => { note('bystander'); note('ran' + attempt); });
  it(${QUOTED}, () => {
    note('flaky');
    if (SCENARIO === 'ordered' ? fs.existsSync(STATE + '/ran' + attempt) : attempt === '1') throw new Error('flake');
  });
  it('broken', () => {
    if (SCENARIO === 'broken') throw new Error('boom');
  });
});
`;

function npmSuite(script, header, joint, prefix = 'test/a.test.js') {
  const manifest = {
    scripts: { test: script },
    type: header.includes('import') ? 'module' : 'commonjs',
  };
  return {
    files: { 'package.json': JSON.stringify(manifest), 'test/a.test.js': javascript(header) },
    flaky: `${prefix} › group${joint}${ODD}`,
    broken: `${prefix} › group${joint}broken`,
    place: { file: 'test/a.test.js', line: '11' },
  };
}

const REQUIRE = "const fs = require('fs');";
const IMPORT = "import fs from 'node:fs';";

const PYTHON = `import os, pytest
scenario, state, attempt = (os.environ.get(name, '') for name in ('SCENARIO', 'STATE', 'BINARY_GATE_ATTEMPT'))
def note(name):
    with open(f'{state}/{name}', 'a') as file: file.write('x')
class TestGroup:
    def test_bystander(self): note('bystander'); note('ran' + attempt)
    @pytest.mark.parametrize('name', [${QUOTED}])
    def test_odd(self, name):
        note('flaky')
        assert not (os.path.exists(f'{state}/ran{attempt}') if scenario == 'ordered' else attempt == '1')
    def test_broken(self): assert scenario != 'broken'
`;

const GO = `package a
import ("os"; "testing")
var scenario, state, attempt = os.Getenv("SCENARIO"), os.Getenv("STATE"), os.Getenv("BINARY_GATE_ATTEMPT")
func note(name string) { f, _ := os.OpenFile(state+"/"+name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); f.WriteString("x") }
func TestGroup(t *testing.T) {
  t.Run("bystander", func(t *testing.T) { note("bystander"); note("ran" + attempt) })
  t.Run(${QUOTED}, func(t *testing.T) {
    note("flaky"); _, err := os.Stat(state + "/ran" + attempt)
    if scenario == "ordered" && err == nil || scenario != "ordered" && attempt == "1" { t.Fatal("flake") }
  })
  t.Run("broken", func(t *testing.T) { if scenario == "broken" { t.Fatal("boom") } })
}
`;

const RUST = `#![cfg(test)]
use std::{fs::OpenOptions, io::Write, path::Path};
fn var(name: &str) -> String { std::env::var(name).unwrap_or_default() }
fn ran() -> String { format!("ran{}", var("BINARY_GATE_ATTEMPT")) }
fn note(name: &str) { OpenOptions::new().append(true).create(true).open(Path::new(&var("STATE")).join(name)).unwrap().write_all(b"x").unwrap() }
#[test] fn a_bystander() { note("bystander"); note(&ran()) }
#[test] fn odd_é() {
  note("flaky");
  assert!(!if var("SCENARIO") == "ordered" { Path::new(&var("STATE")).join(ran()).exists() } else { ran() == "ran1" })
}
#[test] fn broken() { assert!(var("SCENARIO") != "broken") }
`;

const RUBY = `scenario, state, attempt = ENV.values_at('SCENARIO', 'STATE', 'BINARY_GATE_ATTEMPT')
note = ->(name) { File.write("#{state}/#{name}", 'x', mode: 'a') }
RSpec.describe 'group' do
  it('bystander') { note['bystander']; note["ran#{attempt}"] }
  it(${QUOTED}) do
    note['flaky']
    raise 'flake' if scenario == 'ordered' ? File.exist?("#{state}/ran#{attempt}") : attempt == '1'
  end
  it('broken') { raise 'boom' if scenario == 'broken' }
end
`;

const PHP = `<?php namespace Shop;
function note($name) { file_put_contents(getenv('STATE') . "/$name", 'x', FILE_APPEND); }
function ran() { return 'ran' . getenv('BINARY_GATE_ATTEMPT'); }
class ATest extends \\PHPUnit\\Framework\\TestCase {
  function testBystander() { note('bystander'); note(ran()); $this->assertTrue(true); }
  static function names() { return [${QUOTED} => [1]]; }
  /** @dataProvider names */
  function testOdd() { note('flaky');
    $this->assertFalse(getenv('SCENARIO') == 'ordered' ? file_exists(getenv('STATE') . '/' . ran()) : ran() == 'ran1'); }
  function testBroken() { $this->assertNotEquals('broken', getenv('SCENARIO')); }
}
`;

export const SUITES = {
  jest: npmSuite('jest', REQUIRE, ' '),
  vitest: npmSuite('vitest run', `${IMPORT} import { describe, it } from 'vitest';`, ' > '),
  mocha: npmSuite('mocha', REQUIRE, ' '),
  node: npmSuite('', `${IMPORT} import { describe, it } from 'node:test';`, ' > '),
  playwright: npmSuite(
    'playwright test',
    `${REQUIRE} const { test: it } = require('@playwright/test'); const describe = (name, body) => it.describe(name, { tag: '@ui' }, body);`,
    ' › ',
  ),
  pytest: {
    files: { 'tests/test_a.py': PYTHON },
    flaky: `tests.test_a.TestGroup › test_odd[${ODD.replace('é', '\\xe9')}]`,
    broken: 'tests.test_a.TestGroup › test_broken',
    place: { file: 'tests/test_a.py', line: '11' },
  },
  go: {
    files: {
      'go.mod': 'module example.com/shop\n\ngo 1.22\n',
      'a/a_test.go': GO,
      'b/a_test.go': 'package b\n',
    },
    flaky: `example.com/shop/a › TestGroup/${ODD.replaceAll(' ', '_')}`,
    broken: 'example.com/shop/a › TestGroup/broken',
    place: { file: 'a/a_test.go', line: '11' },
  },
  nextest: {
    files: {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      '.config/nextest.toml':
        '[profile.default]\ntest-threads = 1\n[profile.default.junit]\npath = "junit.xml"\n',
      'src/lib.rs': RUST,
    },
    flaky: 'shop › odd_é',
    broken: 'shop › broken',
    place: { file: 'src/lib.rs', line: '11' },
  },
  rspec: {
    files: { 'spec/a_spec.rb': RUBY },
    adapt: (command) => command.replace('bundle exec ', ''),
    flaky: `spec/a_spec.rb › group ${ODD}`,
    broken: 'spec/a_spec.rb › group broken',
    place: { file: 'spec/a_spec.rb', line: '9' },
  },
  phpunit: {
    files: {
      'phpunit.xml':
        '<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
      'tests/ATest.php': PHP,
    },
    adapt: (command) => command.replace('vendor/bin/', ''),
    flaky: `Shop\\ATest › testOdd with data set "${ODD}"`,
    broken: 'Shop\\ATest › testBroken',
    place: { file: 'tests/ATest.php', line: '10' },
  },
};
