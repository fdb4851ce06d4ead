import { filesOf, literal, meanings, oneOf, USUAL_CONDITIONS, type Runner } from '../runner.js';
import { hasPlainPaths, isByFile, neighboursOf, plainPattern, titlesOf } from '../typed.js';
import { collectDrafts } from './drafts.js';

export const jest: Runner = {
  command: 'npx jest',
  conditions: [...USUAL_CONDITIONS, 'delays'],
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
  typed(wish) {
    const { tests } = wish;
    const files = filesOf(tests);
    const paths =
      hasPlainPaths(wish) || files.length === 0 ? files : ['--runTestsByPath', ...files];
    if (isByFile(wish)) return paths;
    const titles = titlesOf(tests);
    const plain = plainPattern(titles, titlesOf(neighboursOf(wish)), 'i');
    return [...paths, '-t', plain ?? oneOf(titles.map(literal))];
  },
  selectsFirst: true,
  leavesOut: {
    none: /^(?:-[of]|--(?:(?:collect-?)?coverage|only-?(?:changed|failures)|last-?commit|find-?related-?tests|run-?tests-?by-?path|pass-?with-?no-?tests))$/i,
    one: /^(?:-t|--(?:test-?name-?pattern|shard|changed-?since|coverage-?(?:threshold|directory)))$/i,
    many: /^--(?:test-?path-?patterns?|coverage-?reporters)$/i,
  },
  shards: { by: 'by-file', flag: /--shard\b/ },
  affectedFlag: /--(?:only-?changed|changed-?since|last-?commit|find-?related-?tests)/i,
};
