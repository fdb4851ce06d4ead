import fs = require('node:fs');
import path = require('node:path');
import Channel = require('../../plugin/channel.cjs');
import commandLine = require('../../plugin/command-line.cjs');
import exit = require('../../plugin/exit.cjs');
import hide = require('../../plugin/hide.cjs');
import Share = require('../../plugin/share.cjs');
import Under = require('../../plugin/under.cjs');
import Wanted = require('../../plugin/wanted.cjs');
import type {
  Argv,
  Brief,
  ConfigReader,
  Configs,
  Core,
  Ended,
  GlobalConfig,
  Scheduler,
  Test,
} from './api.cjs';
import circus = require('./circus.cjs');
import Reporter = require('./reporter.cjs');
import Sequencer = require('./sequencer.cjs');

/** With one of these, jest runs no tests or never ends. */
const OTHER_MODES = ['listTests', 'collectTests', 'showConfig', 'clearCache', 'watch', 'watchAll'];
const ONE_AT_A_TIME = { maxWorkers: 1, runInBand: true, workerIdleMemoryLimit: undefined };

/**
 * jest's command line takes its code from here, and sets it in a listener of `exit`. A wrapper that
 * picks its own code may have left something out for the failure, so it is never let off.
 */
function withMarkedCode(ended: Ended): Ended {
  exit.noteOtherCause();
  process.on('exit', exit.noteOtherCause);
  const testFailureExitCode = exit.marking(ended.globalConfig.testFailureExitCode);
  return { ...ended, globalConfig: { ...ended.globalConfig, testFailureExitCode } };
}

/** One call of jest's `runCLI`, which its command line and every wrapper go through. */
class Run {
  private static current: Run | undefined;
  private static readonly all: Run[] = [];
  private static readonly schedulers = new WeakSet();

  private readonly channel: Channel;
  private readonly brief: Brief;
  private readonly wanted: Wanted | undefined;
  private readonly share: Share | undefined;
  private readonly under: Under | undefined;
  private readonly reporter: Reporter;
  private readonly asks: boolean;

  private constructor(directory: string, version: string) {
    this.channel = Channel.open(directory, 'jest', version);
    const own = path.join(directory, 'jest', path.basename(this.channel.file));
    this.brief = { directory, file: this.channel.file, focusMark: path.join(own, 'focused') };
    this.wanted = this.channel.guard(() => {
      fs.mkdirSync(own, { recursive: true });
      const selection = Channel.selection(directory);
      return selection && new Wanted(selection, 'jest');
    });
    this.under = this.channel.guard(() => Under.of(this.channel.file));
    this.share = this.channel.guard(() => Share.of(this.channel));
    this.reporter = new Reporter(this.channel, own, this.brief, this.wanted, this.share);
    this.asks = exit.ask(this.channel, 'jest', () => !this.reporter.missedCoverage);
  }

  static async around(core: Core, argv: Argv, projects: string[]): ReturnType<Core['runCLI']> {
    const directory = process.env.BINARY_GATE_AUTO;
    Run.current?.channel.send({ event: 'fault', message: 'two runs share one process at once' });
    if (!directory || OTHER_MODES.some((mode) => argv[mode])) return core.runCLI(argv, projects);

    const run = new Run(directory, core.getVersion());
    run.tellCommand(argv);
    // A test that is made to fail often leaves its server open.
    if (run.under) Object.assign(argv, { forceExit: true });
    if (Run.all.push(run) === 1) Run.watchProcess();
    const reveal = hide();
    Run.current = run;
    circus.follow(run.brief);
    await Run.watchScheduler(core).catch((error: unknown) => {
      run.channel.send({ event: 'fault', message: String(error) });
    });
    try {
      const ended = await core.runCLI(argv, projects);
      run.reporter.settle(ended.results);
      return run.asks ? withMarkedCode(ended) : ended;
    } catch (error) {
      run.reporter.fail(error);
      throw error;
    } finally {
      Run.current = undefined;
      circus.follow(undefined);
      reveal();
    }
  }

