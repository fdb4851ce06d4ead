import { filesOf, literal, meanings, unique, type Runner } from '../runner.js';
import { hasPlainPaths, isByFile, lastPart, neighboursOf, plainPattern } from '../typed.js';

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
  typed(wish) {
    const files = filesOf(wish.tests);
    if (!hasPlainPaths(wish)) return undefined;
    if (isByFile(wish)) return files;
    const others = neighboursOf(wish).map(
      ({ selector, title }) => `${selector} ${title.replaceAll(' › ', ' ')}`,
    );
    const plain = plainPattern(
      wish.tests.map(({ title }) => lastPart(title)),
      others,
      'i',
    );
    return plain && !plain.startsWith('/') ? [...files, '-g', plain] : undefined;
  },
  selectsFirst: true,
  leavesOut: {
    none: /^--(?:last-failed|pass-with-no-tests)$/,
    one: /^(?:-g|--(?:grep|shard|test-list))$/,
    many: /^--only-changed$/,
  },
  shards: { by: 'by-test', flag: /--shard\b/ },
  affectedFlag: /--only-changed\b/,
};
