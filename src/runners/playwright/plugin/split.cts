import Share = require('../../plugin/share.cjs');
import filtering = require('./filters.cjs');
import names = require('./names.cjs');
import type { Filters, Result, Test } from './shapes.cjs';

/** Keeps to the files of the gate's shard. A project that others depend on still runs whole for them. */
class Splitting {
  private start = 0;
  /** By its number, when each worker ended its last test. */
  private readonly freeSince = new Map<number, number>();

  constructor(private readonly share: Share) {}

  apply(filters: Filters, isAffectedOnly: boolean): void {
    const { share } = this;
    const mayBeEmpty = filters.options?.passWithNoTests ?? filters.cliPassWithNoTests;
    share.announce(!mayBeEmpty && !isAffectedOnly);
    filtering.allowNoTests(filters);
    filters.loadFileFilters?.push((file) => share.has(file));
    filters.preOnlyTestFilters.push((test) => share.has(names.nameOf(test).file));
  }

  begin(): void {
    this.start = Share.now();
  }

  /** A result's own duration leaves out loading, `beforeAll` and the worker's fixtures. */
  ended(test: Test, { parallelIndex }: Result): void {
    const now = Share.now();
    const since = this.freeSince.get(parallelIndex) ?? this.start;
    this.share.spent(names.nameOf(test).file, now - since);
    this.freeSince.set(parallelIndex, now);
  }
}

export = Splitting;
