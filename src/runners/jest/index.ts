import { filesOf, literal, meanings, oneOf, type Runner } from '../runner.js';
import { collectDrafts } from './drafts.js';

export const jest: Runner = {
  command: 'npx jest',
  takesConditions: true,
  timeOut: /Exceeded timeout of \d+ ?m?s for a|Async callback was not invoked within/,
  hasNodePreload: true,
  explain: meanings({
    1: 'a test failed, a file did not load, no test was found, or coverage was too low',
  }),
  collect: collectDrafts,
  filter(tests) {
    const files = filesOf(tests);
    return [
      `--testNamePattern=${oneOf(tests.map(({ title }) => literal(title)))}`,
      ...(files.length > 0 ? ['--runTestsByPath', ...files] : []),
    ];
  },
  shards: { by: 'by-file', flag: /--shard\b/ },
  affectedFlag: /--(?:only-?changed|changed-?since|last-?commit|find-?related-?tests)/i,
};
