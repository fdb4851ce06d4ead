import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { action } from '../support/entries.js';
import { folder, ROOT } from '../support/files.js';
import { jobEnvironment } from './machine.js';

const IGNORE = { '.gitignore': '__pycache__\n', 'package.json': '{}' };
const DIAGNOSE = { diagnose: '5m', 'rerun-when': 'always', reruns: 2 };

function gate(base, change, inputs) {
  const pull = pullRequestClone({ ...IGNORE, ...base }, { notes: '', ...change });
  const env = jobEnvironment(pull.env);
  env.PATH = `${ROOT}/node_modules/.bin${path.delimiter}${env.PATH}`;
  return action({ 'test-runner': 'auto', ...inputs }, { ...pull, env });
}

/** One failure, with the file that brought it. */
function expectOneRegression({ outputs, result }, culprit) {
  expect([outputs.status, outputs.flaky, result.tests.failed, result.tests.flaky]).toEqual([
    'REGRESSION',
    'false',
    1,
    0,
  ]);
  expect(result.explanations).toMatchObject([{ cause: 'CHANGE', culprits: [culprit] }]);
}

describe('a title that holds the time', () => {
  const price = (value) => ({ 'price.js': `module.exports = ${value};` });
  const timed = (condition) => ({
    'test/a.js': `it('holds at ' + new Date().toISOString(), () => require('assert').ok(${condition}, 'wrong'));\nit('other', () => {});`,
  });
  const costs = (value) => timed(`require('../price') === ${value}`);

  test.concurrent('fails as one test', async () => {
    const run = await gate({ ...price(1), ...costs(1) }, price(2), {
      ...DIAGNOSE,
      command: 'mocha',
    });
    expectOneRegression(run, 'price.js');
    expect(run.result.tests.command).toBeNull();
  });

  test.concurrent('flakes as one', async () => {
    const run = await gate(
      timed(`process.env.BINARY_GATE_ATTEMPT !== '1'`),
      {},
      { command: 'mocha', 'rerun-when': 'always', 'on-flaky': 'warn' },
    );
    expect([run.verdict, run.result.tests.findings.map(({ diagnosis }) => diagnosis)]).toEqual([
      'FAILED_FLAKY_TEST passed ADVANCE',
      ['flaky'],
    ]);
  });

  test.concurrent('proves a change', async () => {
    const run = await gate(
      { ...price(1), ...costs(1) },
      { ...price(2), ...costs(2) },
      { command: 'mocha', 'tests-first': true },
    );
    expect([run.verdict, run.result.checks.testsFirst.outcome]).toEqual([
      'GREEN passed ADVANCE',
      'proved',
    ]);
  });
});

describe('rows that come in another order each time hold one regression', () => {
  test.concurrent('in pytest', async () => {
    const tests = `import os, pytest, shop
turn = int(os.environ['BINARY_GATE_ATTEMPT'])
@pytest.mark.parametrize('row', [((n + turn) % 4,) for n in range(4)])
def test_row(row): assert row[0] != shop.bad\n`;
    const run = await gate(
      { 'test_x.py': tests, 'shop.py': 'bad = None\n' },
      { 'shop.py': 'bad = 2\n' },
      { ...DIAGNOSE, command: 'pytest' },
    );
    expectOneRegression(run, 'shop.py');
  });

  test.concurrent('in Go', async () => {
    const tests = `package shop
import ("os"; "strconv"; "testing")
func TestRows(t *testing.T) {
  turn, _ := strconv.Atoi(os.Getenv("BINARY_GATE_ATTEMPT"))
  for n := 0; n < 4; n++ {
    t.Run("", func(t *testing.T) { if (n + turn) % 4 == Bad { t.Error("wrong") } })
  }
}\n`;
    const bad = (value) => ({ 'shop.go': `package shop\nconst Bad = ${value}\n` });
    const base = { 'go.mod': 'module shop\ngo 1.22\n', 'shop_test.go': tests, ...bad(9) };
    expectOneRegression(
      await gate(base, bad(2), { ...DIAGNOSE, command: 'go test ./...' }),
      'shop.go',
    );
  });
});

test.concurrent.each([
  ['a', ''],
  ['b', 'def test_other(): pass'],
  ['z', ''],
])('test_%s.py, which pollutes on import, is named', async (letter, more) => {
  const polluter = `import os\nos.environ['DIRT'] = '1'\ndef test_empty(): pass\n${more}\n`;
  const { result } = await gate(
    { 'test_m.py': `import os\ndef test_clean(): assert not os.getenv('DIRT')\n` },
    { [`test_${letter}.py`]: polluter },
    { ...DIAGNOSE, command: 'pytest' },
  );
  expect(result.explanations).toMatchObject([
    { cause: 'CHANGE', polluters: [`test_${letter}.py`] },
  ]);
});

test.concurrent('a flake that needs an earlier test is not laid on the change', async () => {
  const once = path.join(folder(), 'once');
  const tests = `import os
ready = []
def test_sets_up(): ready.append(1)
def test_x():
    lucky = os.path.exists('${once}')
    open('${once}', 'w').close()
    if not (ready and lucky): raise ValueError('not ready')\n`;
  const { result } = await gate({ 'test_x.py': tests }, {}, { ...DIAGNOSE, command: 'pytest' });
  expect(result.explanations).toMatchObject([{ cause: 'FLAKE', culprits: [] }]);
});
