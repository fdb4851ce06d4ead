import { isExperiment, isFullPlan, Obstacle } from '../../src/gate/plan.js';
import { checkoutIn } from '../workspace/scene.js';
import { drive, reporting } from './decisions.js';
import { read, write } from './files.js';

export const MEMORY = '.cache/failed';
const WRITTEN = {
  none: undefined,
  tracked: 'baseline',
  new: 'new-baseline',
  ignored: 'out/baseline',
  old: 'data/baseline',
};
export const BASELINES = Object.keys(WRITTEN);

/**
 * A command on real files, which starts no process: `suite 0 && suite 1 && … && write the baseline`.
 * `project.suites` are `{ tests, stamp, remembers, failFast }`. A suite with a `stamp` is passed over
 * while that file exists, and one that `remembers` runs only its last failures. A test `passes`,
 * `fails`, `flakes` in its first run, or fails while `src` is the `change`, or while there is no `baseline`.
 * `auto` stops a side run at its last suite; `rerun-command` runs the whole chain on fewer tests.
 */
export function modelCommand(checkout, { suites, baseline, narrows }) {
  const [wrote, flaked] = [new Set(), new Set()];
  let cwd = checkout;
  const put = (file, text) => {
    if (cwd === checkout) wrote.add(file);
    write(cwd, { [file]: text });
  };
  const failing = {
    passes: () => false,
    fails: () => true,
    flakes: (title) => !flaked.has(title) && flaked.add(title),
    change: () => read(cwd, 'src') === 'change',
    baseline: () => read(cwd, WRITTEN[baseline] ?? 'baseline') !== 'new',
  };
  let known = 0;

  function run(plan, place) {
    cwd = place;
    const selection = plan.tests === 'all' ? undefined : plan.tests;
    const stops = narrows === 'auto' && !isFullPlan(plan);
    const [cases, starts] = [[], []];
    let [complete, stopped] = [true, false];
    for (const [index, { tests, stamp, remembers, failFast }] of suites.entries()) {
      const [file, stampFile, memory] = [
        `${index}.test.js`,
        `out/${index}.stamp`,
        `${MEMORY}${index}`,
      ];
      if (stamp && read(cwd, stampFile) !== undefined) continue;
      const last = remembers && !selection && read(cwd, memory);
      const chosen = tests
        .map((kind, number) => ({ kind, title: `${index}.${number}` }))
        .filter(({ title }) => !last || last.split(' ').includes(title))
        .filter(
          ({ title }) =>
            !selection ||
            selection.files.includes(file) ||
            selection.tests.some((test) => test.title === title),
        );
      starts.push({ name: 'runner ', planned: { tests: chosen.length, files: 0 } });
      const failed = [];
      for (const { kind, title } of chosen) {
        if (failFast && !selection && failed.length > 0) complete = false;
        if (!complete) break;
        if (failing[kind](title)) failed.push(title);
        cases.push({
          title,
          suite: file,
          file,
          outcome: failed.includes(title) ? 'failed' : 'passed',
          message: kind,
        });
      }
      if (remembers) put(memory, failed.join(' '));
      stopped = stops && starts.length >= known && failed.length === 0;
      if (failed.length > 0 || stopped) break;
      if (stamp) put(stampFile, '');
    }
    const wentOn = !stopped && cases.every(({ outcome }) => outcome === 'passed');
    if (wentOn && WRITTEN[baseline]) put(WRITTEN[baseline], 'new');
    if (isFullPlan(plan)) known = Math.max(known, starts.length);
    // A report, unlike a plug-in, does not say what was planned.
    const told = narrows === 'auto' && { starts };
    const seen = reporting(cases, { complete, ...told });
    return {
      ...seen,
      durationMs: 1,
      log: '',
      runners: [],
      stopped,
      endedAtTests: stops && !wentOn,
    };
  }
  return { run, wrote };
}

/**
 * The real loop, on the real checkout, with a `modelCommand`. `meanwhile(plan, number)` is awaited
 * in the middle of each run.
 */
export async function gateOnFiles(
  cwd,
  project,
  { base, isolation, knowsMemory, ...settings },
  meanwhile,
) {
  const memory = knowsMemory ? project.suites.map((_, index) => `${MEMORY}${index}`) : [];
  const { checkout, run, start } = await checkoutIn(cwd, { isolation, start: { memory } });
  const command = modelCommand(cwd, project);
  if (start.otherSwap)
    return checkout.close().then(() => ({ passed: false, plans: [], ...command }));
  checkout.compareWith(base);
  const comparison = {
    ...base,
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
    fileOf: ({ file }) => file,
    findIn: () => undefined,
  };
  const all = {
    ...settings,
    base: comparison,
    usesCopy: isolation === 'process',
    select: project.narrows !== 'none',
    unrestored: () => checkout.restore(),
  };
  try {
    const outcome = await drive(all, async (plan, number) => {
      const work = async (place) => (await meanwhile?.(plan, number), command.run(plan, place));
      const { seen, obstacle } = await run(plan, work).catch((error) => {
        if (error instanceof Obstacle || isExperiment(plan)) return { obstacle: error };
        throw error;
      });
      return { ...seen, stoppedBy: obstacle?.kind };
    });
    return { ...outcome, ...command };
  } finally {
    await checkout.close();
  }
}
