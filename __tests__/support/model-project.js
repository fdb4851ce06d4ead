import { drive, reporting } from './decisions.js';

/**
 * A project as the loop sees it, for `drive`. `changes` maps each changed path to `added`,
 * `deleted`, `modified` or the path that it was renamed from. `suite(has)` gives the tests, where
 * `has(path)` says whether that file is the change's version. A test is `{ title, file, run }`;
 * `run(state)` gives an error or nothing, and shares `state` with the tests of its process.
 * Instead of `run` it may have `skip`, or `broken`: the error with which its file fails to load.
 */
export function model({ changes = {}, suite, ...comparison }) {
  const kinds = ['added', 'deleted', 'modified'];
  const base = {
    commit: 'base',
    changes: Object.entries(changes).map(([path, kind]) =>
      kinds.includes(kind) ? { path, kind } : { path, kind: 'added', renamedFrom: kind },
    ),
    untracked: [],
    hidden: [],
    code: [],
    doubtful: [],
    commentsOnly: [],
    staleDependencies: [],
    scripts: [],
    filters: [],
    typeTests: [],
    testData: [],
    editedExamples: [],
    sharded: false,
    fileOf: ({ file }) => file,
    findIn: () => undefined,
    ...comparison,
  };
  const observe = ({ tests: selection, fromBase = [] }) => {
    const onBase = new Set(fromBase);
    const names = new Set(selection.tests?.map(({ file, title }) => `${file} ${title}`));
    const files = new Set(selection.tests?.map(({ file }) => file));
    const isSelected = ({ file, title, broken }) =>
      selection === 'all' ||
      selection.files.includes(file) ||
      (broken ? files.has(file) : names.has(`${file} ${title}`));
    const state = new Set();
    const tests = suite((path) => !onBase.has(path)).map((test) => ({
      file: 'a.test.js',
      ...test,
    }));
    const cases = tests.filter(isSelected).map(({ title, file, run, skip, broken, ...rest }) => {
      const message = broken ?? (run?.(state) || undefined);
      const outcome = skip ? 'skipped' : message ? 'failed' : 'passed';
      return { ...rest, title, file, outcome, message, kind: broken && 'outside' };
    });
    return { ...reporting(cases), ran: cases.length };
  };
  return { base, observe };
}

/** Runs the gate on a model. `alter(seen, plan, number)` may change what a plan shows. */
export async function gateOn(project, settings, alter = (seen) => seen) {
  const { base, observe } = model(project);
  let testsRun = 0;
  const run = await drive({ base, select: true, ...settings }, (plan, number) => {
    const { ran, ...seen } = observe(plan);
    testsRun += ran;
    return alter(seen, plan, number) ?? seen;
  });
  const count = (purpose) => run.plans.filter((plan) => plan.purpose === purpose).length;
  return { ...run, testsRun, count, explanations: run.inquiry?.explanations };
}

/** Passing tests called `t0`, `t1` and so on. */
export const bystanders = (count) => Array.from({ length: count }, (_, n) => ({ title: `t${n}` }));

/** A test body that fails in the runs whose numbers are given, counting from 1. */
export function failingIn(...runs) {
  let count = 0;
  return () => runs.includes(++count) && 'boom';
}
