import type Share = require('../../plugin/share.cjs');
import Narrowing = require('./narrow.cjs');
import type { Mocha, Runnable, Runner, Suite } from './shapes.cjs';

/** Drops the tests of other shards' files. One that names no file runs in every shard. */
function keepOwn({ suite }: Mocha, share: Share): void {
  Narrowing.prune(suite, (test) => {
    const file = Narrowing.fileOf(test);
    return !file || share.has(file);
  });
}

function timeLoading({ suite }: Mocha, share: Share): void {
  suite.on('pre-require', (_: unknown, file: string) => {
    share.turnTo(file);
  });
  suite.on('post-require', () => {
    share.turnTo(undefined);
  });
}

function timeTests(runner: Runner, share: Share): void {
  runner.on('suite', ({ file, parent }: Suite) => {
    if (parent) share.turnTo(file);
  });
  runner.on('test', (test: Runnable) => {
    share.turnTo(Narrowing.fileOf(test));
  });
  // A worker may be ended as soon as it has told its parent.
  runner.prependListener('end', () => {
    share.turnTo(undefined);
  });
}

export = { keepOwn, timeLoading, timeTests };
