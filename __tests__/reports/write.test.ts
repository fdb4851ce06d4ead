import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SAXParser } from 'sax';
import { ctrfChunks } from '../../src/reports/write-ctrf.js';
import { junitChunks } from '../../src/reports/write-junit.js';
import { readContent } from './read.js';

const ODD = `it's "odd" <b> ]]> &amp; & é日本😀`;
const one = (suite, title, outcome, more) => ({
  name: suite ? `${suite} › ${title}` : title,
  suite,
  outcome,
  retries: 0,
  ...more,
});
const fault = { message: `no\n${ODD}`, trace: `Error\n\tat a.js:3 ${ODD}`, file: 'a.js', line: 3 };
const TESTS = [
  one('a.js', ODD, 'passed', { durationMs: 1.5 }),
  one('a.js', 'breaks', 'failed', { retries: 2, ...fault }),
  one('b.js', 'wobbles', 'flaky', { retries: 1, ...fault }),
  one('', 'later', 'skipped'),
  one('a.js', 'twin', 'failed', { name: 'a.js › twin (1 of 2)' }),
  one('a.js', 'twin', 'passed', { name: 'a.js › twin (2 of 2)' }),
  // Shapes that mean something else in other writers' reports.
  one('same', 'same', 'passed'),
  one('test', 'initializationError', 'failed'),
  one('two\nlines', 'x', 'flaky', { name: 'two lines › x' }),
];
const OUTCOMES = ['passed', 'failed', 'flaky', 'skipped'];
const runOf = (tests, name = 'unit') => ({
  name,
  startedAt: 1e12,
  durationMs: 1234.5,
  counts: Object.fromEntries(
    OUTCOMES.map((outcome) => [outcome, tests.filter((one) => one.outcome === outcome).length]),
  ),
  tests: () => tests,
});
const textOf = (chunks) => [...chunks].join('');

describe.each([
  ['JUnit XML', junitChunks],
  ['CTRF', ctrfChunks],
])('a run written as %s', (_, chunks) => {
  test.each(['unit', 'pytest', 'vitest tests', ODD])('and named %s reads back', async (name) => {
    const { outcomes, failures, complete } = await readContent(textOf(chunks(runOf(TESTS, name))));
    expect(outcomes).toEqual(Object.fromEntries(TESTS.map((t) => [t.name, t.outcome])));
    expect([failures['a.js › breaks'], failures['b.js › wobbles']]).toMatchObject([fault, fault]);
    expect(complete).toBe(true);
  });

  test('may have no tests', async () => {
    expect((await readContent(textOf(chunks(runOf([]))))).outcomes).toEqual({});
  });

  test('comes in small chunks, as its tests are taken', () => {
    let taken = 0;
    function* tests() {
      for (taken = 0; taken < 20_000; taken++) yield one('a.js', `case ${taken}`, 'passed');
    }
    let before = 0;
    for (const chunk of chunks({ ...runOf([]), tests })) {
      expect(chunk.length).toBeLessThan(100_000);
      if (chunk.includes('case 0"')) before = taken;
    }
    expect(before).toBeGreaterThan(0);
    expect(before).toBeLessThan(2000);
  });
});

test('a flaky test passes, and is marked as Surefire and CTRF mark it', () => {
  const run = runOf([one('b.js', 'wobbles', 'flaky', { message: 'no', trace: 'at b.js:1' })]);
  const xml = textOf(junitChunks(run));
  expect(xml).toContain('tests="1" failures="0"');
  expect(xml).toMatch(/<flakyFailure message="no"[^>]*><stackTrace>at b.js:1</);
  expect(JSON.parse(textOf(ctrfChunks(run))).results).toMatchObject({
    summary: { tests: 1, passed: 1, failed: 0, flaky: 1, start: 1e12, stop: 1e12 + 1235 },
    tests: [{ name: 'b.js › wobbles', status: 'passed', flaky: true, retries: 1 }],
  });
});

// dorny/test-reporter's jest-junit reader splits the text, which xml2js leaves out if it is blank.
test.each([
  [{}, 'The test failed, and its runner gave no message.'],
  [{ message: ' ', trace: '\n' }, 'The test failed, and its runner gave no message.'],
  [{ message: 'no', trace: '\n' }, 'no'],
])('a failure always holds text: %j', (said, text) => {
  const xml = textOf(junitChunks(runOf([one('a.js', 'breaks', 'failed', said)])));
  expect(xml).toContain(`>${text}</failure>`);
});

test('any text stays text in XML, and what XML cannot hold is spelled out', () => {
  const kept = [...'<>&"\'\t\n\r]a;#é😀'].map((char) => [char, char]);
  const spelled = ['0000', '001b', 'd800', 'ffff'].map((hex) => [
    String.fromCharCode(parseInt(hex, 16)),
    `\\u${hex}`,
  ]);
  const texts = fc.array(fc.constantFrom(...kept, ...spelled), { minLength: 1 });
  const holds = (pairs) => {
    const [given, shown] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(''));
    fc.pre(given.trim() !== '');
    const tests = [one('', given, 'failed', { message: given, trace: given })];
    const seen = [];
    const parser = new SAXParser(true, { strictEntities: true });
    parser.onopentag = ({ name, attributes }) => {
      if (name === 'testcase') seen.push(attributes.name);
      if (name === 'failure') seen.push(attributes.message);
      parser.ontext = name === 'failure' ? (text) => seen.push(text) : undefined;
    };
    parser.write(Buffer.from(textOf(junitChunks(runOf(tests)))).toString()).close();
    expect(seen.slice(0, 3)).toEqual([shown, shown, shown]);
  };
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 200 });
});
