import fs = require('node:fs');
import Share = require('../../plugin/share.cjs');
import again = require('./again.cjs');
import flags = require('./flags.cjs');
import type { Test } from './shapes.cjs';
import tree = require('./tree.cjs');

/** This file stands in for the project's, and has neither a set-up nor a tear-down. */
const WITHOUT = `--test-global-setup=${__filename}`;
const LIST = 3;

/**
 * Node starts the global set-up before it shows its files. So in a shard a first process lists
 * them, and if all are other shards', one without the set-up takes the place of this one.
 */
function skipIfEmpty(directory: string): void {
  const setUp = flags.valueOf('--test-global-setup');
  // Without isolation, Node shows a file only by loading it.
  if (!setUp || setUp === __filename || flags.valueOf('--test-isolation') === 'none') return;
  const split = Share.splitIn(directory);
  if (!split) return;
  const listing = again(WITHOUT, { BINARY_GATE_LIST: '1' }, ['ignore', 'ignore', 'ignore', 'pipe']);
  const files = listing.error ? [] : String(listing.output[LIST]).split('\0').slice(0, -1);
  if (files.length === 0 || files.some((file) => Share.isOwn(split, file))) return;
  const { status, error } = again(WITHOUT, {}, 'inherit');
  if (!error) process.exit(status ?? 1);
}

/** In the process that lists. Node makes a test of every file before it starts any. */
function list(test: Test): void {
  if (!test.parent) return;
  if (tree.isFile(test)) fs.writeFileSync(LIST, `${tree.fileOf(test)}\0`);
  queueMicrotask(() => process.exit());
}

export = { skipIfEmpty, list };
