import { anyJoin, filesOf, meanings, unique, type Runner } from './runner.js';

export const node: Runner = {
  command: 'node --test',
  explain: meanings({ 1: 'a test failed, or a file did not load', 9: 'a flag is wrong' }),
  // Node ignores the flags that follow a file.
  filter: (tests) => [
    ...unique(tests.map(({ title }) => `--test-name-pattern=^${anyJoin(title)}$`)),
    ...filesOf(tests),
  ],
};
