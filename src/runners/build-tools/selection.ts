import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { RunnerName } from '../../gate/tests.js';
import type { SelectedTest } from '../protocol.js';
import { unique, type Session } from '../runner.js';

/** The least that a build tool can run to reach a test. Empty parts widen it. */
export interface Target {
  step: string;
  type: string;
  method: string;
}

export function selectorOf({ step, type, method }: Target): string {
  return [step, type, method].join('\t');
}

/** Undefined unless every test is known down to its class. */
export function targetsOf(tests: SelectedTest[]): Target[] | undefined {
  const targets = tests.map(({ selector = '' }) => {
    const [step = '', type = '', method = ''] = selector.split('\t');
    return { step, type, method };
  });
  return targets.every(({ type }) => type) ? targets : undefined;
}

/** Rows as in a journal: `test` with a selector, `file` with a path, or `all`. */
export async function writeSelection(session: Session, runner: RunnerName): Promise<void> {
  if (!session.selection) return;
  const { tests, files } = session.selection;
  const rows = [
    ...files.map((file) => `file\t${file}`),
    ...tests
      .filter((test) => (test.runner ?? runner) === runner)
      .map(({ selector }) => (selector?.includes('\t') ? `test\t${selector}` : 'all')),
  ];
  const folder = path.join(session.directory, runner);
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, 'selection'), unique(rows).join('\n'));
}

/** Tells a build that this is a side run, and lists the keys of the steps that the gate awaits. */
export async function writeAwaited(session: Session, runner: RunnerName): Promise<void> {
  if (!session.stopAfter) return;
  const prefix = `${runner} `;
  const own = session.stopAfter.filter((start) => start.startsWith(prefix));
  const folder = path.join(session.directory, runner);
  await mkdir(folder, { recursive: true });
  await writeFile(
    path.join(folder, 'awaited'),
    own.map((start) => start.slice(prefix.length)).join('\n'),
  );
}
