import path from 'node:path';
import { runGate } from '../gate/loop.js';
import { NO_PAST, recall } from '../gate/memory.js';
import { Quarantine } from '../gate/quarantine.js';
import { Tally } from '../gate/tally.js';
import type { Rules } from '../gate/rules.js';
import { noVerdict } from '../gate/verdict.js';
import { storedTests } from '../history/redacted-names.js';
import { openHistory } from '../host/open-history.js';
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
import { legOf, historyOf } from './leg.js';
import { reproducerFor } from './reproducer.js';
import { memoryOfShard, readShard, Refusal, type Shard } from './shard.js';
import { noteWhatWasKept, openCheckout } from './open-checkout.js';

const MAX_UNCOMMITTED = 100;

async function assemble(
  settings: Settings,
  host: Host,
  writer: ResultWriter,
  start: Start,
  rules: Rules,
  shard: Shard | undefined,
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
          split: shard && { ...shard, root: start.root },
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
  return { auto, conditions, recorder, limits, commands, checkout, reports, start, shard };
}

async function gate(settings: Settings, host: Host, writer: ResultWriter): Promise<Conclusion> {
  const shard = readShard(settings.leg, commandText(settings.commands));
  const now = new Date();
  const today = now.toISOString().slice(0, 10);
  const ids = historyOf(settings, host, writer);
  const history = await openHistory(settings.history, ids, host, writer.warn);
  const origin = history
    ? await completeOrigin(host.workflow.origin, settings.history.workingDirectory)
    : host.workflow.origin;
  const codes = { ...settings.exitCodes, command: commandText(settings.commands) };
  const past = (await history?.past(ids.id, host.secrets)) ?? NO_PAST;
  const recalled = recall(past, origin, now.getTime());
  const memory = shard ? memoryOfShard(recalled, shard) : recalled;
  // What fails under a condition says nothing of how the tests usually do, nor the other way round.
  const isUsual = settings.rules.under.length === 0;
  const rules: Rules = {
    ...settings.rules,
    // The proof may be in another shard, so only the aggregate can block for want of it.
    testsFirst: shard && settings.rules.testsFirst ? 'warn' : settings.rules.testsFirst,
    exitCodes: exitCodesOf(codes),
    quarantine: new Quarantine(settings.rules.quarantineEntries ?? [], today, host.secrets.redact),
    memory: isUsual ? memory : { ...memory, base: undefined },
    writesHistory: isUsual && history?.isWritable === true,
    now: now.getTime(),
    isTimeOut,
  };

  const start = await openCheckout(settings, host, writer);
  if ('reason' in start) return start;
  const parts = await assemble(settings, host, writer, start, rules, shard);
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
  const { workspace, secrets, env } = host;
  // Only now are the values known that the command has masked.
  const shown = {
    ...codes,
    command: settings.commands.command ?? shownCommand(settings.commands.argv, secrets),
  };
  const reproducer = await reproducerFor(outcome.evidence, settings.commands, secrets);
  const { base } = executor;
  const setting = { settings, codes: shown, workspace, secrets, base, writer, reproducer, env };
  const { work = [] } = start;
  const conclusion = await describeRun(outcome, tally, recorder, setting);
  if (work.length > 0)
    conclusion.uncommitted = {
      count: work.length,
      files: work.slice(0, MAX_UNCOMMITTED).map(readable),
    };
  // The tests of a checkout that changed may not be this commit's.
  const isSound = !host.cancelled.aborted && conclusion.reason !== 'WORKSPACE_CHANGED';
  const ended = { outcome, tally, executor, start, shard, isForHistory: isSound && isUsual };
  Object.assign(conclusion, await legOf(conclusion, ended, settings, host, writer));
  if (!isSound) return conclusion;
  await exportTests(tally, writer, host, { cwd: settings.commands.workingDirectory, start: now });
  // The aggregate records a suite's shards, as one run.
  if (!history || !isUsual || shard) return conclusion;
  const flakeReport = await history.remember({
    gate: writer.gate,
    origin,
    at: now,
    verdict: conclusion,
    attempts: [recorder.attempts],
    tests: storedTests(tally, secrets),
    secrets,
  });
  return { ...conclusion, flakeReport };
}

/** Runs the command, reruns it if a failure may be a flake, and judges the attempts together. */
export function runMode(settings: Settings, host: Host, writer: ResultWriter): Promise<Conclusion> {
  return gate(settings, host, writer).catch((error: unknown) => {
    if (error instanceof Refusal)
      return { ...noVerdict('INVALID_INPUT'), problems: [error.message] };
    throw error;
  });
}
