import type { SelectedTest } from '../protocol.js';
import { meanings, unique, type Runner } from '../runner.js';
import { addShims, handOver } from '../shims.js';
import type { Selector } from './job.js';

/** The arguments for the tests' targets, and with `byName` for these tests in them. */
function argumentsFor(tests: SelectedTest[], byName: boolean): string[] | undefined {
  const all = tests.flatMap(({ selector }) =>
    selector?.startsWith('{') ? (JSON.parse(selector) as Selector) : [],
  );
  const [first] = all;
  // cargo takes `--doc` with no other target, and gives every target the same arguments.
  if (!first || all.length < tests.length || all.some(({ kind }) => kind !== first.kind))
    return undefined;
  const targets = unique(all.map(({ target }) => target));
  const options = targets.flatMap((option) => option.split(' '));
  if (unique(tests.map(({ suite }) => suite)).length > 1) options.push('--no-fail-fast');
  // rustdoc splits its arguments at spaces, so a doctest goes by its item, or else by its file.
  const names = tests.map(({ title }) => title.split(' ').at(-1) ?? '');
  const filters = { libtest: ['--exact', ...unique(names)], doc: unique(names), own: [] };
  if (names.some((name) => name.startsWith('-'))) return undefined;
  const tail = [...first.flags, ...(byName ? filters[first.kind] : [])];
  return tail.length > 0 ? [...options, '--', ...tail] : options;
}

export const cargo: Runner = {
  command: 'cargo test',
  conditions: ['repeat', 'delays'],
  explain: meanings({ 101: 'a test failed or crashed, or the build failed' }),
  meansFailedTests: (exitCode) => exitCode === 101,
  filter: (tests) => argumentsFor(tests, true),
  typed: ({ tests, byFile }) => argumentsFor(tests, !byFile),
  attach(session) {
    const body = `for gate_word do
  case $gate_word in
    test | t) ${handOver(session, 'cargo')} ;;
    nextest | build | run | --) break ;;
  esac
done`;
    return addShims(session, 'cargo', ['cargo'], body);
  },
};
