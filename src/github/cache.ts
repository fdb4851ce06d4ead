import { hash, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache';
import { info } from '@actions/core';
import { NewerHistoryError, parseHistory, type History } from '../history/format.js';
import { mergeBranch } from '../history/merge-branch.js';
import { MAX_HISTORY_MIB, type HistoryStore } from '../history/store.js';
import { readText } from '../reports/text-file.js';
import type { Workflow } from '../settings/workflow.js';
import { whyNotReadable, whyNotWritable } from './cache-access.js';
import { withGzip } from './cache-gzip.js';
import { failureOf, withLastStatus } from './cache-status.js';

const NOT_FOUND = 404;
const KEY_TAKEN = 409;
/**
 * Earlier releases saved with the runner's own compression, and on Windows for Windows alone.
 * These are the values of `enableCrossOsArchive` that find such an entry.
 */
const earlierForms = () => (process.platform === 'win32' ? [false, true] : [false]);

/** No one can mend a corrupt entry, and a new one does not overwrite it. */
function parseOrStartAfresh(text: string | undefined): History {
  try {
    return parseHistory(text);
  } catch (error) {
    if (error instanceof NewerHistoryError) throw error;
    return parseHistory(undefined);
  }
}

/** Entries are immutable, so each run saves a new one, and the next restores the newest. */
export function cacheStore(gateId: string, workflow: Workflow): HistoryStore {
  // The path is part of an entry's identity. Only one inside the workspace is the same on every
  // runner, so the file is there for the length of a call, and never while the command runs.
  const file = `.binary-gate-${gateId}.json`;
  const thenRemoveFile = async <T>(work: () => Promise<T>) => {
    if (!isFeatureAvailable()) throw new Error('this runner has no cache service');
    try {
      return await work();
    } finally {
      await rm(file, { force: true });
    }
  };
  const prefix = (branch: string) =>
    `binary-gate-${gateId}-${hash('sha256', branch).slice(0, 12)}-`;
  const { origin } = workflow;
  const branch = origin.pullRequest?.base ?? origin.branch;
  const { defaultBranch = branch } = origin;

  // If a failed restore counted as a miss, the next save would replace the history with one run.
  const restored = new Map<string, string | undefined>();
  const restore = (from: string) =>
    thenRemoveFile(async () => {
      const lookUp = (crossOs: boolean) =>
        restoreCache([file], `${prefix(from)}newest`, [prefix(from)], undefined, crossOs);
      const isFirst = !restored.has(from);
      const lookUps = [
        () => withGzip(() => lookUp(true)),
        ...(isFirst ? earlierForms() : []).map((crossOs) => () => lookUp(crossOs)),
      ];
      let text = restored.get(from);
      for (const next of lookUps) {
        const { value: hit, status } = await withLastStatus(next);
        if (hit !== undefined) {
          text = await readText(file, MAX_HISTORY_MIB);
          break;
        }
        const failure = status === NOT_FOUND ? undefined : failureOf(status);
        if (failure && isFirst) throw new Error(failure);
      }
      restored.set(from, text);
      return text;
    });
  const load = async (parse: typeof parseHistory) => {
    const own = parse(await restore(branch));
    return branch === defaultBranch
      ? own
      : mergeBranch(parse(await restore(defaultBranch)), own, branch);
  };

  const read = async () => {
    const refusal = whyNotReadable(process.env);
    if (refusal) throw new Error(refusal);
    return load(parseHistory);
  };

  const update = async (change: (history: History) => History) => {
    // Restoring again takes in the runs that ended while this one ran.
    const history = change(await load(parseOrStartAfresh));
    await thenRemoveFile(async () => {
      await writeFile(file, JSON.stringify(history), { flag: 'wx' });
      const save = () =>
        withLastStatus(() =>
          withGzip(() => saveCache([file], prefix(branch) + randomUUID(), undefined, true)),
        );
      const first = await save();
      // The client finds its own key taken when it repeats a request whose answer was lost.
      const { value: id, status } = first.status === KEY_TAKEN ? await save() : first;
      const failure = failureOf(status);
      if (failure) throw new Error(failure);
      if (id === -1) throw new Error('the cache service refused it, for the reason in the log');
    });
    return history;
  };

  const onBranch = !origin.pullRequest && branch !== '' && !branch.startsWith('refs/');
  const readOnly = onBranch ? whyNotWritable(process.env, workflow) : undefined;
  if (readOnly) info(`This run is not added to the history: ${readOnly}.`);
  return {
    place: 'the Actions cache',
    remedy: "If this lasts, set `history` to a file's path.",
    read,
    update: onBranch && !readOnly ? update : undefined,
  };
}
