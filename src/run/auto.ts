import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Observation } from '../gate/attempt.js';
import type { Comparison } from '../gate/comparison.js';
import { isExperiment, isFullPlan, type Plan, type Selection } from '../gate/plan.js';
import type { Quarantine } from '../gate/quarantine.js';
import { failuresIn, firstTries, hasRun, type RunnerStart, type Test } from '../gate/tests.js';
import { commitOf, filesFromBase, isChange } from '../gate/tree.js';
import type { Slot } from '../process/environment.js';
import type { Execution } from '../process/execute.js';
import { codeThrough } from '../runners/exit-codes.js';
import { steeringExits, type Exits } from '../runners/exits.js';
import { noneSeen } from '../runners/out-of-reach.js';
import { readSession, type SessionReport } from '../runners/read-session.js';
import type { Asked, Split } from '../runners/protocol.js';
import type { Session } from '../runners/runner.js';
import { openSession } from '../runners/session.js';
import { withOldNames } from './shard.js';
import { withPaths, type Site } from './site.js';

const GONE_SILENT =
  'No test runner reported in this attempt, though one did before. A cached task may have run nothing.';
const WENT_ON =
  "In an experiment the command started fewer test runners than in the attempts, so the gate could not stop it at the last one. Whatever follows them has run on that experiment's files.";

type Place = Pick<Session, 'plugins' | 'secrets' | 'command' | 'notice'>;

interface Options {
  /** `test-reports` names the tests, so that a silent runner costs only the narrowed reruns. */
  hasReports: boolean;
  hasRerunCommand: boolean;
  /** Full attempts too are to say which files their tests load. */
  listsLoaded: boolean;
  quarantine: Quarantine;
  /** For the plug-ins' files, which hold secrets. People upload an attempt's folder, even after a kill. */
  directory: string;
  /** The checkout's. */
  root: string;
  split: Omit<Split, 'root'> | undefined;
}

/** One start of the command, as its runners told it. */
export interface Attached extends Pick<
  SessionReport,
  'runners' | 'tests' | 'loaded' | 'runs' | 'taskRuns' | 'share'
> {
  /** With the exit code that the command would have had without our say in it. */
  execution: Execution;
  ending: Pick<Observation, 'stopped' | 'restExitCode'>;
  endedAtTests: boolean;
}

/** `test-runner: auto` over all of a gate's attempts. */
export class Auto {
  /** The tests as their runners know them, whatever `test-reports` may say of them. */
  private readonly known: Map<string, Test>[] = [];
  /** Those of the latest full attempt among those that got furthest. */
  private starts: RunnerStart[] = [];
  private keepsList = false;
  private comparison: Comparison | undefined;

  constructor(
    private readonly place: Place,
    private readonly options: Options,
  ) {}

  compareWith(comparison: Comparison): void {
    this.comparison = comparison;
  }

  whyNot({ tests }: Selection): string | undefined {
    if (this.known.length === 0) return 'no test runner reported its tests';
    return tests.filter(hasRun).every(({ name }) => this.lookUp(name))
      ? undefined
      : 'the test runner knows a test by another name than its report does';
  }

  /** Has `start` run the command with the plug-ins attached. */
  async run(
    plan: Plan,
    slot: Slot,
    site: Site,
    { env, asked }: Pick<Session, 'env' | 'asked'>,
    start: (env: NodeJS.ProcessEnv, end: AbortSignal) => Promise<Execution>,
  ): Promise<Attached> {
    const session = this.sessionFor(plan, slot, site, env, asked);
    const attached = await openSession(session);
    const [ran, exits] = await steeringExits(session, (end) => start(attached, end));
    const execution: Execution = exits.ended ? { ...ran, endedBy: 'itself', exitCode: 1 } : ran;
    const wasEnded = ran.endedBy !== 'itself';
    // A plug-in may have put a file outside the session, which only reading takes away.
    const reported = await readSession(session, { surplus: exits.surplus, wasEnded });
    await rm(session.directory, { recursive: true, force: true, maxRetries: 5 });

    const { runners, loaded, starts, runs, taskRuns, share } = reported;
    let { tests } = reported;
    if (isFullPlan(plan) && tests?.state === 'read') this.known.push(tests.value.tests);
    if (isFullPlan(plan)) this.keepsList ||= runs.some(({ scope }) => scope?.cutFromList);
    const isFurthest = firstTries(starts).length >= firstTries(this.starts).length;
    if (isFullPlan(plan) && isFurthest) this.starts = starts;
    if (!tests && this.known.length > 0) tests = { state: 'missing', problem: GONE_SILENT };
    else if (!tests && runners.length === 0 && !this.options.hasReports)
      session.notice(await noneSeen(session));
    const wentOn = execution.exitCode === 0 && !exits.stopped;
    const isShort = starts.length > 0 && starts.length < (session.stopAfter?.length ?? 0);
    if (wentOn && isShort && isExperiment(plan)) session.notice(WENT_ON);
    const endedAtTests = session.stopAfter !== undefined && !wentOn;
    return {
      runners,
      tests,
      loaded,
      runs,
      taskRuns,
      share,
      endedAtTests,
      ...this.withoutOurSay(execution, exits, reported),
    };
  }

