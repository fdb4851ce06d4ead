import { anyJoin, filesOf, meanings, oneOf, type Runner } from '../runner.js';

export const vitest: Runner = {
  command: 'npx vitest run',
  takesConditions: true,
  timeOut: /(?:Test|Hook) timed out in \d+ms/,
  hasNodePreload: true,
  explain: meanings({
    1: 'a test failed, a file did not load, no test was found, or an error went unhandled',
  }),
  filter: (tests) => [
    `--testNamePattern=${oneOf(tests.map(({ title }) => anyJoin(title)))}`,
    ...filesOf(tests),
  ],
  shards: { by: 'by-file', flag: /--shard\b/ },
  affectedFlag: /--changed\b|\bvitest related\b/,
};
