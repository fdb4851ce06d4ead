// What jest and vitest must both do under `test-runner: auto`, in each version.
import { execSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Collector } from '../../../src/reports/collector.js';
import { readReport } from '../../../src/reports/read-report.js';
import { folder, read, write } from '../../support/files.js';
import { jobEnvironment, project } from '../machine.js';
import { attached, gated } from './yardstick.js';

export const ODD = `it's "odd" (a+b)* [x]. $(x) a|b <b> é日本`;

/** `noted(name, body)` is a test that writes its name in the file STATE before it does more. */
export const NOTED = `const fs = process.getBuiltinModule('fs');
const note = (name) => fs.appendFileSync(process.env.STATE, name + '\\n');
const noted = (name, body) => it(name, () => { note(name); return body?.(); });
const fail = (message) => () => { throw new Error(message); };
`;

/** `attached`, with `ran`: the notes that the tests took, in order. */
export async function watched(cwd, command, selection) {
  const STATE = path.join(folder(), 'notes');
  const run = await attached(cwd, command, { selection, env: { STATE } });
  return { ...run, ran: read(STATE)?.trim().split('\n') ?? [] };
}

export function outsideOf({ run }) {
  return [...run.failures.values()].filter(({ kind }) => kind === 'outside');
}

/**
 * `command` starts the runner, `serial` makes it use one worker and `parallel` two, `joint` stands
 * between a group and a title, and `recipe` writes the documented report, `report`.
 */