  static watchConfigs(reader: ConfigReader): void {
    const { readConfigs } = reader;
    reader.readConfigs = (argv, projects) => {
      const run = Run.current;
      const read = readConfigs(argv, projects);
      if (!run) return read;
      return read.then(async (all) => {
        run.channel.guard(run.tellScope.bind(run, all));
        return { ...all, globalConfig: await run.adapt(all.globalConfig) };
      });
    };
  }

  /** A reporter in the configuration would displace jest's default ones, so it joins later. */
  private static async watchScheduler(core: Core): Promise<void> {
    const sample = await core.createTestScheduler({ reporters: [] }, {}, {});
    const prototype = Object.getPrototypeOf(sample) as Scheduler;
    if (Run.schedulers.has(prototype)) return;
    Run.schedulers.add(prototype);
    const { scheduleTests } = prototype;
    prototype.scheduleTests = function (tests, watcher) {
      const run = Run.current;
      run?.channel.guard(() => {
        run.join(this, tests);
      });
      return scheduleTests.call(this, tests, watcher);
    };
  }

  /** A test's stray timer can still fail the process after jest has printed its summary. */
  private static watchProcess(): void {
    process.on('uncaughtExceptionMonitor', (error) => {
      const isHandled = process.listenerCount('uncaughtException') > 0;
      if (!isHandled) Run.all.at(-1)?.reporter.fail(error);
    });
    process.on('exit', (code) => {
      for (const { reporter } of Run.all) reporter.end(code);
    });
  }

  private tellCommand({ _: paths }: Argv): void {
    const [, script = '', ...args] = process.argv;
    const isJest = /(?:^|[\\/])jest(?:\.js)?$/.test(script) && Array.isArray(paths);
    if (isJest) this.channel.tellCommand(commandLine.without(args, paths), commandLine.program());
    else this.channel.tellCommand([], []);
  }

  private join(scheduler: Scheduler, tests: Test[]): void {
    scheduler.addReporter(this.reporter.listenTo(scheduler, tests));
    const isCircus = ({ context }: Test) => context.config.testRunner?.includes('jest-circus');
    if (!tests.every(isCircus)) this.under?.giveUp('jest runs without jest-circus');
    else this.reporter.times = this.under?.times ?? 1;
    if (this.wanted && !tests.every(isCircus)) {
      const message = 'Without jest-circus, jest reruns whole files and not single tests.';
      this.channel.send({ event: 'notice', message });
    }
  }

  private tellScope({ globalConfig, configs }: Configs): void {
    const { shard, onlyChanged, findRelatedTests } = globalConfig;
    // A file that two projects share may be in two shards.
    const by = configs.length > 1 ? 'by-test' : 'by-file';
    this.channel.send({
      event: 'scope',
      shard: shard && shard.shardCount > 1 ? by : undefined,
      part: shard && { index: shard.shardIndex, count: shard.shardCount },
      affectedOnly: onlyChanged === true || findRelatedTests,
      wholeFiles: true,
    });
  }

  /** Projects' configurations stay as they are, since they are the key to jest's cache. */
  private async adapt(config: GlobalConfig): Promise<GlobalConfig> {
    const { wanted, share } = this;
    const shuffling = this.under?.shuffles ? this.under : undefined;
    this.reporter.selector = config.shard && Sequencer.nameOf(config.shard);
    if (!wanted && !share && !shuffling) return config;
    share?.announce(!config.passWithNoTests && !config.onlyChanged);
    try {
      return Object.freeze({
        ...config,
        ...((shuffling ?? wanted?.ordered) && ONE_AT_A_TIME),
        ...(wanted && { bail: 0, collectCoverage: false, passWithNoTests: true }),
        ...(share && { passWithNoTests: true }),
        testSequencer: await Sequencer.inFrontOf(config.testSequencer, {
          wanted,
          share,
          shuffling,
        }),
      });
    } catch (error) {
      this.channel.send({ event: 'fault', message: String(error) });
      return config;
    }
  }
}

export = Run;
