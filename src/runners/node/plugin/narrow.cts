import type Channel = require('../../plugin/channel.cjs');
import claim = require('../../plugin/claim.cjs');
import type Share = require('../../plugin/share.cjs');
import type Wanted = require('../../plugin/wanted.cjs');
import type { Test } from './shapes.cjs';
import tree = require('./tree.cjs');

const LEFT_OUT = 'not selected';

/** Keeps the files, suites and tests that are not selected, or are another shard's, from starting. */
class Narrowing {
  /** By file: each selected title, and those of the groups around it, with the last place in it. */
  private readonly ranks = new Map<string, Map<string, number>>();
  /** The one that unshard.cts has taken away. */
  private readonly shard = process.env.BINARY_GATE_SHARD;

  constructor(
    private readonly wanted: Wanted | undefined,
    private readonly share: Share | undefined,
    private readonly channel: Channel,
    private readonly directory: string,
  ) {
    delete process.env.BINARY_GATE_SHARD;
  }

  /** Switches off what would fail a run of a few tests, or lose by it. */
  configure(root: Test): void {
    if (!this.wanted) return;
    Object.assign(root.config ?? {}, {
      lineCoverage: 0,
      branchCoverage: 0,
      functionCoverage: 0,
      updateSnapshots: false,
      ...(this.wanted.ordered && { randomize: false }),
    });
  }

  leftOut(test: Test): boolean {
    return test.message === LEFT_OUT;
  }

  /** A subtest is a part of its parent's code, and runs if that does. */
  selects(test: Test): boolean {
    const file = tree.fileOf(test);
    if (this.share?.has(file) === false) return false;
    if (!this.wanted) return true;
    if (!this.wanted.hasFile(file)) return false;
    if (this.shard && !claim(this.directory, file, this.shard)) return false;
    if (tree.isFile(test) || tree.standsForFile(test)) return true;
    const outer = tree.lineage(test).find((group) => !tree.isSuite(group)) ?? test;
    return this.wanted.hasWhole(file) || this.rankOf(outer) !== undefined;
  }

  /** Call just before a test starts. Gives its place, if the selection has an order. */
  admit(test: Test): number | undefined {
    if (this.channel.guard(() => this.selects(test)) === false) leaveOut(test);
    if (!this.wanted?.ordered || !test.parent) return undefined;
    return this.rankOf(test) ?? this.wanted.rank(tree.fileOf(test));
  }

  private rankOf(test: Test): number | undefined {
    const file = tree.fileOf(test);
    const ranks = this.ranks.get(file) ?? this.ranksIn(file);
    this.ranks.set(file, ranks);
    return ranks.get(tree.isFile(test) ? '' : tree.titleOf(test).trim());
  }

  private ranksIn(file: string): Map<string, number> {
    const ranks = new Map<string, number>();
    for (const { title } of this.wanted?.testsIn(file) ?? []) {
      const rank = Number(this.wanted?.rank(file, title));
      const groups = [...title.matchAll(/ (?=> )/g)].map(({ index }) => title.slice(0, index));
      for (const key of ['', ...groups, title].map((text) => text.trim())) {
        ranks.set(key, Math.max(rank, ranks.get(key) ?? 0));
      }
    }
    return ranks;
  }
}

/** Later versions drop a filtered test from the log. Earlier ones can only skip it. */
function leaveOut(test: Test): void {
  Object.assign(test, { skipped: true, message: LEFT_OUT, error: null, fn: () => undefined });
  Object.assign(test.hooks, { before: [], after: [] });
  if (test.filteredByName !== undefined) test.filteredByName = true;
  if (tree.isSuite(test)) test.subtests = [];
}

export = Narrowing;
