import path from 'node:path';
import { hashOf, writePlan } from '../../src/shards/split.js';
import { action } from './entries.js';
import { folder, read } from './files.js';

/** A plan that gives these files to these shards. */
export function planOf(count, files) {
  const placed = Object.entries(files).map(([file, shard]) => [hashOf(file), shard]);
  return writePlan({ count, placed: Object.fromEntries(placed) });
}

/** Files for `node --test`, from `{ file: { title: body } }`. A title may begin with `skip `. */
export function nodeTests(files) {
  const text = (tests) =>
    Object.entries(tests).map(([title, body]) => {
      const call = title.startsWith('skip ') ? 'test.skip' : 'test';
      return `${call}('${title.replace('skip ', '')}', async () => { ${body} });\n`;
    });
  return Object.fromEntries(
    Object.entries(files).map(([name, tests]) => [
      `${name}.test.js`,
      tests && `const test = require('node:test');\n${text(tests).join('')}`,
    ]),
  );
}

/** One leg of the matrix of the job `test`. `options` are those of `action`. */
export function leg(shard, inputs, { env, matrix, ...options } = {}) {
  const all = { name: 'unit', 'test-runner': 'auto', shard, ...inputs };
  all.matrix = JSON.stringify({ shard, ...matrix });
  return action(all, { ...options, env: { GITHUB_JOB: 'test', ...env } });
}

/** All legs, one after another, since they share a checkout. */
export async function legs(count, inputs, options) {
  const runs = [];
  for (let index = 1; index <= count; index++)
    runs.push(await leg(`${index}/${count}`, inputs, options));
  return runs;
}

/** The aggregate job over these legs' result files. */
export function aggregate(runs, inputs, { env, payload } = {}) {
  const files = runs.map(({ result }, at) => [`results/${at}.json`, JSON.stringify(result)]);
  return action(
    { mode: 'aggregate', 'result-files': 'results/*.json', ...inputs },
    { cwd: folder(Object.fromEntries(files)), payload, env: { GITHUB_JOB: 'gate', ...env } },
  );
}

/** The plan job, which has no checkout. */
export function plan(inputs, env) {
  return action({ mode: 'plan', name: 'unit', ...inputs }, { env: { GITHUB_JOB: 'plan', ...env } });
}

/** The names of the tests that a run has exported. */
export function testsOf({ outputs }) {
  const report = JSON.parse(read(path.join(outputs['attempts-directory'], 'ctrf.json')) ?? 'null');
  return report?.results.tests.map(({ name }) => name) ?? [];
}
