import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { ctrfChunks } from '../../src/reports/write-ctrf.js';
import { junitChunks } from '../../src/reports/write-junit.js';
import { action } from '../support/entries.js';
import { read } from '../support/files.js';
import { jobEnvironment, project, TOOLS } from './machine.js';

const MODULES = path.join(TOOLS, 'formats/node_modules');
const LATER = "process.env.BINARY_GATE_ATTEMPT !== '1'";
const described = `const assert = require('node:assert');
describe('cart', () => {
  it('adds', () => {});
  it('wobbles', () => {
    assert.ok(${LATER});
  });
});`;
const taped = `const test = require('tape');
test('cart', (t) => {
  t.ok(true, 'adds');

  t.ok(${LATER}, 'wobbles');
  t.end();
});`;
const mocha = 'node_modules/.bin/mocha a.test.js --reporter';

test.concurrent.each([
  [
    'node --test --test-reporter=tap > out.tap',
    'out.tap',
    `const { describe, it } = require('node:test'); ${described}`,
    'cart > wobbles',
  ],
  ['node a.test.js > out.tap', 'out.tap', taped, 'cart > wobbles'],
  [`${mocha} tap > out.tap`, 'out.tap', described, 'cart wobbles'],
  [`${mocha} mochawesome`, 'mochawesome-report/*.json', described, 'a.test.js › cart wobbles'],
  [`${mocha} mocha-ctrf-json-reporter`, 'ctrf/*.json', described, 'a.test.js › cart wobbles'],
])(
  'a flaky test is named and placed from the report of `%s`',
  async (command, glob, code, name) => {
    const run = await action(
      { command, 'test-reports': glob, 'rerun-when': 'always' },
      { cwd: project({ 'a.test.js': code }, MODULES), env: jobEnvironment() },
    );
    expect(run.verdict).toMatch(/^FAILED_FLAKY_TEST/);
    expect(run.outputs).toMatchObject({ 'tests-passed': '1', 'tests-flaky': '1' });
    expect(run.result.tests.findings).toMatchObject([
      { name, location: { file: 'a.test.js', line: 5 } },
    ]);
  },
);

const TEXT = '<a> & "b" ]]> \0\x1b\ud800\uffff é😀\tc\r\nd';
const finished = {
  name: TEXT,
  startedAt: 1e12 + 0.5,
  durationMs: 12.5,
  counts: { passed: 2, failed: 2, flaky: 2, skipped: 2 },
  tests: () =>
    ['passed', 'failed', 'flaky', 'skipped'].flatMap((outcome) => [
      { name: outcome, suite: '', title: outcome, outcome, retries: 0 },
      {
        ...{ name: `s › ${TEXT}`, suite: 's', title: TEXT, outcome, retries: 2, durationMs: 0.5 },
        ...{ file: TEXT, line: 3, message: TEXT, trace: TEXT },
      },
    ]),
};

test("the CTRF that we write meets CTRF's schema", () => {
  const schema = JSON.parse(read(MODULES, 'ctrf/dist/ctrf-schema-0.0.json'));
  const validate = addFormats(new Ajv({ strict: false })).compile(schema);
  validate(JSON.parse([...ctrfChunks(finished)].join('')));
  expect(validate.errors).toBeNull();
});

test('a strict XML parser finds our text in the JUnit XML that we write', () => {
  const script = `import json, sys, xml.etree.ElementTree as tree
failure = tree.parse(sys.stdin.buffer).findall('.//failure')[1]
print(json.dumps([failure.get('message'), failure.text]))`;
  const input = [...junitChunks(finished)].join('');
  const shown = '<a> & "b" ]]> \\u0000\\u001b\\ud800\\uffff é😀\tc\r\nd';
  expect(JSON.parse(execFileSync('python3', ['-c', script], { input }))).toEqual([shown, shown]);
});
