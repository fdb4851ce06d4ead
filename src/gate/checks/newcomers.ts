// Which of the change's new tests stands for which of those that are gone.
import { withoutIds } from '../identity.js';
import { hasRun, type NamedTest } from '../tests.js';

/** With the path that its file has in the change. */
export type Placed = NamedTest & { file: string };

interface Setting {
  before: Placed[];
  now: Placed[];
  mayGiveWay: (test: Placed, to: Placed) => boolean;
}

/** What follows the name of a parameterised test in pytest, JUnit and PHPUnit, or of Go's parent. */
const CASE = /(?<=\S)\[.*\]$| with data set .*|(?<=^Test\w*)\/.*/s;
/** A rename of thousands must not compare them all with each other. */
const MOST_COMPARED = 100;

const caseOf = ({ title }: Placed) => CASE.exec(title)?.[0];
const familyOf = ({ file, title }: Placed) => `${file} ${title.replace(CASE, '')}`;
const wordsOf = ({ title }: Placed) =>
  new Set(
    title
      .toLowerCase()
      .replace(/^test/, '')
      .match(/[\p{L}\d]+/gu),
  );
const lastOf = ({ title }: Placed) => title.split(/\s|::/).at(-1);

export const endsAlike = (a: Placed, b: Placed) => lastOf(a) === lastOf(b);

function likeness(a: Placed, b: Placed): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return (
    [...first].filter((word) => second.has(word)).length / Math.max(first.size, second.size, 1)
  );
}

function grouped(tests: Placed[], keyOf: (test: Placed) => string | undefined) {
  const groups = new Map<string | undefined, Set<Placed>>();
  for (const test of tests) {
    const key = keyOf(test);
    if (key !== undefined) groups.set(key, (groups.get(key) ?? new Set<Placed>()).add(test));
  }
  return groups;
}

/** The change's new tests. Each can be claimed once. */
export class Newcomers {
  private readonly free: Set<Placed>;
  private readonly byTitle;

  constructor(tests: Placed[]) {
    this.free = new Set(tests);
    this.byTitle = grouped(tests, ({ title }) => title);
  }

  claimTitled(title: string): Placed | undefined {
    const test = [...(this.byTitle.get(title) ?? [])].find((one) => this.free.has(one));
    if (test) this.free.delete(test);
    return test;
  }

  /** The surest pairs are made first, so that no test takes another's successor. */
  succeeding(missing: Placed[], { before, now, mayGiveWay }: Setting): Map<Placed, Placed> {
    const pairs = new Map<Placed, Placed>();
    const pair = (
      keyOf: (test: Placed) => string | undefined,
      fit: (test: Placed, to: Placed) => number,
    ) => {
      const groups = grouped([...this.free], keyOf);
      for (const test of missing.filter((one) => !pairs.has(one))) {
        const group = groups.get(keyOf(test));
        let [best, most, count]: [Placed | undefined, number, number] = [undefined, 0, 0];
        for (const to of group ?? []) {
          const score = fit(test, to);
          if (score > most) [best, most] = [to, score];
          if (most >= 1 || ++count === MOST_COMPARED) break;
        }
        if (!best) continue;
        pairs.set(test, best);
        group?.delete(best);
        this.free.delete(best);
      }
    };
    const [were, are] = [grouped(before, familyOf), grouped(now, familyOf)];
    const mayReplace = (test: Placed, to: Placed) => hasRun(to) && mayGiveWay(test, to);
    const byWords = (least: number) => (test: Placed, to: Placed) => {
      const share = likeness(test, to);
      // A new case of an old test replaces no other test.
      const isNew = !were.has(familyOf(to));
      return isNew && share >= least && mayReplace(test, to) ? share + Number.EPSILON : 0;
    };
    const size = (families: typeof are, test: Placed) => families.get(familyOf(test))?.size ?? 0;
    /** A case goes to another test only with all of its own, and if that has as many. */
    const whole = (least: number) => (test: Placed, to: Placed) =>
      caseOf(test) === undefined || (size(are, test) === 0 && size(are, to) >= size(were, test))
        ? byWords(least)(test, to)
        : 0;

    pair(
      (test) => `${test.file} ${withoutIds(test.title)}`,
      () => 1,
    );
    pair((test) => caseOf(test) && `${test.file} ${caseOf(test)}`, byWords(0));
    pair(familyOf, (test, to) => Number(mayReplace(test, to)));
    for (const least of [0.5, 0]) pair(({ file }) => file, whole(least));
    return pairs;
  }
}
