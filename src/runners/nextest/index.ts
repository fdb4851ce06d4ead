import { meanings, unique, type Runner } from '../runner.js';
import { addShims, handOver } from '../shims.js';

const exactly = (name: string) => `=${name.replaceAll(/[\\),]/g, '\\$&')}`;

export const nextest: Runner = {
  command: 'cargo nextest run',
  timeOut: /\bTIMEOUT \[|test timeout/,
  explain: meanings({
    2: 'a flag is wrong',
    4: 'it found no test',
    100: 'a test failed',
    101: 'the build failed',
    105: 'a setup script failed',
  }),
  meansFailedTests: (exitCode) => exitCode === 100,
  filter(tests) {
    const sets = tests.map(
      ({ suite, title }) => `(binary_id(${exactly(suite)}) & test(${exactly(title)}))`,
    );
    return ['--no-fail-fast', '-E', unique(sets).join(' | ')];
  },
  typed({ tests, others }) {
    const titles = unique(tests.map(({ title }) => title));
    if (others.some(({ title }) => titles.includes(title))) return undefined;
    return ['-E', titles.map((title) => `test(${exactly(title)})`).join(' | ')];
  },
  selectsFirst: true,
  leavesOut: {
    none: /^--(?:(?:no-)?fail-fast|n?ff)$/,
    one: /^(?:-E|--(?:filterset|filter-expr|partition|max-fail))$/,
  },
  // cargo finds its subcommands on PATH, so cargo itself needs no shim.
  attach: (session) =>
    addShims(session, 'nextest', ['cargo-nextest'], handOver(session, 'nextest')),
  shards: { by: 'by-test', flag: /--partition\b/ },
};
