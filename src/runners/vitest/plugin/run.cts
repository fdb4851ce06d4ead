import fs = require('node:fs');
import path = require('node:path');
import Channel = require('../../plugin/channel.cjs');
import commandLine = require('../../plugin/command-line.cjs');
import exit = require('../../plugin/exit.cjs');
import hide = require('../../plugin/hide.cjs');
import loaded = require('../../plugin/loaded.cjs');
import Wanted = require('../../plugin/wanted.cjs');
import type { TaskError, Vitest } from './api.cjs';
import narrow = require('./narrow.cjs');
import Reporter = require('./reporter.cjs');
import split = require('./split.cjs');
import workers = require('./workers.cjs');

/** The first version whose reporters hear of each test. */
const OLDEST = 3;

/** After a failure, which the gate may excuse, vitest would not look at the coverage. */
function checkThresholds({ config: { coverage } }: Vitest): void {
  if (coverage.thresholds) coverage.reportOnFailure = true;
}

/** vitest sets its code just before `onTestRunEnd`, in which other reporters may set one too. */
function markFailedTests({ reporters }: Vitest): void {
  reporters.unshift({ onTestRunEnd: exit.mark });
  reporters.push({ onTestModuleEnd: exit.noteOtherCause });
}

/** Has each worker list what it loads. A browser would not, and then a list would mislead. */
function listLoaded({ projects }: Vitest, directory: string, run: string): void {
  if (projects.some(({ config }) => config.browser?.enabled)) return;
  const file = path.join(directory, 'node_modules', `${path.basename(run)}.cjs`);
  const lister = require.resolve('../../plugin/loaded.cjs');
  fs.writeFileSync(file, `require(${JSON.stringify(lister)}).list(${JSON.stringify(run)});`);
  for (const { config } of projects)
    config.execArgv = [...(config.execArgv ?? []), '--require', file];
}

function tellCommand(channel: Channel, { config }: Vitest, filters: string[]): void {
  // `vitest related` resolves the paths that it is given.
  const related = process.argv.filter((arg) => config.related?.includes(path.resolve(arg)));
  const args = commandLine.without(process.argv.slice(2), [
    'run',
    'related',
    ...filters,
    ...related,
  ]);
  const program = commandLine.program();
  channel.tellCommand(args, program && [...program, 'run']);
}

/** One process of vitest's command line. */
class Run {
  private reporter: Reporter | undefined;

  constructor(private readonly directory: string) {
    hide();
  }

  /** Joins vitest when it starts on the tests, with its configuration read. */
  watch(prototype: Vitest): void {
    const { start } = prototype;
    const join = this.join.bind(this);
    let hasStarted = false;
    prototype.start = function (filters) {
      const reporter = hasStarted ? undefined : join(this, filters);
      hasStarted = true;
      const running = start.call(this, filters);
      running.then(
        () => reporter?.settle(),
        (error: unknown) => reporter?.fail(error as TaskError),
      );
      return running;
    };
    process.on('uncaughtExceptionMonitor', (error) => {
      if (process.listenerCount('uncaughtException') === 0) this.reporter?.fail(error);
    });
    process.on('exit', (code) => {
      this.reporter?.end(code);
      // A run with no end, such as one with a bad configuration, excuses no other run's failures.
      if (hasStarted || code === 0) return;
      Channel.open(this.directory, 'vitest', undefined).ask('vitest', code, false);
    });
  }

  private join(vitest: Vitest, filters: string[] = []): Reporter | undefined {
    const { config, version } = vitest;
    const isBenchmark = config.mode === 'benchmark' || config.cliOptions?.benchmarkOnly;
    if (config.watch || isBenchmark || !(parseInt(version, 10) >= OLDEST)) return undefined;
    const channel = Channel.open(this.directory, 'vitest', version);
    const asks = exit.ask(channel, 'vitest');
    channel.guard(() => {
      const selection = Channel.selection(this.directory);
      const wanted = selection && new Wanted(selection, 'vitest');
      const shard =
        config.shard && `shard ${String(config.shard.index)}/${String(config.shard.count)}`;
      tellCommand(channel, vitest, filters);
      split(vitest, channel);
      if (wanted) narrow(vitest, { wanted, shard, channel, directory: this.directory });
      else if (asks) checkThresholds(vitest);
      workers.putUnderConditions(vitest, channel, this.directory);
      if (asks) markFailedTests(vitest);
      if (loaded.isWanted(channel.file)) listLoaded(vitest, this.directory, channel.file);
      this.reporter = new Reporter(channel, vitest, wanted, shard);
    });
    return this.reporter;
  }
}

export = Run;
