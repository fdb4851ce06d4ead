import path = require('node:path');
import type Channel = require('../../plugin/channel.cjs');
import commandLine = require('../../plugin/command-line.cjs');
import type { Mocha, Options } from './shapes.cjs';

/** The loaded files that other files' tests may rely on: those with a root hook, or with no test. */
function helpersOf({ suite, files }: Mocha): string[] {
  const withTests = new Set<string | undefined>();
  suite.eachTest(({ file }) => withTests.add(file));
  const hooks = [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat();
  const withHooks = new Set(hooks.map(({ file }) => file));
  return files.filter((file) => withHooks.has(file) || !withTests.has(file));
}

/** Call it once the files are loaded, and before any test is dropped. */
function tellCommand(channel: Channel, mocha: Mocha, options: Options, isParallel: boolean): void {
  const { spec = [], file: first = [] } = options;
  // The value of `--spec` goes with its flag.
  const paths = process.argv.includes('--spec') ? [] : spec;
  const given = new Set(first.map((file) => path.resolve(file)));
  const helpers = (isParallel ? [] : helpersOf(mocha)).filter((file) => !given.has(file));
  const args = commandLine.without(process.argv.slice(2), paths);
  channel.tellCommand([...args, ...helpers], commandLine.program());
}

export = tellCommand;