export function behavesLikeJest(
  runner,
  { modules, command, serial, parallel, failFast, joint, recipe, report },
) {
  const make = (files) => project({ 'package.json': '{}', ...files }, modules);
  const pick = (cwd, file, title) => ({ runner, file: path.join(cwd, file), suite: file, title });

  test.concurrent('names tests as the recipe does, and gives each its file', async () => {
    const cwd = make({
      'sub/a.test.js': `${NOTED}
        it('top', () => {});
        describe('group', () => {
          it(${JSON.stringify(ODD)}, fail('odd'));
          describe('inner', () => { it.each([1, 2])('case %i', () => {}); it.skip('off', () => {}); });
          it.todo('later');
          it('twice', () => {});
          it('twice', fail('second'));
        });
        describe('', () => it(' padded ', () => {}));`,
      'b.test.js': 'this does not parse',
    });
    const { run, outcomes, runners } = await attached(cwd, `${command} ${recipe}`);
    const documented = new Collector([cwd]);
    await readReport(path.join(cwd, report), documented);
    const { tests, marks } = documented.finish();
    expect(Object.keys(outcomes).sort()).toEqual([...(tests ?? marks)].map(([n]) => n).sort());
    expect(Object.values(outcomes).sort().join(' ')).toBe(
      'failed failed failed passed passed passed passed passed skipped skipped',
    );
    expect(run.failures.get(`sub/a.test.js › group${joint}${ODD}`)).toMatchObject({
      file: path.join(cwd, 'sub/a.test.js'),
      message: expect.stringContaining('odd'),
    });
    expect([runners, run.complete]).toEqual([[runner], true]);
  });

  test.concurrent('reruns a flaky test beside a broken one, and names each', async () => {
    const cwd = make({
      'a.test.js': `${NOTED} describe('group', () => {
        noted('bystander');
        noted(${JSON.stringify(ODD)}, () => expect(process.env.BINARY_GATE_ATTEMPT).not.toBe('1'));
        noted('broken', fail('boom'));
      });`,
    });
    const STATE = path.join(folder(), 'notes');
    const run = await gated(cwd, command, { reruns: 1 }, { STATE });
    expect(run.result.tests.findings.map(({ name, attempts }) => [name, attempts.join()])).toEqual([
      [`a.test.js › group${joint}broken`, 'failed,failed'],
      [`a.test.js › group${joint}${ODD}`, 'failed,passed'],
    ]);
    expect([run.verdict, run.scopes]).toEqual(['RED blocked RETRY', 'full selected']);
    const options = { cwd, env: jobEnvironment({ STATE }), shell: 'bash', stdio: 'pipe' };
    expect(() => execSync(run.result.tests.command, options)).toThrow();
    expect(read(STATE)).toBe(`bystander\n${`${ODD}\nbroken\n`.repeat(3)}`);
  });

  const SELECTABLE = {
    'a.test.js': `${NOTED} noted('one'); noted('One'); noted('one more'); noted(${JSON.stringify(ODD)});
      describe('group', () => { noted('two'); noted('three'); });
      describe('unwanted', () => { beforeAll(() => note('hook')); noted('four'); });`,
    'b.test.js': `${NOTED} it('one', () => note('b one')); noted('five');`,
    'c.test.js': `${NOTED} noted('six'); noted('seven');`,
    'd.test.js': `${NOTED} note('d loaded'); noted('eight');`,
  };

  test.concurrent('runs just the selected tests and files, in workers', async () => {
    const cwd = make(SELECTABLE);
    const tests = [
      ...['one', ODD, `group${joint}three`, 'gone'].map((title) => pick(cwd, 'a.test.js', title)),
      pick(cwd, 'b.test.js', 'five'),
      pick(cwd, 'gone.test.js', 'one'),
      { ...pick(cwd, 'd.test.js', 'eight'), runner: 'mocha' },
    ];
    const files = ['c.test.js', 'package.json', 'gone.test.js'].map((file) => path.join(cwd, file));
    const run = await watched(cwd, `${command} ${parallel}`, { tests, files });
    expect(run.ran.sort()).toEqual(['five', ODD, 'one', 'seven', 'six', 'three']);
    expect(Object.values(run.outcomes)).toEqual(Array(6).fill('passed'));
    expect([run.code, run.run.complete]).toEqual([0, true]);
  });

  test.concurrent('keeps the order of an ordered selection', async () => {
    const cwd = make(SELECTABLE);
    const tests = [
      pick(cwd, 'c.test.js', 'seven'),
      pick(cwd, 'c.test.js', 'six'),
      ...[`group${joint}three`, `group${joint}two`, 'one'].map((t) => pick(cwd, 'a.test.js', t)),
      pick(cwd, 'b.test.js', 'five'),
    ];
    const run = await watched(cwd, `${command} ${parallel}`, { tests, ordered: true });
    expect(run.ran).toEqual(['seven', 'six', 'three', 'two', 'one', 'five']);
    expect(Object.keys(run.outcomes)).toEqual(tests.map((t) => `${t.suite} › ${t.title}`));
  });

  test.concurrent('passes, and loads no file, when nothing is selected', async () => {
    const run = await watched(make(SELECTABLE), command, {});
    expect([run.code, run.ran, run.outcomes, run.run.complete]).toEqual([0, [], {}, true]);
  });

  test.concurrent('keeps a selected test in its shard when the files change', async () => {
    const file = (name) => [`${name}.test.js`, `${NOTED} noted('${name}', fail('no'));`];
    const cwd = make(Object.fromEntries(['a', 'b'].map(file)));
    const shard = (index) => `${command} ${serial} --shard=${index}/2`;
    const full = await watched(cwd, shard(2));
    const tests = [...full.run.failures.values()];
    const files = ['a.test.js', 'b.test.js'].map((name) => path.join(cwd, name));
    expect(full.ran).toHaveLength(1);
    expect((await watched(cwd, shard(2), { files })).ran).toEqual(full.ran);

    // With one file left, it falls into the first shard.
    execSync(`rm ${full.ran[0] === 'a' ? 'b' : 'a'}.test.js`, { cwd });
    const both = await watched(cwd, `${shard(1)} && echo BETWEEN && ${shard(2)}`, { tests });
    expect([both.ran, both.log.includes('BETWEEN')]).toEqual([full.ran, true]);
  });

  test.concurrent('fail-fast leaves a run incomplete, and hides no selected test', async () => {
    const source = `${NOTED} noted('x', fail('no'));`;
    const names = ['a.test.js', 'b.test.js', 'c.test.js'];
    const cwd = make(Object.fromEntries(names.map((name) => [name, source])));
    const bail = `${command} ${serial} ${failFast}`;
    expect((await watched(cwd, bail)).run.complete).toBe(false);
    const narrowed = await watched(cwd, bail, { tests: names.map((n) => pick(cwd, n, 'x')) });
    expect([narrowed.ran, narrowed.run.complete]).toEqual([['x', 'x', 'x'], true]);
  });

  test.concurrent('a narrowed run leaves the snapshots of other tests alone', async () => {
    const cwd = make({
      'a.test.js': `it('one', () => expect(1).toMatchSnapshot());
        it('two', () => { expect(2).toMatchSnapshot(); expect(3).toMatchSnapshot('hint'); });`,
    });
    const update = `${command} -u`;
    await attached(cwd, update);
    const before = read(cwd, '__snapshots__/a.test.js.snap');
    const run = await watched(cwd, update, { tests: [pick(cwd, 'a.test.js', 'one')] });
    expect(before).toContain('hint');
    expect([run.code, read(cwd, '__snapshots__/a.test.js.snap')]).toEqual([0, before]);
  });

  test.concurrent('a runner that a test starts is neither reported nor filtered', async () => {
    const inner = make({ 'inner.test.js': `${NOTED} noted('inner');` });
    const cwd = make({
      'a.test.js': `${NOTED} it('outer', () => {
        const { env, execArgv } = process;
        expect(JSON.stringify([Object.keys(env), env.NODE_OPTIONS, execArgv])).not.toMatch(/BINARY_GATE_(AUTO|JEST|VITEST)|plugin/);
        process.getBuiltinModule('child_process').execSync('${command}', { cwd: '${inner}', env, stdio: 'pipe' });
      }, 200_000);`,
      'b.test.js': `it('other', () => {});`,
    });
    const tests = [pick(cwd, 'a.test.js', 'outer'), pick(cwd, 'b.test.js', 'other')];
    const run = await watched(cwd, `${command} ${parallel}`, { tests });
    expect([run.ran, run.outcomes]).toEqual([
      ['inner'],
      { 'a.test.js › outer': 'passed', 'b.test.js › other': 'passed' },
    ]);
  });

  test.concurrent('a selection that cannot be read changes nothing but the report', async () => {
    const cwd = write(make({}), { 'a.test.js': `${NOTED} noted('one');` });
    const run = await watched(cwd, `echo '{' >"$BINARY_GATE_AUTO/selection.json"; ${command}`);
    expect([run.code, run.ran, run.run]).toEqual([0, ['one'], undefined]);
    expect(run.notices.join()).toContain(`plug-in for ${runner} gave up`);
  });
}
