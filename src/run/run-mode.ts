import path from 'node:path';
import { runGate } from '../gate/loop.js';
import { NO_PAST, recall } from '../gate/memory.js';
import { Quarantine } from '../gate/quarantine.js';
import { Tally } from '../gate/tally.js';
import type { Rules } from '../gate/rules.js';
import type { HistoryKeeper } from '../history/keeper.js';
import type { ResultWriter } from '../host/result-writer.js';
import type { Conclusion } from '../result/schema.js';
import { exitCodesOf } from '../runners/exit-codes.js';
import { isTimeOut } from '../runners/index.js';
import { shownCommand } from '../secrets/shown-command.js';
import type { Settings } from '../settings/groups.js';
import type { Start } from '../workspace/checkpoint/start.js';
import { completeOrigin } from '../workspace/git/origin.js';
import { readable } from '../workspace/names.js';
import { Checkout } from './checkout.js';
import { Commands, commandText } from './commands.js';
import { describeRun } from './describe.js';
import { ProcessExecutor } from './executor.js';
import { exportTests } from './export-tests.js';
import type { Host } from '../host/host.js';
import { Limits } from './limits.js';
import { Recorder } from './recorder.js';
import { ReportFiles } from './report-files.js';
import { noteWhatWasKept, openCheckout } from './open-checkout.js';

const MAX_UNCOMMITTED = 100;

async function openHistory(
  { history, workingDirectory }: Settings['history'],
  host: Host,
  writer: ResultWriter,
): Promise<HistoryKeeper | undefined> {
  if (history === 'off') return undefined;
  const { HistoryKeeper } = await import('../history/keeper.js');
  const { openInheriting } = await import('../history/inherit.js');
  const { fileStore } = await import('../history/file-store.js');
  const { github } = host;
  const open =
    history === 'cache'
      ? github?.historyCache.bind(github)
      : () => fileStore(path.resolve(workingDirectory, history.file));
  const store = open && (await openInheriting(open, writer.gate.id, writer.formerId));
  return store && new HistoryKeeper(store, host.cancelled, writer.warn);
}

async function assemble(
  settings: Settings,
  host: Host,
  writer: ResultWriter,
  start: Start,
  rules: Rules,
) {
  const { workingDirectory: cwd, testRunner, rerunCommand, buildCommand } = settings.commands;
  const { directory, warn } = writer;
  const notice = (message: string) => {
    writer.note(message, 'notice');
  };
  const { plugins, secrets, env } = host;
  const place = { plugins, secrets, cwd, command: commandText(settings.commands), notice };
  const hasReports = settings.reports.testReports !== undefined;
  const auto =
    testRunner === 'auto'
      ? new (await import('./auto.js')).Auto(place, {
          hasReports,
          hasRerunCommand: rerunCommand !== undefined,
          quarantine: rules.quarantine,
          root: start.root,
        })
      : undefined;
  const conditions =
    rules.diagnose !== undefined || rules.under.length > 0
      ? new (await import('../conditions/index.js')).Conditions(
          { ...place, env, hasPlugins: auto !== undefined, hasReports },
          rules.under,
        )
      : undefined;
  const narrowed = rerunCommand === undefined ? auto && 'the failed tests' : '`rerun-command`';
  const recorder = new Recorder(writer, rules.reruns, narrowed);
  const limits = new Limits(host.cancelled, settings.timing.totalTimeout, host.isAwaited);
  const commands = new Commands(settings.commands, host, warn, limits.graceMs);
  const build = () =>
    commands.runScript('build', { slot: recorder.slotFor(true), stop: limits.lastStop });
  const checkout = new Checkout(start, {
    isolation: settings.checkout.isolation,
    limits,
    leftAtTheEnd: path.join(directory, 'attempts', 'left-at-the-end'),
    build: buildCommand === undefined ? undefined : build,
    env,
    note: notice,
  });
  const reports = new ReportFiles(settings.reports, directory, secrets, notice);
  return { auto, conditions, recorder, limits, commands, checkout, reports, start };
}

/** Runs the command, reruns it if a failure may be a flake, and judges the attempts together. */
export async function runMode(
  settings: Settings,
  host: Host,
  writer: ResultWriter,
): Promise<Conclusion> {
  const now = new Date();
  const today = now.toISOString().slice(0, 10);
  const history = await openHistory(settings.history, host, writer);
  const origin = history
    ? await completeOrigin(host.workflow.origin, settings.history.workingDirectory)
    : host.workflow.origin;
  const codes = { ...settings.exitCodes, command: commandText(settings.commands) };
  const memory = recall(
    (await history?.past(writer.gate.id, host.secrets)) ?? NO_PAST,
    origin,
    now.getTime(),
  );
  // What fails under a condition says nothing of how the tests usually do, nor the other way round.
  const isUsual = settings.rules.under.length === 0;
  const rules = {
    ...settings.rules,
    exitCodes: exitCodesOf(codes),
    quarantine: new Quarantine(settings.rules.quarantineEntries ?? [], today, host.secrets.redact),
    memory: isUsual ? memory : { ...memory, base: undefined },
    writesHistory: isUsual && history?.isWritable === true,
    now: now.getTime(),
    isTimeOut,
  };

  const start = await openCheckout(settings, host, writer);
  if ('reason' in start) return start;
  const parts = await assemble(settings, host, writer, start, rules);
  const { recorder, checkout } = parts;
  const executor = new ProcessExecutor({ ...parts, settings, host, writer, today });
  const outcome = await runGate(rules, executor)
    .then(async (ended) => {
      const isUneventful =
        recorder.attempts.length + recorder.experiments.length === 1 && ended.decision.passed;
      if (isUneventful || host.cancelled.aborted) return ended;
      noteWhatWasKept(start, settings, host, writer, checkout.surprises);
      await checkout.listLeftBehind().catch(() => undefined);
      return ended;
    })
    .finally(() => checkout.close());

  const tally = new Tally(outcome.evidence);
  const { workspace, secrets } = host;
  // Only now are the values known that the command has masked.
  const shown = {
    ...codes,
    command: settings.commands.command ?? shownCommand(settings.commands.argv, secrets),
  };
  const setting = { settings, codes: shown, workspace, secrets, base: executor.base, writer };
  const { work = [] } = start;
  const conclusion = await describeRun(outcome, tally, recorder, setting);
  if (work.length > 0)
    conclusion.uncommitted = {
      count: work.length,
      files: work.slice(0, MAX_UNCOMMITTED).map(readable),
    };
  // The tests of a checkout that changed may not be this commit's.
  if (host.cancelled.aborted || conclusion.reason === 'WORKSPACE_CHANGED') return conclusion;
  await exportTests(tally, writer, host, { cwd: settings.commands.workingDirectory, start: now });
  if (!isUsual) return conclusion;
  const { attempts } = recorder;
  const finished = {
    gate: writer.gate,
    origin,
    at: now,
    verdict: conclusion,
    attempts,
    tally,
    secrets,
  };
  return { ...conclusion, flakeReport: (await history?.remember(finished)) ?? [] };
}
