import { messageOf } from '../text.js';
import { Lock } from '../workspace/checkpoint/lock.js';
import { statsOf } from '../workspace/files.js';
import { Repository } from '../workspace/git/repository.js';
import { letGo, type Answer } from './answer.js';
import { readRecord, recordFile, writeRecord } from './record.js';
import { treeOf } from './tree.js';

/** An agent that changes something each time, and never the right thing, is let go after so many. */
const MOST_BLOCKS = 5;

interface Call {
  cwd: string;
  /** All that tells this gate from another. */
  gate: string[];
  /** As `wasSentBack` gives it. */
  wasSentBack: boolean | undefined;
  cancelled: AbortSignal;
}

const verdictIn = (reason: string) => reason.split('\n')[0];

/** Where nothing can be remembered, only the agent's own word keeps it from looping. */
function onlyOnce(answer: Answer, { wasSentBack }: Call): Answer {
  return answer.decision && wasSentBack
    ? letGo(verdictIn(answer.reason), 'The agent has been sent back once, so it may stop.')
    : answer;
}

async function remembering(call: Call, repository: Repository, judge: () => Promise<Answer>) {
  // These may be the base's files, which once passed. The gate will say so.
  if (statsOf(new Lock(repository).folder)) return onlyOnce(await judge(), call);
  const file = recordFile(repository.gitDirectory, [repository.prefix, ...call.gate]);
  const { trees, ...record } = readRecord(file);
  const before = await treeOf(repository, call.cancelled);
  const seen = trees.findLast(({ id }) => id === before.whole);
  if (seen) {
    writeRecord(file, { trees, blocks: 0 });
    if (seen.blocked === undefined) return seen.told ? { systemMessage: seen.told } : {};
    return letGo(
      seen.blocked,
      'No file has changed since the agent was sent back for that, so it may stop.',
    );
  }

  const answer = await judge();
  const after = await treeOf(repository, call.cancelled);
  const blocked = answer.decision && verdictIn(answer.reason);
  // The next call finds the reports that this run wrote. But code that was edited meanwhile is untested.
  const ids = before.code === after.code ? [before.whole, after.whole] : [];
  const told = answer.decision ? undefined : answer.systemMessage;
  for (const id of new Set(ids)) trees.push({ id, blocked, told });
  const blocks = (call.wasSentBack === false ? 0 : record.blocks) + 1;
  const isLast = blocks > MOST_BLOCKS;
  writeRecord(file, { trees, blocks: answer.decision && !isLast ? blocks : 0 });
  return answer.decision && isLast
    ? letGo(blocked, `The agent has been sent back ${MOST_BLOCKS} times in a row, so it may stop.`)
    : answer;
}

/** Has `judge` run the gate, unless this working tree has had its answer. Never throws. */
export async function stopHook(call: Call, judge: () => Promise<Answer>): Promise<Answer> {
  let answer: Promise<Answer> | undefined;
  const once = () =>
    (answer ??= judge().catch((error: unknown): Answer => {
      return { decision: 'block', reason: `Binary Gate itself failed: ${messageOf(error)}.` };
    }));
  try {
    return await remembering(call, await Repository.open(call.cwd), once);
  } catch {
    return onlyOnce(await once(), call);
  }
}
