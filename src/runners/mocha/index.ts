import { filesOf, literal, oneOf, type Runner } from '../runner.js';

export const mocha: Runner = {
  command: 'npx mocha',
  takesConditions: true,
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
};
