import Share = require('../../plugin/share.cjs');
import filtering = require('./filters.cjs');
import names = require('./names.cjs');
import skipIfEmpty = require('./set-up.cjs');
import type { Filters, Result, Test } from './shapes.cjs';

/** Keeps to the files of the gate's shard. A project that others depend on still runs whole for them. */
class Splitting {
  private start = 0;
  /** By its number, when each worker ended its last test. */
  private readonly freeSince = new Map<number, number>();
  private readonly tasksOf = filtering.awaitTasks();

  constructor(private readonly share: Share) {}

  apply(filters: Filters | undefined, isAffectedOnly: boolean): void {
    const { share } = this;
    const tasks = this.tasksOf();
    if (!filters) return;
    const mayBeEmpty = filters.options?.passWithNoTests ?? filters.cliPassWithNoTests;
    share.announce(!mayBeEmpty && !isAffectedOnly);
    filtering.allowNoTests(filters);
    filters.loadFileFilters?.push((file) => share.has(file));
    filters.preOnlyTestFilters.push((test) => share.has(names.nameOf(test).file));
    // Earlier versions cannot list the files without loading them.
    if (tasks && filters.loadFileFilters) skipIfEmpty(tasks, (file) => share.has(file));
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
