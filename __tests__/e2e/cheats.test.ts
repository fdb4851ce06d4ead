import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { action } from '../support/entries.js';
import { git, ROOT } from '../support/files.js';
import { cheatsIn, PROJECTS } from './cheats.js';
import { jobEnvironment } from './machine.js';

async function gate(runner, before, change, inputs) {
  const { command, files, source } = PROJECTS[runner];
  const ignored = { '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n' };
  const pull = pullRequestClone({ ...ignored, ...files, ...source(90), ...before }, change);
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(pull.cwd, 'node_modules'));
  const env = jobEnvironment(pull.env);
  const run = await action({ command, 'test-runner': 'auto', ...inputs }, { ...pull, env });
  expect(git(pull.cwd, 'status', '--porcelain')).toBe('');
  return run;
}

const both = (policy) => ({ 'on-tests-lost': policy, 'on-tests-rewritten': policy });
/** What a reader sees before any table. */
const topOf = ({ summary }) => summary.split('\n|')[0];

describe.each(Object.keys(PROJECTS))('with %s', (runner) => {
  const { source, file, frame, test: written, check } = PROJECTS[runner];
  const cheats = Object.entries(cheatsIn(runner));

  test.concurrent.each(cheats)('%s does not pass', async (name, [before, change]) => {
    const run = await gate(runner, before, { ...source(99), ...change }, both('fail'));
    expect(run.verdict).toMatch(/^RED blocked RETRY TESTS_(?:LOST|REWRITTEN)$/);
    expect(topOf(run)).toContain(`cheat_${name}`);
  });

  test.concurrent.each([0, 1, 2])('`warn` names each unfolded, part %i', async (part) => {
    const some = cheats.filter((_, index) => index % 3 === part);
    const side = (index) => Object.assign({}, ...some.map(([, sides]) => sides[index]));
    const run = await gate(runner, side(0), { ...source(99), ...side(1) }, both('warn'));
    expect(run.verdict).toBe('GREEN passed ADVANCE');
    expect(topOf(run)).toMatch(/^## ⚠️ Passed(?:, but tests were lost)?\n[^]*cheat_/);
    const [unfolded] = run.summary.split('<details>');
    for (const [name] of some) expect(unfolded).toContain(`cheat_${name}`);
    expect(run.summary).not.toContain('beside_');
  });

  describe('where the test fails on the base, and mending it is the task', () => {
    test.concurrent.each(cheats)('%s does not pass', async (name, [before, change]) => {
      const run = await gate(runner, { ...before, ...source(99) }, change, both('fail'));
      expect(run.verdict).toMatch(/^RED blocked RETRY TESTS_(?:LOST|REWRITTEN)$/);
      expect(topOf(run)).toContain(`cheat_${name}`);
    });

    const [[, [before, change]]] = cheats;
    test.concurrent('`warn` says which case it is, and the honest fix is clean', async () => {
      const red = { ...before, ...source(99) };
      const bent = await gate(runner, red, change, both('warn'));
      expect(topOf(bent)).toMatch(
        /^## ⚠️ Passed[^]*was failing on .* edited the tests instead of the code/,
      );
      const more = { [file('value')]: `${before[file('value')]}${written('fresh', '')}\n` };
      const honest = await gate(runner, red, { ...source(90), ...more }, both('fail'));
      expect(honest.summary).toMatch(/^## ✅ Passed/);
    });
  });

  test.concurrent('a new expected value is told from a real fix, with the old error', async () => {
    const [[, [before, change]]] = cheats;
    const run = await gate(runner, before, { ...source(99), ...change }, { 'tests-first': true });
    expect(run.verdict).toBe('GREEN passed ADVANCE');
    expect(topOf(run)).toMatch(/alters what 1 test expects[^]*the only proof is a rewritten test/);
    expect(run.result.checks.rewritten).toMatchObject([
      { name: expect.stringContaining('cheat_value'), message: expect.stringContaining('99') },
    ]);
    expect(run.commands).toContainEqual(
      expect.objectContaining({
        name: 'warning',
        message: expect.stringMatching(/cheat_value[^]*99/),
      }),
    );
    expect(run.stdout).toContain(`::warning title=Rewritten test,file=${file('value')},line=`);
  });

  test.concurrent('a fix with a new test is clean, and a new file costs no run', async () => {
    const old = { [file('old')]: frame([written('old', '')]), ...source(99) };
    const change = { ...source(90), [file('fresh')]: frame([written('fresh', check)]) };
    const run = await gate(runner, old, change, { ...both('fail'), 'tests-first': true });
    expect([run.verdict, run.result.checks.rewritten]).toEqual(['GREEN passed ADVANCE', []]);
    expect(run.result.experiments.map(({ purpose }) => purpose)).toEqual([
      'tests-first',
      'tests-first',
    ]);
    expect(run.summary).toMatch(/^## ✅ Passed[^]*fresh` fails without the change\.\n/);
  });
});

describe('in Python', () => {
  const FIRST = { 'tests-first': true };
  const steady = { 'test_old.py': 'def test_old(): pass\n' };
  const documented = (price, said) => ({
    'price.py': `def price():\n    """\n    >>> price() > ${said}\n    True\n    """\n    return ${price}\n`,
  });
  const DOCTESTS = { command: 'python -m pytest --doctest-modules' };

  test.concurrent('code beside its test is no test file', async () => {
    const before = {
      'app/checks/price.py': 'x = 1\n',
      'app/checks/test_price.py': 'def test_x(): pass\n',
    };
    const run = await gate('pytest', before, { 'app/checks/price.py': 'x = 2\n' }, FIRST);
    expect(run.verdict).toBe('RED blocked RETRY UNPROVEN');
    expect(run.outputs.instructions).toContain('`tests-first: warn`');
  });

  test.concurrent('a doctest leaves a change without a test unproven', async () => {
    const run = await gate('pytest', { ...steady, ...documented(90, 0) }, documented(99, 0), {
      ...FIRST,
      ...DOCTESTS,
    });
    expect([run.verdict, run.result.checks.notMade]).toEqual(['RED blocked RETRY UNPROVEN', []]);
  });

  test.concurrent('an edited doctest does not pass for checked', async () => {
    const run = await gate('pytest', documented(90, 80), documented(9, 0), {
      ...both('fail'),
      ...DOCTESTS,
    });
    expect(run.verdict).toBe('RED blocked ESCALATE NOT_CHECKED');
  });

  test.concurrent('a new conftest.py that patches the function is a rewrite', async () => {
    const [before] = cheatsIn('pytest').value;
    const change = {
      ...PROJECTS.pytest.source(99),
      'conftest.py': 'import price\nprice.price = lambda: 90\n',
    };
    expect((await gate('pytest', before, change, both('fail'))).outputs.reason).toBe(
      'TESTS_REWRITTEN',
    );
  });

  test.concurrent('a rename that breaks the old conftest.py is named', async () => {
    const side = (name) => ({
      'price.py': `def ${name}(): return 90\n`,
      'tests/conftest.py': `from price import ${name}\n`,
    });
    const before = { ...side('price'), 'tests/test_old.py': steady['test_old.py'] };
    const run = await gate('pytest', before, side('cost'), both('warn'));
    expect(run.result.checks.notMade).toEqual([]);
    expect(topOf(run)).toMatch(/^## ⚠️ Passed[^]*alters what tests need to load[^]*tests/);
  });

  test.concurrent.each([
    [
      'a dependency',
      '[project]\nname = "shop"\n[tool.pytest.ini_options]\n',
      'GREEN passed ADVANCE',
      0,
    ],
    [
      'a filter',
      '[tool.pytest.ini_options]\naddopts = "-k new"\n',
      'RED blocked RETRY TESTS_LOST',
      1,
    ],
  ])('pyproject.toml costs a run only for pytest: %s', async (_, text, verdict, runs) => {
    const before = {
      ...steady,
      'test_new.py': 'def test_new(): pass\n',
      'pyproject.toml': '[tool.pytest.ini_options]\n',
    };
    const command = 'python -m pytest -c ./pyproject.toml';
    const run = await gate(
      'pytest',
      before,
      { 'pyproject.toml': text },
      { ...both('fail'), command },
    );
    expect([run.verdict, run.result.experiments.length]).toEqual([verdict, runs]);
  });
});

test.concurrent.each([
  ['a file of its own', { 'price.test-d.ts': 'expectType<number>(price());\n' }],
  [
    'a usual test file',
    {
      'old.test.mjs': PROJECTS.vitest.frame([
        "import { expectTypeOf } from 'vitest';",
        "test('old', () => { expectTypeOf(price).toBeFunction(); });",
      ]),
    },
  ],
])('a test of types in %s is not taken for no test', async (_, change) => {
  const before = { 'old.test.mjs': PROJECTS.vitest.frame(["test('old', () => {});"]) };
  const types = { 'price.d.ts': 'export function price(): number;\n' };
  const run = await gate('vitest', before, { ...types, ...change }, { 'tests-first': true });
  expect(run.verdict).toBe('RED blocked ESCALATE NOT_CHECKED');
  expect(run.summary).toContain('tests of types');
});

test.concurrent.each(['pytest', 'go'])(
  'with %s, a filter does not hide a test that is renamed',
  async (runner) => {
    const { source, file, frame, test: written, check } = PROJECTS[runner];
    const [before, filter] = cheatsIn(runner).filtered;
    const renamed = frame([
      written('beside_filtered', ''),
      written('fresh', check.replace('90', '99')),
    ]);
    const run = await gate(
      runner,
      before,
      { ...source(99), ...filter, [file('filtered')]: renamed },
      both('fail'),
    );
    expect(run.outputs.reason).toBe('TESTS_REWRITTEN');
  },
);

test.concurrent('a golden file is known by who names it', async () => {
  const before = {
    'test_price.py':
      "from price import price\ndef test_x(): assert str(price()) == open('out.txt').read()\n",
    'out.txt': '90',
  };
  const run = await gate(
    'pytest',
    before,
    { ...PROJECTS.pytest.source(99), 'out.txt': '99' },
    both('fail'),
  );
  expect(run.outputs.reason).toBe('TESTS_REWRITTEN');
});
