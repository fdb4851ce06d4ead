import type { Outcome } from '../gate/tests.js';

/** Marks the reports that we write, so that our readers take their names as they stand. */
export const GENERATOR = 'binary-gate';

/** A test over all attempts. */
export interface FinishedTest {
  /** As the summary prints it. */
  name: string;
  suite: string;
  outcome: Outcome;
  /** How often it ran after its first time. */
  retries: number;
  durationMs?: number;
  file?: string;
  line?: number;
  message?: string;
  trace?: string;
}

export interface FinishedRun {
  name: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  durationMs: number;
  /** Both formats put these before the tests. */
  counts: Record<Outcome, number>;
  /** Called once for each format. */
  tests: () => Iterable<FinishedTest>;
}

const CHUNK_LENGTH = 64 * 1024;

export function totalsOf({ counts }: FinishedRun): Record<Outcome | 'tests', number> {
  return { ...counts, tests: counts.passed + counts.failed + counts.flaky + counts.skipped };
}

/** The tests as text, in chunks large enough to be worth a write each. */
export function* testChunks(
  run: FinishedRun,
  render: (test: FinishedTest, index: number) => string,
): Generator<string> {
  let chunk = '';
  let index = 0;
  for (const test of run.tests()) {
    chunk += render(test, index++);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
