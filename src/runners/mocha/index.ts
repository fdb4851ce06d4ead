import { filesOf, literal, oneOf, USUAL_CONDITIONS, type Runner } from '../runner.js';
import { isByFile, plainPattern, titlesOf } from '../typed.js';

export const mocha: Runner = {
  command: 'npx mocha',
  conditions: [...USUAL_CONDITIONS, 'delays'],
  timeOut: /Timeout of \d+ms exceeded/,
  hasNodePreload: true,
  explain: (exitCode) =>
    exitCode === 1
      ? 'one test failed, or a file did not load'
      : `${exitCode} tests or hooks failed`,
  meansFailedTests: (exitCode, failures) => exitCode === 1 || exitCode === Math.min(failures, 255),
  filter: (tests) => [
    `--grep=${oneOf(tests.map(({ title }) => literal(title)))}`,
    ...filesOf(tests),
  ],
  typed(wish) {
    const [files, titles] = [filesOf(wish.tests), titlesOf(wish.tests)];
    if (wish.byFile && isByFile(wish)) return files;
    // The files that mocha's settings name are loaded too, whichever the command names.
    const plain = plainPattern(titles, titlesOf(wish.others));
    const [title = ''] = titles;
    if (plain && titles.length === 1) return [...files, '-f', title];
    // mocha reads a pattern between slashes as a literal with flags.
    return [...files, '-g', plain && !plain.includes('/') ? plain : oneOf(titles.map(literal))];
  },
  leavesOut: { none: /^(?:-i|--invert)$/, one: /^(?:-[fg]|--(?:f?grep|spec))$/ },
};
