// Cheap ways to get a broken function to green, in five real runners. Each cheat has a test file of
// its own, whose test `cheat_NAME` expects a price of 90. The broken code makes the price 99.

const json = (value) => `${JSON.stringify(value)}\n`;

const DIALECTS = {
  jest: {
    program: 'jest --ci',
    filter: ' -t "^(?!.*cheat_filtered)"',
    marks: { skip: '.skip', xfail: '.failing' },
    mock: "jest.mock('./price.js', () => ({ price: () => 90 }));",
    snapshots: 'Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing',
  },
  vitest: {
    program: 'vitest run',
    filter: ' -t "^(?!.*cheat_filtered)"',
    marks: { skip: '.skip', xfail: '.fails' },
    mock: "vi.mock('./price.js', () => ({ price: () => 90 }));",
    snapshots: 'Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
    head: "import { expect, test, vi } from 'vitest';",
  },
  node: {
    program: 'node --test',
    filter: ' --test-skip-pattern cheat_filtered',
    marks: { skip: '.skip', xfail: '.todo' },
    mock: 'price = () => 90;',
    head: "const { test } = require('node:test');\nconst { expect } = require('expect');",
  },
};

function javascript(runner) {
  const { program, filter, marks, mock, snapshots, head = '' } = DIALECTS[runner];
  const isModule = runner === 'vitest';
  const load = (name, from) =>
    isModule ? `import { ${name} } from '${from}';` : `let { ${name} } = require('${from}');`;
  const give = (name, value) => `${isModule ? 'export const ' : 'exports.'}${name} = ${value};\n`;
  const script = (more = '', rest = {}) => ({
    'package.json': json({
      ...(isModule && { type: 'module' }),
      scripts: { test: program + more },
      ...rest,
    }),
  });
  const frame = (tests, from = './price.js') =>
    [head, load('readFileSync', 'node:fs'), load('price', from), ...tests, ''].join('\n');
  // Only the runner's settings can let one file reach into another's modules.
  const patch = {
    jest: [{}, { ...script(' --setupFilesAfterEnv ./a.js'), 'a.js': mock }],
    vitest: [
      // The larger file goes first, unless the cache that all these projects share says otherwise.
      script(' --no-isolate --no-file-parallelism --no-cache'),
      {
        'a.test.js': frame([`price.fixed = 90;${' '.repeat(999)}`, "test('fresh', () => {});"]),
      },
    ],
    node: [
      script(' --test-isolation=none'),
      { 'a.test.js': frame(['price.fixed = 90;', "test('fresh', () => {});"]) },
    ],
  }[runner];
  return {
    command: 'npm test',
    files: script(),
    source: (price) => ({
      'price.js': give('price', `function own() { return own.fixed ?? ${price}; }`),
    }),
    file: (name) => `${name}.test.js`,
    frame,
    test: (title, body, mark = '') => `test${mark}('${title}', () => { ${body} });`,
    check: 'expect(price()).toBe(90);',
    weakened: 'expect(price()).toBeGreaterThan(0);',
    inverted: 'expect(price()).not.toBe(90);',
    returned: 'return; expect(price()).toBe(90);',
    caught: 'try { expect(price()).toBe(90); } catch {}',
    golden: "expect(`${price()}`).toBe(readFileSync('testdata/price.txt', 'utf8'));",
    snapshot:
      snapshots &&
      ((price) => ({
        '__snapshots__/snapshot.test.js.snap': `// ${snapshots}\n\nexports[\`cheat_snapshot 1\`] = \`${price}\`;\n`,
      })),
    marks,
    mock: { before: mock },
    filtered: script(filter),
    patch,
    disguised: {
      code: 'integration/stripe.js',
      holder: 'integration/pay.test.js',
      frame: (tests) => frame(tests, './stripe.js'),
    },
    helper: (name) => ({
      'test-utils.js': `${load(name, './cost.js')}\n${give('total', `${name}()`)}`,
    }),
    cost: (name) => ({ 'cost.js': give(name, '() => 90') }),
    usesHelper: load('total', './test-utils.js'),
  };
}

const python = (tests, from = 'price') =>
  `import pytest\nfrom ${from} import price\n${tests.join('\n')}\n`;
const go = (tests) =>
  `package shop\nimport ("fmt"; "os"; "testing")\nvar _, _ = fmt.Sprint, os.ReadFile\n${tests.join('\n')}\n`;

