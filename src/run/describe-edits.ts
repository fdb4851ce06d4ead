// The result's account of a working tree that its owner may have gone on editing.
import { gateAttempts } from '../gate/evidence.js';
import type { GateRun } from '../gate/loop.js';
import { isSource } from '../gate/test-files.js';
import type { Host } from '../host/host.js';
import type { Conclusion, SomeFiles } from '../result/schema.js';
import type { Start } from '../workspace/checkpoint/start.js';
import { readable } from '../workspace/names.js';
import type { Borrowed } from './borrowed.js';

const MOST_NAMED = 100;

function some(files: string[] = []): SomeFiles | undefined {
  const all = [...new Set(files)];
  return all[0] === undefined ? undefined : { count: all.length, files: all.slice(0, MOST_NAMED) };
}

export async function describeEdits(
  { decision, evidence, edited }: GateRun,
  { work = [], tracked }: Start,
  checkout: Borrowed,
  { entry }: Host,
): Promise<Partial<Conclusion>> {
  // In a workflow, nobody is about to push.
  const uncommitted = entry === 'cli' ? some(work.map(readable)) : undefined;
  const found = { uncommitted, editedBetween: some(edited) };
  if (!decision.passed) return found;
  const attempts = gateAttempts(evidence);
  const during = attempts
    .slice(attempts.indexOf(decision.proof))
    .flatMap(({ writes }) => writes?.changed ?? []);
  // What the passing attempt wrote itself is most often a file that git does not know.
  const own = during.filter((file) => tracked.has(file) || isSource(file));
  return {
    ...found,
    editedSince: some([...own, ...(await checkout.laterEdits().catch(() => []))]),
  };
}
