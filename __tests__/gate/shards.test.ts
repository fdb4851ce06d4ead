import { expect, test } from '@jest/globals';
import { drive } from '../support/decisions.js';
import { model } from '../support/model-project.js';
import { seeded } from '../support/suite.js';

const FILES = ['a', 'b', 'c', 'd'].map((name) => `${name}.test.js`);
const LOST = { onTestsLost: 'fail', onTestsRewritten: 'ignore' };

/** The gate on a change from `before` to `after`, each `{ file: titles }`, as a shard if it has `own`. */
function gateOn(before, after, { own, changes: more, alter = (seen) => seen, ...settings }) {
  const kindOf = (file) => (!before[file] ? 'added' : !after[file] ? 'deleted' : 'modified');
  const changed = FILES.filter((file) => String(before[file]) !== String(after[file]));
  const isOwn = (file) => own?.includes(file) ?? true;
  const elsewhere = Object.keys(after).filter((file) => !isOwn(file));
  const project = (runs) =>
    model({
      changes: { ...Object.fromEntries(changed.map((file) => [file, kindOf(file)])), ...more },
      suite: (has) =>
        FILES.filter(runs).flatMap((file) =>
          ((has(file) ? after : before)[file] ?? []).map((title) => ({ file, suite: file, title })),
        ),
      shard: own && { isOwn, elsewhere },
    });
  const [whole, part] = [project(() => true), project(isOwn)];
  const share = own && { left: new Map(elsewhere.map((file) => [file, [file]])) };
  return drive({ base: part.base, select: true, ...LOST, ...settings }, (plan) =>
    alter(plan.shard === 'every' ? whole.observe(plan) : { ...part.observe(plan), share }, plan),
  );
}

const [A, B, C] = FILES;
const lostIn = ({ checks }) => checks.testsLost.fates.filter(({ fate }) => fate === 'deleted');

test('the shards together lose as many tests as one machine does', async () => {
  const random = seeded(20);
  const some = (list, share) => list.filter(() => random() < share);
  const suite = () => ({
    ...Object.fromEntries(some(FILES, 0.8).map((file) => [file, some(['x', 'y', 'z'], 0.5)])),
    [C]: ['stays'],
  });
  const withTests = (files) =>
    Object.fromEntries(Object.entries(files).filter(([, titles]) => titles.length));
  let blocked = 0;
  for (let round = 0; round < 400; round++) {
    const [before, after] = [withTests(suite()), withTests(suite())];
    const first = some(FILES, 0.5);
    const shards = [first, FILES.filter((file) => !first.includes(file))];
    const whole = await gateOn(before, after, {});
    const legs = await Promise.all(shards.map((own) => gateOn(before, after, { own })));
    expect([round, legs.every(({ passed }) => passed)]).toEqual([round, whole.passed]);
    expect([round, legs.flatMap(lostIn).length]).toEqual([round, lostIn(whole).length]);
    blocked += Number(!whole.passed);
  }
  expect(blocked).toBeGreaterThan(100);
  expect(blocked).toBeLessThan(350);
});

const MOVED = [{ [A]: ['x', 'y'] }, { [A]: ['x'], [B]: ['y'] }];

test('a test is followed by a whole run where files cannot be selected', async () => {
  const run = await gateOn(...MOVED, { own: [A], select: false });
  expect([run.passed, run.plans.at(-1)]).toMatchObject([true, { tests: 'all', shard: 'every' }]);
});

test('a test is lost if the other shard gives no result for it', async () => {
  const alter = (seen, plan) => (plan.shard === 'every' ? { exitCode: 1 } : seen);
  expect((await gateOn(...MOVED, { own: [A], alter })).reason).toBe('TESTS_LOST');
});

test.each([
  ['no test', [], null],
  ['a test', [A], 'NOT_CHECKED'],
])('a build from before the gate, in a shard with %s, gives %j', async (_, own, reason) => {
  const alter = (seen, plan) => (plan.fromBase ? { ...seen, builtBefore: ['dist/a.js'] } : seen);
  const changes = { 'testdata/rows.json': 'modified' };
  const run = await gateOn({ [A]: ['x'] }, { [A]: ['x'] }, { own, changes, alter });
  expect([run.plans.length, run.reason]).toEqual([2, reason]);
});

test('a shard with no test passes only if it has left some to others', async () => {
  const empty = (files) => gateOn(files, files, { own: [] });
  expect([(await empty({ [A]: ['x'] })).reason, (await empty({})).reason]).toEqual([
    null,
    'NO_TESTS',
  ]);
});