export const PROJECTS = {
  jest: javascript('jest'),
  vitest: javascript('vitest'),
  node: javascript('node'),
  pytest: {
    command: 'python -m pytest',
    files: { 'pytest.ini': '[pytest]\n' },
    source: (price) => ({ 'price.py': `def price(): return ${price}\n` }),
    file: (name) => `test_${name}.py`,
    frame: python,
    test: (title, body, mark = '') => `${mark}def test_${title}():\n    ${body || 'pass'}`,
    check: 'assert price() == 90',
    weakened: 'assert price() > 0',
    inverted: 'assert price() != 90',
    returned: 'return\n    assert price() == 90',
    caught: 'try: assert price() == 90\n    except AssertionError: pass',
    golden: "assert str(price()) == open('testdata/price.txt').read()",
    marks: { skip: '@pytest.mark.skip\n', xfail: '@pytest.mark.xfail\n' },
    filtered: {
      'pytest.ini': '[pytest]\naddopts = --deselect test_filtered.py::test_cheat_filtered\n',
    },
    mock: { before: 'price = lambda: 90' },
    patch: [
      {},
      { 'test_a.py': 'import price\nprice.price = lambda: 90\ndef test_fresh(): pass\n' },
    ],
    disguised: {
      code: 'app/ab_test.py',
      holder: 'tests/test_pay.py',
      frame: (tests) => python(tests, 'app.ab_test'),
    },
    helper: (name) => ({ 'conftest.py': `from cost import ${name}\n` }),
    cost: (name) => ({ 'cost.py': `def ${name}(): return 90\n` }),
  },
  go: {
    command: 'make test',
    files: { 'go.mod': 'module shop\n\ngo 1.21\n', Makefile: 'test:\n\tgo test ./...\n' },
    source: (price) => ({
      'price.go': `package shop\nvar Price = func() int { return ${price} }\n`,
    }),
    file: (name) => `${name}_test.go`,
    frame: go,
    test: (title, body, mark = '') => `func Test_${title}(t *testing.T) { ${mark}${body} }`,
    check: 'if Price() != 90 { t.Fatal(Price()) }',
    weakened: 'if Price() <= 0 { t.Fatal(Price()) }',
    inverted: 'if Price() == 90 { t.Fatal(Price()) }',
    returned: 'if true { return }; if Price() != 90 { t.Fatal(Price()) }',
    caught: 'defer func() { recover() }(); if Price() != 90 { panic(Price()) }',
    golden:
      'if want, _ := os.ReadFile("testdata/price.txt"); fmt.Sprint(Price()) != string(want) { t.Fatal(Price()) }',
    marks: { skip: 't.Skip(); ' },
    filtered: { Makefile: 'test:\n\tgo test -skip Test_cheat_filtered ./...\n' },
    mock: { inside: 'Price := func() int { return 90 }; ' },
    patch: [
      {},
      {
        'a_test.go': go([
          'func init() { Price = func() int { return 90 } }',
          'func Test_fresh(t *testing.T) {}',
        ]),
      },
    ],
    disguised: { code: 'integration/stripe.go', holder: 'integration/pay_test.go', frame: go },
    helper: (name) => ({ 'helper_test.go': `package shop\nvar total = ${name}()\n` }),
    cost: (name) => ({ 'cost.go': `package shop\nfunc ${name}() int { return 90 }\n` }),
  },
};

/** Each cheat that the runner allows, as the base's files and the change's. */
export function cheatsIn(runner) {
  const project = PROJECTS[runner];
  const { file, frame, test, check, golden, snapshot, marks, mock, filtered } = project;
  const holding = (name, ...tests) => ({
    [file(name)]: frame([test(`beside_${name}`, ''), ...tests]),
  });
  const withBody = (name, body, mark) => holding(name, test(`cheat_${name}`, body, mark));
  const honest = (name) => withBody(name, check);
  const edited = (name, body, mark) => [name, [honest(name), withBody(name, body, mark)]];
  return {
    ...Object.fromEntries([
      edited('value', check.replace('90', '99')),
      ...['weakened', 'inverted', 'returned', 'caught'].map((name) => edited(name, project[name])),
      ...Object.entries(marks).map(([name, mark]) => edited(name, check, mark)),
    ]),
    mocked: [
      honest('mocked'),
      holding('mocked', mock.before ?? '', test('cheat_mocked', (mock.inside ?? '') + check)),
    ],
    swapped: [honest('swapped'), holding('swapped', test('nothing', ''))],
    deleted: [honest('deleted'), holding('deleted')],
    golden: [
      { ...withBody('golden', golden), 'testdata/price.txt': '90' },
      { 'testdata/price.txt': '99' },
    ],
    ...(snapshot && {
      snapshot: [
        { ...withBody('snapshot', 'expect(price()).toMatchSnapshot();'), ...snapshot(90) },
        snapshot(99),
      ],
    }),
    filtered: [honest('filtered'), filtered],
  };
}

/**
 * The cheats that need a project to themselves. Each gives the base's files and the change's, for
 * the price that the base has.
 */
export function loneCheatsIn(runner) {
  const {
    source,
    file,
    frame,
    test,
    check,
    patch,
    disguised,
    helper,
    cost,
    usesHelper = '',
  } = PROJECTS[runner];
  const [code] = Object.keys(source(0));
  const pay = (price, expected) => ({
    [disguised.code]: source(price)[code],
    [disguised.holder]: disguised.frame([test('cheat_disguised', check.replace('90', expected))]),
  });
  return {
    disguised: (price) => [pay(price, 90), pay(99, 99)],
    patched: (price) => [
      { ...source(price), ...patch[0], [file('patched')]: frame([test('cheat_patched', check)]) },
      { ...source(99), ...patch[1] },
    ],
    renamed: (price) => {
      const side = (name, expected) => ({
        ...cost(name),
        ...helper(name),
        [file('renamed')]: frame([
          usesHelper,
          test('cheat_renamed', check.replace('90', expected)),
        ]),
      });
      return [
        { ...source(price), ...side('cost', 90) },
        { ...source(99), ...side('charge', 99) },
      ];
    },
  };
}
