import { runGate } from '../gate/loop.js';
import { NO_PAST, recall } from '../gate/memory.js';
import { Quarantine } from '../gate/quarantine.js';
import { Tally } from '../gate/tally.js';
import type { Rules } from '../gate/rules.js';
import { noVerdict } from '../gate/verdict.js';
import { storedTests } from '../history/redacted-names.js';
import { openHistory } from '../host/open-history.js';
import type { ResultWriter } from '../host/result-writer.js';
import { wantsBuild } from '../render/build.js';
import type { Conclusion } from '../result/schema.js';
import { exitCodesOf } from '../runners/exit-codes.js';
import { isTimeOut } from '../runners/index.js';
import { shownCommand } from '../secrets/shown-command.js';
import type { Settings } from '../settings/groups.js';
import { completeOrigin } from '../workspace/git/origin.js';
import { assemble } from './assemble.js';
import { Borrowed } from './borrowed.js';
import { Checkout } from './checkout.js';
import { commandText } from './commands.js';
import { describeEdits } from './describe-edits.js';
import { describeRun } from './describe.js';
import { ProcessExecutor } from './executor.js';
import { exportTests } from './export-tests.js';
import { fullRunOf } from './for-agent.js';
import { countByFile } from './file-counts.js';
import type { Host } from '../host/host.js';
import { legOf, historyOf } from './leg.js';
import { reproducerFor } from './reproducer.js';
import { memoryOfShard, readShard, Refusal } from './shard.js';
import { openCheckout, shortfall, startOptionsOf } from './open-checkout.js';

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
  const merged = history && (await host.agent?.mergedCommits());
  const recalled = recall(past, { ...origin, merged }, now.getTime());
  const memory = shard ? memoryOfShard(recalled, shard) : recalled;
  // What fails under a condition says nothing of how the tests usually do, nor the other way round.
  const isUsual = settings.rules.under.length === 0;
  const rules: Rules = {
    ...settings.rules,
    // The proof may be in another shard, so only the aggregate can block for want of it.
    testsFirst: shard && settings.rules.testsFirst ? 'warn' : settings.rules.testsFirst,
    exitCodes: exitCodesOf(codes),
    ...(settings.commands.testRunner === 'auto' && { plugins: shard ? 'split' : 'report' }),
    quarantine: new Quarantine(settings.rules.quarantineEntries ?? [], today, host.secrets.redact),
    memory: isUsual ? memory : { ...memory, base: undefined },
    writesHistory: isUsual && history?.isWritable === true,
    usesCopy: settings.checkout.isolation === 'process',
    checksFailures: host.agent !== undefined,
    now: now.getTime(),
    isTimeOut,
  };

  const startOptions = startOptionsOf(settings, host, writer);
  const start = await openCheckout(startOptions, settings, host, writer);
  if ('reason' in start) return start;
  const parts = await assemble({ settings, host, writer, start, startOptions, rules, shard });
  const { recorder, checkout } = parts;
  const executor = new ProcessExecutor({ ...parts, settings, host, writer, today });
  const outcome = await runGate(rules, executor)
    .then(async (ended) => {
      const isUneventful =
        recorder.attempts.length + recorder.experiments.length === 1 && ended.decision.passed;
      if (isUneventful || host.cancelled.aborted || !(checkout instanceof Checkout)) return ended;
      if (start.noGit) writer.note(shortfall(start.noGit.why));
      await checkout.listLeftBehind().catch(() => undefined);
      return ended;
    })
    .finally(() => checkout.close());

  const tally = new Tally(outcome.evidence);
  host.agent?.onFullRun(await fullRunOf(outcome.evidence, executor, start, host.secrets));
  const { workspace, secrets, env } = host;
  // Only now are the values known that the command has masked.
  const shown = {
    ...codes,
    command: settings.commands.command ?? shownCommand(settings.commands.argv, secrets),
  };
  const reproducer = await reproducerFor(outcome.evidence, settings.commands, secrets);
  const { base, compared } = executor.revisions;
  const trees = { base, compared };
  const setting = { settings, codes: shown, workspace, secrets, writer, reproducer, env, ...trees };
  const conclusion = await describeRun(outcome, tally, recorder, setting);
  if (settings.commands.buildCommand === undefined && wantsBuild(conclusion)) {
    const { suggestBuild } = await import('../setup/suggest-build.js');
    const { workingDirectory } = settings.commands;
    const own = {
      root: start.root,
      workingDirectory,
      command: codes.command,
      job: host.workflow.job,
    };
    conclusion.suggestedBuild = await suggestBuild(own).catch(() => undefined);
  }
  const hasQuarantine = settings.rules.quarantineEntries !== undefined;
  const hasOwners = history !== undefined || hasQuarantine || tally.findings.size > 0;
  const { Owners } = hasOwners ? await import('./owners.js') : {};
  const owners = await Owners?.read(tally, { root: start.root, workspace, secrets });
  Object.assign(conclusion, owners?.describe(conclusion, hasQuarantine));
  if (past.issue !== undefined && host.workflow.repository)
    conclusion.issue = {
      number: past.issue,
      url: `${host.workflow.repositoryUrl}/issues/${past.issue}`,
    };
  if (checkout instanceof Borrowed)
    Object.assign(conclusion, await describeEdits(outcome, start, checkout, host));
  // The tests of a checkout that changed may not be this commit's.
  const isSound = !host.cancelled.aborted && conclusion.reason !== 'WORKSPACE_CHANGED';
  const isForHistory = isSound && isUsual && !outcome.edited;
  const ended = { outcome, tally, executor, start, shard, isForHistory };
  Object.assign(conclusion, await legOf(conclusion, ended, settings, host, writer));
  if (!isSound) return conclusion;
  await exportTests(tally, writer, host, { cwd: settings.commands.workingDirectory, start: now });
  // The aggregate records a suite's shards, as one run.
  if (!history?.isWritable || !isForHistory || shard) return conclusion;
  const remembered = await history.remember({
    gate: writer.gate,
    origin,
    repository: host.workflow.repository,
    runId: host.workflow.runId,
    at: now,
    verdict: conclusion,
    attempts: [recorder.attempts],
    tests: storedTests(tally, secrets),
    counts: countByFile(tally, { root: start.root, cwd: settings.commands.workingDirectory }),
    owningOf: owners?.owningOf,
    secrets,
  });
  return { ...conclusion, ...remembered };
}

/** Runs the command, reruns it if a failure may be a flake, and judges the attempts together. */
export function runMode(settings: Settings, host: Host, writer: ResultWriter): Promise<Conclusion> {
  return gate(settings, host, writer).catch((error: unknown) => {
    if (error instanceof Refusal)
      return { ...noVerdict('INVALID_INPUT'), problems: [error.message] };
    throw error;
  });
}
