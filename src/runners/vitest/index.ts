import { anyJoin, filesOf, meanings, oneOf, USUAL_CONDITIONS, type Runner } from '../runner.js';
import { isByFile, lastPart, neighboursOf, plainPattern, titlesOf } from '../typed.js';

export const vitest: Runner = {
  command: 'npx vitest run',
  conditions: [...USUAL_CONDITIONS, 'delays'],
  timeOut: /(?:Test|Hook) timed out in \d+ms/,
  hasNodePreload: true,
  explain: meanings({
    1: 'a test failed, a file did not load, no test was found, or an error went unhandled',
  }),
  filter: (tests) => [
    `--testNamePattern=${oneOf(tests.map(({ title }) => anyJoin(title)))}`,
    ...filesOf(tests),
  ],
  typed(wish) {
    const [files, titles] = [filesOf(wish.tests), titlesOf(wish.tests)];
    // A path selects every file whose own path holds it.
    const rivals = wish.others.filter(({ file }) => files.some((one) => file?.includes(one)));
    if (isByFile(wish) && (wish.byFile || rivals.length === 0)) return files;
    const others = titlesOf([...rivals, ...neighboursOf(wish)]);
    const spaced = others.map((title) => title.replaceAll(' > ', ' '));
    const plain = plainPattern(titles.map(lastPart), [...others, ...spaced]);
    return [...files, '-t', plain ?? oneOf(titles.map(anyJoin))];
  },
  selectsFirst: true,
  leavesOut: {
    none: /^--(?:run|passWithNoTests|coverage(?:\.enabled)?)$/,
    one: /^(?:-t|--(?:testNamePattern|test-name-pattern|shard))$/,
    many: /^--(?:changed|coverage\..*)$/,
  },
  shards: { by: 'by-file', flag: /--shard\b/ },
  affectedFlag: /--changed\b|\bvitest related\b/,
};
