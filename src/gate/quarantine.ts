import type { NamePattern, Test } from './tests.js';

export interface QuarantineEntry {
  test: NamePattern;
  /** The last day, in UTC, on which the entry excuses anything: YYYY-MM-DD. */
  until: string;
}

export interface QuarantineReview {
  expired: { test: string; until: string }[];
  idle: string[];
  unmatched: string[];
}

interface TestNames {
  has(name: string): boolean;
}

/** The entries of a quarantine file, as they stand on one day. */
export class Quarantine {
  private readonly current: NamePattern[];
  /** The same failures are asked about at every step, and a glob is slow beside a lookup. */
  private readonly matching = new Map<string, NamePattern[]>();

  constructor(
    private readonly entries: QuarantineEntry[],
    readonly today: string,
    /** An entry may have been copied from a summary, where a secret in the name was redacted. */
    shown: (name: string) => string = (name) => name,
  ) {
    this.current = entries
      .filter(({ until }) => until >= today)
      .map(({ test }) => ({
        text: test.text,
        matches: (name) =>
          test.matches(name) || (shown(name) !== name && test.matches(shown(name))),
      }));
  }

  get isEmpty(): boolean {
    return this.current.length === 0;
  }

  /** A test may have `*` in its name. An entry that is one of `names` means that test alone. */
  covers({ name, kind }: Pick<Test, 'kind'> & { name: string }, names: TestNames): boolean {
    if (kind === 'outside' || this.current.length === 0) return false;
    const patterns = this.matching.get(name) ?? this.current.filter((test) => test.matches(name));
    this.matching.set(name, patterns);
    return patterns.some(({ text }) => text === name || !names.has(text));
  }

  /** Finds the entries that a maintainer should renew or remove. `names` is unset if unknown. */
  review(names: string[] | undefined, isSound: (name: string) => boolean): QuarantineReview {
    const expired = this.entries
      .filter(({ until }) => until < this.today)
      .map(({ test, until }) => ({ test: test.text, until }));
    const review: QuarantineReview = { expired, idle: [], unmatched: [] };
    if (!names) return review;
    const exact = new Set(names);
    for (const pattern of this.current) {
      const { text } = pattern;
      const candidates = exact.has(text) ? [text] : names;
      const covered = (name: string) => pattern.matches(name);
      if (!candidates.some(covered)) review.unmatched.push(text);
      else if (candidates.every((name) => !covered(name) || isSound(name))) review.idle.push(text);
    }
    return review;
  }
}
