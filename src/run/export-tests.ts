import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Tally } from '../gate/tally.js';
import { messageOf } from '../text.js';
import type { FinishedTest } from '../reports/finished-run.js';
import type { ResultWriter } from '../host/result-writer.js';
import type { Secrets } from '../secrets/secrets.js';

const TEXTS = ['name', 'suite', 'file', 'message', 'trace'] as const;

function* finishedTests(tally: Tally): Generator<FinishedTest> {
  for (const { failure, outcome, attempts } of tally.findings.values()) {
    const runs = attempts.filter((result) => result !== 'absent' && result !== 'skipped').length;
    yield { ...failure, outcome, retries: Math.max(runs - 1, Number(outcome === 'flaky')) };
  }
  for (const [name, test] of tally.tests()) {
    if (tally.findings.has(name)) continue;
    const { suite, title, durationMs, file } = test;
    yield { name, suite, title, durationMs, file, outcome: tally.outcome(name, test), retries: 0 };
  }
}

function* redacted(tests: Iterable<FinishedTest>, { redact }: Secrets): Generator<FinishedTest> {
  for (const test of tests) {
    for (const field of TEXTS) test[field] &&= redact(test[field]);
    yield test;
  }
}

/** Writes each test once, over all attempts, for the tools that read JUnit XML or CTRF. */
export async function exportTests(
  tally: Tally,
  writer: ResultWriter,
  secrets: Secrets,
  start: Date,
): Promise<void> {
  if (!tally.hasReports) return;
  const run = {
    name: writer.gate.label,
    startedAt: start.getTime(),
    durationMs: Date.now() - start.getTime(),
    tests: () => redacted(finishedTests(tally), secrets),
  };
  const directory = path.join(writer.directory, 'attempts');
  try {
    const { junitChunks } = await import('../reports/write-junit.js');
    const { ctrfChunks } = await import('../reports/write-ctrf.js');
    await mkdir(directory, { recursive: true });
    await writeFile(path.join(directory, 'junit.xml'), junitChunks(run));
    await writeFile(path.join(directory, 'ctrf.json'), ctrfChunks(run));
  } catch (error) {
    writer.warn(`The tests could not be written to \`attempts-directory\`: ${messageOf(error)}.`);
  }
}
