import { literal, meanings, unique, type Runner } from '../runner.js';

const TAGS = '(?: @\\S+)*';

export const playwright: Runner = {
  command: 'npx playwright test',
  timeOut: /[Tt]imeout (?:of )?\d+ms exceeded/,
  hasNodePreload: true,
  explain: meanings({ 1: 'a test failed, a file did not load, or no test was found' }),
  // --grep sees the project, file, groups and title joined by spaces, each followed by its tags.
  filter(tests) {
    const patterns = tests.map(({ selector, title }) => {
      const file = selector === undefined ? [] : [literal(selector).replaceAll('/', '[\\\\/]')];
      return [...file, ...title.split(' › ').map(literal)].join(`${TAGS} +`);
    });
    return [`--grep=(?:^| )(?:${unique(patterns).join('|')})${TAGS}$`];
  },
  shards: { by: 'by-test', flag: /--shard\b/ },
  affectedFlag: /--only-changed\b/,
};
