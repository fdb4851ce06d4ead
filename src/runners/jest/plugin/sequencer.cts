import url = require('node:url');
import type Share = require('../../plugin/share.cjs');
import type Under = require('../../plugin/under.cjs');
import type Wanted = require('../../plugin/wanted.cjs');
import type { Shard, Test } from './api.cjs';

interface OwnSequencer {
  shard(tests: Test[], shard: Shard): Test[] | Promise<Test[]>;
  sort(tests: Test[]): Test[] | Promise<Test[]>;
  allFailedTests(tests: Test[]): Test[] | Promise<Test[]>;
  cacheResults(...args: unknown[]): unknown;
}
type Constructor = new (options: unknown) => OwnSequencer;

interface Asked {
  wanted: Wanted | undefined;
  share: Share | undefined;
  shuffling: Under | undefined;
}

let asked: Asked & { Own: Constructor };

/** Stands in front of the project's sequencer, to drop the files that are not to run, or shuffle. */
class Sequencer {
  private readonly own: OwnSequencer;
  private readonly wanted = asked.wanted;
  private readonly share = asked.share;
  private readonly shuffling = asked.shuffling;

  constructor(options: unknown) {
    this.own = new asked.Own(options);
  }

  /** Gives the path to use as `testSequencer` in place of this one. */
  static async inFrontOf(file: string, wishes: Asked): Promise<string> {
    const loaded = (await import(url.pathToFileURL(file).href)) as {
      default: Constructor & { default?: Constructor };
    };
    asked = { Own: loaded.default.default ?? loaded.default, ...wishes };
    return __filename;
  }

  static nameOf({ shardIndex, shardCount }: Shard): string {
    return `shard ${String(shardIndex)}/${String(shardCount)}`;
  }

  async shard(tests: Test[], shard: Shard): Promise<Test[]> {
    const own = await this.own.shard([...tests], shard);
    const name = Sequencer.nameOf(shard);
    const files = new Set(own.map(({ path }) => path));
    return tests.filter(
      ({ path }) => this.wanted?.belongsTo(name, path, files.has(path)) ?? files.has(path),
    );
  }

  async sort(tests: Test[]): Promise<Test[]> {
    const { wanted, share, shuffling } = this;
    const kept = (await this.own.sort(tests)).filter(
      ({ path }) => (share?.has(path) ?? true) && (wanted?.hasFile(path) ?? true),
    );
    if (shuffling) return shuffling.sorted(kept, ({ path }) => [path]);
    return wanted?.ordered ? kept.sort((a, b) => wanted.rank(a.path) - wanted.rank(b.path)) : kept;
  }

  /** The selection, or the shuffle, has replaced `--onlyFailures`. */
  allFailedTests(tests: Test[]): Test[] | Promise<Test[]> {
    return (this.wanted ?? this.shuffling) ? tests : this.own.allFailedTests(tests);
  }

  /** The times of a few tests would mislead the next full run about its files. */
  cacheResults(...args: unknown[]): unknown {
    return (this.wanted ?? this.shuffling) ? undefined : this.own.cacheResults(...args);
  }
}

export = Sequencer;
