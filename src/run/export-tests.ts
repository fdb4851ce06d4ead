import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Finding } from '../gate/findings.js';
import type { Tally } from '../gate/tally.js';
import type { Host } from '../host/host.js';
import type { ResultWriter } from '../host/result-writer.js';
import type { FinishedTest } from '../reports/finished-run.js';
import type { PortablePaths } from '../reports/portable-paths.js';
import type { Secrets } from '../secrets/secrets.js';
import { messageOf } from '../text.js';

function retriesOf({ outcome, attempts }: Finding): number {
  const runs = attempts.filter((result) => result !== 'absent' && result !== 'skipped').length;
  return Math.max(runs - 1, Number(outcome === 'flaky'));
}

function* finishedTests(
  tally: Tally,
  { redact }: Secrets,
  paths: PortablePaths,
): Generator<FinishedTest> {
  for (const finding of tally.findings.values()) {
    const { name, suite, durationMs, file, line, message, trace } = finding.failure;
    yield {
      name: redact(name),
      suite: redact(suite),
      outcome: finding.outcome,
      retries: retriesOf(finding),
      durationMs,
      file: file && redact(paths.file(file)),
      line,
      message: redact(paths.inFrames(message)),
      trace: redact(paths.inFrames(trace)),
    };
  }
  for (const [name, test] of tally.tests()) {
    if (tally.findings.has(name)) continue;
    yield {
      name: redact(name),
      suite: redact(test.suite),
      outcome: tally.outcome(name, test),
      retries: 0,
      durationMs: test.durationMs,
      file: test.file && redact(paths.file(test.file)),
    };
  }
}

/** Writes each test once, over all attempts, for the tools that read JUnit XML or CTRF. */
export async function exportTests(
  tally: Tally,
  writer: ResultWriter,
  { secrets, workspace }: Pick<Host, 'secrets' | 'workspace'>,
  { cwd, start }: { cwd: string; start: Date },
): Promise<void> {
  if (!tally.hasReports) return;
  const directory = path.join(writer.directory, 'attempts');
  try {
    const { PortablePaths } = await import('../reports/portable-paths.js');
    const { junitChunks } = await import('../reports/write-junit.js');
    const { ctrfChunks } = await import('../reports/write-ctrf.js');
    const paths = new PortablePaths(workspace, cwd);
    const run = {
      name: secrets.redact(writer.gate.label),
      startedAt: start.getTime(),
      durationMs: Date.now() - start.getTime(),
      counts: tally.counts(),
      tests: () => finishedTests(tally, secrets, paths),
    };
    await mkdir(directory, { recursive: true });
    await Promise.all([
      writeFile(path.join(directory, 'junit.xml'), junitChunks(run)),
      writeFile(path.join(directory, 'ctrf.json'), ctrfChunks(run)),
    ]);
  } catch (error) {
    writer.warn(`The tests could not be written to \`attempts-directory\`: ${messageOf(error)}.`);
  }
}
