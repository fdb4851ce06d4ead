import { readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunnerName } from '../../gate/tests.js';
import { messageOf } from '../../text.js';
import type { Question, RunEvent } from '../protocol.js';
import type { Session } from '../runner.js';

/** Reads a folder that a plug-in left. */
export interface FolderReader {
  /** The events after `start`, or undefined for a build that was no test run. */
  events(folder: string): Promise<RunEvent[] | undefined>;
  cwd?(folder: string): Promise<string | undefined>;
}

async function startIn(
  folder: string,
  runner: RunnerName,
  reader: FolderReader,
): Promise<RunEvent> {
  const cwd = await reader.cwd?.(folder).catch(() => undefined);
  return { event: 'start', runner, at: Number.parseInt(path.basename(folder)), cwd };
}

/** The events of the run that asks. Where nothing has failed, its reports can wait for `collect`. */
export async function peekRun(
  session: Session,
  { runner, run, code }: Question,
  reader: FolderReader,
): Promise<RunEvent[]> {
  const folder = path.join(session.directory, runner, run);
  const events = code === 0 ? [] : await reader.events(folder);
  return [await startIn(folder, runner, reader), ...(events ?? [])];
}

/** Makes a file of `runs/` from each folder that the runner's plug-in left. */
export async function writeRuns(
  session: Session,
  runner: RunnerName,
  reader: FolderReader,
): Promise<void> {
  const home = path.join(session.directory, runner);
  const names = await readdir(home).catch(() => []);
  for (const name of names.filter((entry) => /^\d+-/.test(entry)).sort()) {
    const events = await reader
      .events(path.join(home, name))
      .catch((error: unknown): RunEvent[] => [
        // A report that cannot be read may hold a failure.
        { event: 'notice', message: `A report of ${runner} cannot be read: ${messageOf(error)}.` },
      ]);
    if (!events) continue;
    const start = await startIn(path.join(home, name), runner, reader);
    const lines = [start, ...events].map((event) => `${JSON.stringify(event)}\n`);
    await writeFile(path.join(session.directory, 'runs', `${name}.jsonl`), lines.join(''));
  }
}