  private sessionFor(
    plan: Plan,
    slot: Slot,
    site: Site,
    env: NodeJS.ProcessEnv,
    asked?: Asked,
  ): Session {
    const { hasRerunCommand, quarantine } = this.options;
    const { cwd, root, toSite } = site;
    const isCommand = plan.tests === 'all' || !hasRerunCommand;
    const selection = plan.tests !== 'all' && isCommand ? plan.tests : undefined;
    return {
      ...this.place,
      cwd,
      env,
      directory: path.join(this.options.directory, `auto-${slot.number}`),
      selection: selection && {
        tests: selection.tests.map((selected) => {
          const { runner, file, suite, title, selector } = this.lookUp(selected.name) ?? selected;
          return withPaths({ runner, file, suite, title, selector }, toSite);
        }),
        files: selection.files.map((file) => path.join(root, file)),
        ordered: selection.ordered,
        keepsList: this.keepsList,
      },
      split: this.splitFor(plan, root),
      // A search for polluters needs its own order.
      asked: asked && selection?.ordered ? { ...asked, shuffle: undefined } : asked,
      isRepeat: slot.number > 1 || asked !== undefined,
      listLoaded: !isChange(plan.tree) || (this.options.listsLoaded && isFullPlan(plan)),
      stopAfter: isCommand && !isFullPlan(plan) ? this.awaited(plan, site) : undefined,
      retries: this.starts.length - firstTries(this.starts).length,
      excuses: quarantine.isEmpty
        ? undefined
        : (failure, run) => quarantine.covers(failure, run.tests),
    };
  }

  private splitFor({ shard }: Plan, root: string): Split | undefined {
    if (!this.options.split || shard === 'every') return undefined;
    const split = { ...this.options.split, root };
    return shard === 'own' ? split : withOldNames(split, this.comparison?.changes ?? []);
  }

  /** Older scripts do not start a suite that has since been added, so nothing waits for that. */
  private awaited({ tree, tests }: Plan, { toSite }: Site): string[] {
    const { scripts = [], changes = [] } = this.comparison ?? {};
    const isOlder = commitOf(tree) !== undefined;
    const hasOtherScripts =
      isOlder || filesFromBase(tree, changes).some((file) => scripts.includes(file));
    const added = new Set(
      changes.flatMap(({ path: file, kind }) =>
        kind === 'added' ? path.join(this.options.root, file) : [],
      ),
    );
    const isNew = ({ sources }: RunnerStart) =>
      sources.length > 0 &&
      sources.every((source) => added.has(source) || !existsSync(toSite(source)));
    const all = firstTries(this.starts).filter((start) => !hasOtherScripts || !isNew(start));
    // Which others an older commit starts is not known, so its run ends with the tests that matter.
    const files = new Set(isOlder && tests !== 'all' ? tests.tests.map(({ file }) => file) : []);
    const last = all.findLastIndex(({ sources }) => sources.some((source) => files.has(source)));
    return (last < 0 ? all : all.slice(0, last + 1)).map(({ name }) => name);
  }

  private withoutOurSay(
    execution: Execution,
    { stopped, excusedCode }: Exits,
    { tests }: SessionReport,
  ) {
    const { hasReports, quarantine } = this.options;
    const run = tests?.state === 'read' ? tests.value : undefined;
    const failedAnyway =
      run && (!run.complete || failuresIn(run).some((test) => !quarantine.covers(test, run.tests)));
    const isOurs = stopped && !failedAnyway && execution.exitCode !== null;
    const code = isOurs ? 0 : execution.exitCode;
    const exitCode =
      code === 0 && excusedCode ? codeThrough(this.place.command, excusedCode) : code;
    const restExitCode = excusedCode || code === 0 ? code : hasReports ? undefined : null;
    return { execution: { ...execution, exitCode }, ending: { stopped, restExitCode } };
  }

  private lookUp(name: string): Test | undefined {
    return this.known.find((tests) => tests.has(name))?.get(name);
  }
}
