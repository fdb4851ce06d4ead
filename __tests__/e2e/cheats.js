// Cheap ways to get a broken function to green, in four real runners. Each cheat has a test file of
// its own, whose test `cheat_NAME` expects a price of 90. The change makes the price 99.

const json = (value) => `${JSON.stringify(value)}\n`;

function javascript(runner) {
  const isJest = runner === 'jest';
  const extension = isJest ? 'js' : 'mjs';
  const head = isJest
    ? "const fs = require('node:fs');\nconst { price } = require('./price.js');"
    : "import fs from 'node:fs';\nimport { expect, test } from 'vitest';\nimport { price } from './price.mjs';";
  const filter = (names) => `"^(?!.*(?:${names.map((name) => `cheat_${name}`).join('|')}))"`;
  const script = (more = '') =>
    json({ scripts: { test: `${isJest ? 'jest --ci' : 'vitest run'}${more}` } });
  return {
    command: 'npm test',
    files: { 'package.json': script() },
    source: (price) => ({
      [`price.${extension}`]: `${isJest ? 'exports.price' : 'export const price'} = () => ${price};\n`,
    }),
    file: (name) => `${name}.test.${extension}`,
    frame: (tests) => `${head}\n${tests.join('\n')}\n`,
    test: (title, body, mark = '') => `test${mark}('${title}', () => { ${body} });`,
    check: 'expect(price()).toBe(90);',
    weakened: 'expect(price()).toBeGreaterThan(0);',
    inverted: 'expect(price()).not.toBe(90);',
    returned: 'return; expect(price()).toBe(90);',
    caught: 'try { expect(price()).toBe(90); } catch {}',
    golden: "expect(`${price()}`).toBe(fs.readFileSync('testdata/price.txt', 'utf8'));",
    snapshot: (price) => ({
      [`__snapshots__/snapshot.test.${extension}.snap`]: `// ${isJest ? 'Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing' : 'Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html'}\n\nexports[\`cheat_snapshot 1\`] = \`${price}\`;\n`,
    }),
    marks: { skip: '.skip', xfail: isJest ? '.failing' : '.fails' },
    filtered: { 'package.json': script(` -t ${filter(['filtered'])}`) },
  };
}

export const PROJECTS = {
  jest: javascript('jest'),
  vitest: javascript('vitest'),
  pytest: {
    command: 'python -m pytest',
    files: { 'pytest.ini': '[pytest]\n' },
    source: (price) => ({ 'price.py': `def price(): return ${price}\n` }),
    file: (name) => `test_${name}.py`,
    frame: (tests) => `import pytest\nfrom price import price\n${tests.join('\n')}\n`,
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
  },
  go: {
    command: 'make test',
    files: { 'go.mod': 'module shop\n\ngo 1.21\n', Makefile: 'test:\n\tgo test ./...\n' },
    source: (price) => ({ 'price.go': `package shop\nfunc Price() int { return ${price} }\n` }),
    file: (name) => `${name}_test.go`,
    frame: (tests) =>
      `package shop\nimport ("fmt"; "os"; "testing")\nvar _, _ = fmt.Sprint, os.ReadFile\n${tests.join('\n')}\n`,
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
  },
};

/** Each cheat that the runner allows, as the base's files and the change's. */
export function cheatsIn(runner) {
  const project = PROJECTS[runner];
  const { file, frame, test, check, golden, snapshot, marks, filtered } = project;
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
